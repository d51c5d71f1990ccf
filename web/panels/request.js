// The latest request as a command, and its reply.

/** @import { Exchange } from "../api.js" */
/** @import { App } from "../app.js" */
/** @import { Study } from "../study/study.js" */
import { exchanges } from "../api.js";
import { command } from "../backend.js";
import { byId } from "../dom.js";
import { t } from "../language.js";
import { setting } from "../storage.js";
import { html } from "../vendor/lit-html.js";
import { button, copyButton } from "./parts.js";

const LINE_LENGTH = 56;
const MOST_ITEMS = 12;

/** The route that the reader has asked to follow, if any. */
let pinned = "";
/** @type {Exchange[]} */
let listed = [];
/** Replies are long, and the page is drawn often. @type {{ reply: unknown, text: string }} */
let printed = { reply: undefined, text: "" };

/** @param {App} app @param {Study} study */
export function requestCard(app, { rules, secrets }) {
  // Requests and replies hold the waiting directions, so in simultaneous play only whole rounds are shown.
  if (!rules.simultaneous) listed = [...exchanges.values()];
  else if (secrets.length === 0) listed = [...exchanges.values()].filter(({ status }) => status !== undefined);
  const exchange = listed.find(({ route }) => route === pinned) ?? listed.at(-1);
  if (!exchange || !setting("requests")) return null;
  const { route, body, status, reply } = exchange;
  if (printed.reply !== reply) printed = { reply, text: reply === undefined ? "" : pretty(reply) };
  /** @param {string} name */
  const tab = (name) => {
    const pin = () => {
      pinned = pinned === name ? "" : name;
      app.changed();
    };
    return button(`/${name}`, pin, { isPressed: name === route });
  };
  const routes = listed.map((other) => other.route).sort();
  return html`<section id="request-card" class="card">
    <div class="row spread small"><h2>${t("request")}</h2>${copyButton(() => byId("command"))}</div>
    <div id="routes" class="row small">${routes.map(tab)}</div>
    <pre id="command" tabindex="0">${command(route, body)}</pre>
    <h2>${t("reply")} <span class="quiet">${status === undefined ? "…" : status || "–"}</span></h2>
    <pre id="reply" tabindex="0">${printed.text}</pre>
  </section>`;
}

/** JSON with short values kept on one line, and long lists cut. @param {unknown} value @returns {string} */
function pretty(value, indent = "") {
  const flat = JSON.stringify(value);
  if (typeof value !== "object" || value === null || indent.length + flat.length <= LINE_LENGTH) return flat;
  const inner = `${indent}  `;
  if (!Array.isArray(value)) {
    const fields = Object.entries(value).map(([name, field]) => `${inner}"${name}": ${pretty(field, inner)}`);
    return `{\n${fields.join(",\n")}\n${indent}}`;
  }
  if (value.every((item) => typeof item !== "object")) return flat;
  const items = value.slice(0, MOST_ITEMS).map((item) => inner + pretty(item, inner));
  if (value.length > MOST_ITEMS) items.push(`${inner}… ${value.length - MOST_ITEMS} more`);
  return `[\n${items.join(",\n")}\n${indent}]`;
}
