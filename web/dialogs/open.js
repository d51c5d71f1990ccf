// Opens a position, a game file or a link: from a form, a file picker, a paste or a drop.

/** @import { App } from "../app.js" */
/** @import { Source } from "../import.js" */
/** @import { Dialog } from "../types.js" */
import { isRefusal } from "../api.js";
import { byId } from "../dom.js";
import { importText, readFile } from "../import.js";
import { button, onSubmit } from "../panels/parts.js";
import { html } from "../vendor/lit-html.js";

/** @param {App} app @param {Source | File} given */
function open(app, given) {
  app.open(
    async (study) => {
      const source = given instanceof File ? await readFile(app, given) : given;
      return importText(app, study, source).catch((error) => {
        if (!isRefusal(error) || !error.body.record_games) throw error;
        app.dialog = choiceDialog(app, source, error.body.record_games);
        return null;
      });
    },
    { repairs: true },
  );
}

/** @param {App} app @returns {Dialog} */
export function openDialog(app) {
  /** @param {Event} event */
  function choose({ target }) {
    const picker = /** @type {HTMLInputElement} */ (target);
    if (picker.files?.[0]) open(app, picker.files[0]);
    // Otherwise choosing the same file again would be no change.
    picker.value = "";
  }
  const form = html`<form @submit=${onSubmit((fields) => open(app, { text: String(fields.get("text")) }))}>
    <textarea name="text" rows="6" aria-label="Position or game file" spellcheck="false" autocapitalize="off" required
      placeholder="Paste a position, a list of moves, a game file’s text, or a link to a game"></textarea>
    <p class="quiet">PTN, playtak’s notation, psq, SGF, PlayOK, RenjuNet, pgn and Tron maps open, and so do links to this
      page, PTN Ninja and gomocalc. A paste or a drop anywhere on the page works too.</p>
    <div class="row">
      <button class="primary">Load</button>
      ${button("Choose a file…", () => byId("file").click())}
    </div>
    <input id="file" type="file" hidden @change=${choose}>
  </form>`;
  return { title: "Open", body: () => form };
}

/** @param {App} app @param {Source} source @param {number} count @returns {Dialog} */
function choiceDialog(app, source, count) {
  const form = html`<form class="row" @submit=${onSubmit((fields) => open(app, { ...source, number: Number(fields.get("number")) }))}>
    <label>Game <input name="number" type="number" min="1" max=${count} value="1" required></label>
    <button class="primary">Load</button>
  </form>`;
  return { title: `The file holds ${count} games`, body: () => form };
}

/** @param {App} app */
export function listenToPasteAndDrop(app) {
  /** @param {Event} event @param {DataTransfer | null} data */
  function take(event, data) {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    const isField = event.target instanceof Element && event.target.matches("input, textarea");
    if (!file && (isField || !text?.trim())) return;
    event.preventDefault();
    open(app, file ?? { text: text ?? "" });
  }
  document.addEventListener("paste", (event) => take(event, event.clipboardData));
  document.addEventListener("drop", (event) => take(event, event.dataTransfer));
  // Without this the browser leaves the page to show the file.
  document.addEventListener("dragover", (event) => event.preventDefault());
}
