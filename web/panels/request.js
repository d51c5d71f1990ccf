// The latest request as a curl command, and its reply.

/** @import { Exchange } from "../api.js" */
/** @import { Session } from "../session.js" */
import { exchanges, hasKey } from "../api.js";
import { button, byId, update } from "../dom.js";
import { secretMoves } from "../requests.js";

const LINE_LENGTH = 56;
const MOST_ITEMS = 12;

/** @param {Session} session */
export function requestPanel(session) {
  /** The route that the reader has asked to follow, if any. */
  let pinned = "";
  /** @type {Exchange[]} */
  let listed = [];
  /** @type {{ exchange?: Exchange, status?: number }} */
  let drawn = {};

  function draw() {
    // Requests and replies hold the waiting directions, so in simultaneous play only whole rounds are shown.
    const { state } = session;
    if (!state.rules.simultaneous) listed = [...exchanges.values()];
    else if (secretMoves(state) === 0) listed = [...exchanges.values()].filter(({ status }) => status !== undefined);
    const exchange = listed.find(({ route }) => route === pinned) ?? listed.at(-1);
    if (!exchange) return;
    const routes = listed.map(({ route }) => route).sort();
    const tabs = routes.map((route) => {
      const pin = () => {
        pinned = pinned === route ? "" : route;
        draw();
      };
      return button({ "aria-pressed": String(route === exchange.route) }, pin, `/${route}`);
    });
    update(byId("routes"), tabs);

    const { status, reply } = exchange;
    if (drawn.exchange === exchange && drawn.status === status) return;
    drawn = { exchange, status };
    byId("curl").textContent = curlCommand(exchange);
    byId("copy").textContent = "Copy";
    byId("reply-status").textContent = status === undefined ? "waiting…" : String(status || "none");
    byId("reply").textContent = reply === undefined ? "" : pretty(reply);
  }

  byId("copy").addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(byId("curl").textContent ?? "");
      byId("copy").textContent = "Copied";
    } catch {
      // Browsers give no clipboard to a page served over plain HTTP from another machine.
      getSelection()?.selectAllChildren(byId("curl"));
      byId("copy").textContent = "Selected: now copy";
    }
  });
  return draw;
}

/** @param {Exchange} exchange */
function curlCommand({ route, body, streamed }) {
  // With quotes and all but plain ASCII escaped as JSON, nothing can end the shell's quoting.
  const escaped = (/** @type {string} */ unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const json = JSON.stringify(body).replace(/[^ -~]|'/g, escaped);
  const url = new URL(route, location.origin + location.pathname).href.replaceAll("'", "%27");
  const lines = [
    `curl -s${streamed ? "N" : ""} '${url}'`,
    streamed && "-H 'Accept: text/event-stream'",
    hasKey() && '-H "Authorization: Bearer $API_KEY"',
    `-d '${json}'`,
  ];
  return lines.filter(Boolean).join(" \\\n  ");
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
