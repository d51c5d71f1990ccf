// Shows the game as a file, a link or a position, to copy or download.

/** @import { App } from "../app.js" */
/** @import { Study } from "../study/study.js" */
/** @import { Dialog } from "../types.js" */
import { isRefusal, post } from "../api.js";
import { byId } from "../dom.js";
import { t } from "../language.js";
import { button, copyButton, offer } from "../panels/parts.js";
import { exportRequest } from "../study/export.js";
import { load } from "../study/positions.js";
import { Task } from "../task.js";
import { html } from "../vendor/lit-html.js";
import { listed } from "../words.js";

/** @typedef {{ format: string, text: string, leftOut: string[] }} Written */

/** @type {Record<string, string | undefined>} */
const FORMAT_NAMES = { ptn: "PTN", sgf: "SGF" };

/** @param {App} app @param {Study} study @returns {Dialog} */
export function saveDialog(app, study) {
  const { exports } = app.info;
  const task = new Task(app);
  const hasReview = study.end.path.some(({ judged }) => judged);
  const parts = { withLines: true, withReview: hasReview };
  /** Empty until the user chooses. */
  let chosen = "";
  /** @type {Written | null} */
  let written = null;

  /** @param {string} format @param {AbortSignal} signal @returns {Promise<Written>} */
  async function write(format, signal) {
    const { cursor, secrets } = study;
    if (format === "link") return { format, text: location.href.split("#")[0] + app.fragmentOf(study), leftOut: [] };
    if (format === "position") {
      const { position } = await load(study, secrets.includes(cursor) ? (secrets[0].parent ?? cursor) : cursor);
      return { format, text: position, leftOut: [] };
    }
    const { record, left_out } = await post("state", exportRequest(study, format, parts), { signal });
    return { format, text: record, leftOut: left_out };
  }

  /** In the first format that holds the whole game. @param {AbortSignal} signal */
  async function writeWhole(signal) {
    for (const format of exports.slice(0, -1)) {
      const file = await write(format, signal).catch((error) => {
        if (!isRefusal(error)) throw error;
      });
      if (file?.leftOut.every((part) => part === "punctuation")) return file;
    }
    return write(exports[exports.length - 1], signal);
  }

  function download() {
    if (!written) return;
    const href = URL.createObjectURL(new Blob([written.text], { type: "text/plain;charset=utf-8" }));
    const extension = exports.includes(written.format) ? written.format : "txt";
    Object.assign(document.createElement("a"), { href, download: `${fileName(app, study)}.${extension}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  function body() {
    task.run([chosen, parts.withLines, parts.withReview], async (signal) => {
      written = null;
      const result = await (chosen ? write(chosen, signal) : writeWhole(signal));
      if (!signal.aborted) written = result;
    });
    const format = chosen || written?.format;
    const isFile = !chosen || exports.includes(chosen);
    const tabs = [...exports, "link", "position"].map((id) => {
      const choose = () => {
        chosen = id;
      };
      return offer(app, exports.includes(id) ? (FORMAT_NAMES[id] ?? id) : t(id), choose, { isPressed: id === format });
    });
    /** @param {keyof typeof parts} part @param {string} label @param {boolean} isPossible */
    const box = (part, label, isPossible) => {
      const toggle = () =>
        app.act(() => {
          parts[part] = !parts[part];
        });
      return html`<label><input type="checkbox" ?checked=${parts[part]} ?disabled=${!isPossible} @change=${toggle}> ${label}</label>`;
    };
    const lost = listed((written?.leftOut ?? []).map((part) => t(`left-out-${part}`)));
    return html`<div class="row">${tabs}</div>
      ${box("withLines", t("with-lines"), isFile)}
      ${box("withReview", t(hasReview ? "with-review" : "with-review-none"), isFile && hasReview)}
      <pre id="saved" tabindex="0" aria-busy=${task.isRunning}>${task.isRunning ? t("writing") : written?.text}</pre>
      <p id="left-out" class="refusal">${lost ? t("left-out", { parts: lost }) : ""}</p>
      <fieldset class="row" ?disabled=${!written}>
        ${copyButton(() => byId("saved"))} ${button(t("download"), download, { kind: "primary" })}
      </fieldset>`;
  }
  return { title: t("save"), body };
}

/** The game's title, or else its players and the time. @param {App} app @param {Study} study */
function fileName({ library }, study) {
  const now = new Date();
  const time = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  const usual = [
    study.game,
    ...study.names.map((name) => name.slice(0, 24)),
    time.slice(0, 10),
    time.slice(11, 19).replaceAll(":", ""),
  ];
  const wordsOf = (/** @type {string} */ text) => text.match(/[\p{L}\p{M}\p{N}]+/gu);
  return (wordsOf(library.titleOf(study)) ?? wordsOf(usual.join(" ")) ?? []).join("-");
}
