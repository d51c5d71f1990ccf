// The games on this device, to reopen, name and delete.

/** @import { App } from "../app.js" */
/** @import { Entry } from "../library.js" */
/** @import { Dialog } from "../types.js" */
import { sideName } from "../games/index.js";
import { language, t } from "../language.js";
import { firstLink } from "../link.js";
import { button, fieldValue, offer } from "../panels/parts.js";
import { html } from "../vendor/lit-html.js";

const PAGE = 30;

/** @param {App} app @returns {Dialog} */
export function libraryDialog(app) {
  const { library } = app;
  let count = PAGE;
  /** The game whose deletion waits to be confirmed. */
  let doomed = "";

  /** @param {string} id */
  async function reopen(id) {
    const study = await library.open(id);
    if (study) app.visit(study, study);
  }

  /** @param {string} id */
  async function remove(id) {
    const { study, view, dialog } = app;
    // The board must not go on showing the game, or its next move would store it again.
    if (study && library.stateOf(study).id === id) {
      app.visit(await library.openLink(firstLink(study.game)), { view });
      app.dialog = dialog;
    }
    library.remove(id);
  }

  /** @param {Entry & { id: string }} entry */
  function row(entry) {
    const { id, title, link } = entry;
    const usual = [app.games.find((game) => game.id === link.game)?.name, link.names.filter(Boolean).join(" – ")];
    /** @param {Event} event */
    function rename(event) {
      library.rename(id, fieldValue(event).trim());
      app.changed();
    }
    const ask = () => {
      doomed = id;
      app.changed();
    };
    return html`<li class="small">
      <input aria-label=${t("game-name")} placeholder=${usual.filter(Boolean).join(": ")} maxlength="80" .value=${title} @change=${rename}>
      ${offer(app, t("reopen"), () => reopen(id), { kind: "primary" })}
      ${doomed === id ? offer(app, t("delete-sure"), () => remove(id), { kind: "danger" }) : button(t("delete"), ask)}
      <small class="quiet">${[title && usual[0], ...summary(entry)].filter(Boolean).join(" · ")}</small>
    </li>`;
  }

  function body() {
    const { entries } = library;
    const more = () => {
      count += PAGE;
      app.changed();
    };
    return html`<ul id="library">${entries.slice(0, count).map(row)}${entries.length > count ? html`<li>${button(t("more"), more)}</li>` : null}</ul>
      <p class="quiet">${t(library.trouble ? `storage-${library.trouble}` : entries.length > 0 ? "library-about" : "library-empty")}</p>`;
  }
  return { title: t("my-games"), body };
}

/** @param {Entry} entry */
const summary = ({ link, winner, changedAt }) => [
  new Date(changedAt).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" }),
  t("move-count", { count: link.moves.length }),
  winner ? t("wins", { player: sideName(link.game, winner) }) : t(winner === 0 ? "draw" : "unfinished"),
  link.reviews?.length ? t("reviewed") : "",
];
