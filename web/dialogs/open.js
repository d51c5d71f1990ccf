// Opens a position, a game file or a link: from a form, a file picker, a paste or a drop.

/** @import { App } from "../app.js" */
/** @import { Question, Reading, Source } from "../import/text.js" */
/** @import { Dialog } from "../types.js" */
import { byId } from "../dom.js";
import { readFile } from "../import/file.js";
import { importText } from "../import/text.js";
import { t } from "../language.js";
import { button, onSubmit } from "../panels/parts.js";
import { html } from "../vendor/lit-html.js";

/** @param {App} app @param {Source | File} given */
function open(app, given) {
  app.open(
    async (study) => {
      const source = given instanceof File ? await readFile(app, given) : given;
      const found = await importText(app, study, source);
      if (!("ask" in found)) return found;
      app.dialog = questionDialog(app, source, found);
      return null;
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
    <textarea name="text" rows="6" aria-label=${t("open-field")} spellcheck="false" autocapitalize="off" required
      placeholder=${t("open-placeholder")}></textarea>
    <p class="quiet">${t("open-about")}</p>
    <div class="row">
      <button class="primary">${t("load")}</button>
      ${button(t("choose-file"), () => byId("file").click())}
    </div>
    <input id="file" type="file" hidden @change=${choose}>
  </form>`;
  return { title: t("open"), body: () => form };
}

/** @param {App} app @param {Source} source @param {Question} question @returns {Dialog} */
function questionDialog(app, source, question) {
  if (question.ask === "number") {
    const { count } = question;
    const form = html`<form class="row" @submit=${onSubmit((fields) => open(app, { ...source, number: Number(fields.get("number")) }))}>
      <label>${t("game-number")} <input name="number" type="number" min="1" max=${count} value="1" required></label>
      <button class="primary">${t("load")}</button>
    </form>`;
    return { title: t("ask-number", { count }), body: () => form };
  }
  /** @param {Reading} reading */
  function answer(reading) {
    const { size, variant } = reading.rules ?? {};
    const info = app.games.find(({ id }) => id === reading.game);
    const choice = info?.options.flatMap(({ choices }) => choices ?? []).find(({ value }) => value === variant);
    const label = choice?.title ?? (size ? `${info?.name} ${size}×${size}` : info?.name);
    return html`<li>${button(label, () => open(app, { ...source, reading }))}<span class="quiet">${choice?.help}</span></li>`;
  }
  const list = html`<p>${t(`ask-${question.ask}-why`)}</p><ul id="answers">${question.readings.map(answer)}</ul>`;
  return { title: t(`ask-${question.ask}`), body: () => list };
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
