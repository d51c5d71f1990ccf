// Shows the game as a file, a link or a position, to copy or download.

/** @import { App } from "../app.js" */
/** @import { Study } from "../study/study.js" */
/** @import { Dialog } from "../types.js" */
import { post } from "../api.js";
import { byId } from "../dom.js";
import { toFragment } from "../link.js";
import { button, copyButton } from "../panels/parts.js";
import { load } from "../study/positions.js";
import { Review } from "../study/review.js";
import { exportFields, linkOf } from "../study/save.js";
import { Task } from "../task.js";
import { html } from "../vendor/lit-html.js";

/** @type {Record<string, string | undefined>} */
const NAMES = { ptn: "PTN", sgf: "SGF", link: "Link", position: "Position" };

/** @param {App} app @param {Study} study @returns {Dialog} */
export function saveDialog(app, study) {
  const { exports } = app.info;
  const task = new Task(app);
  let format = exports[0];
  let withReview = false;
  let text = "";

  /** @param {AbortSignal} signal */
  async function write(signal) {
    const { line, cursor, secrets, start } = study;
    if (format === "link") return location.href.split("#")[0] + toFragment(linkOf(study));
    if (format === "position")
      return (await load(study, secrets.includes(cursor) ? (secrets[0].parent ?? cursor) : cursor)).position;
    const fields = exportFields(study, format);
    if (withReview) return (await Review.run(app, study, fields)) ?? "";
    const request = { ...start, moves: line.map(({ move }) => move), legal_moves: false, ...fields };
    return (await post("state", request, { signal })).record;
  }

  function download() {
    const href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
    const name = `${study.game}.${exports.includes(format) ? format : "txt"}`;
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  function body() {
    task.run([format, withReview], async (signal) => {
      text = "";
      const written = await write(signal);
      if (!signal.aborted) text = written;
    });
    const tabs = [...exports, "link", "position"].map((id) => {
      const choose = () =>
        app.act(() => {
          format = id;
        });
      return button(NAMES[id] ?? id, choose, { isPressed: id === format });
    });
    const toggle = () =>
      app.act(() => {
        withReview = !withReview;
      });
    const canReview = exports.includes(format) && study.line.length > 0;
    return html`<div class="row">${tabs}</div>
      <label><input type="checkbox" ?disabled=${!canReview} @change=${toggle}> With a review</label>
      <pre id="saved" tabindex="0" aria-busy=${task.isRunning}>${task.isRunning ? "Writing…" : text}</pre>
      <p class="quiet">A file holds the line that you are on. A link holds the side lines too.</p>
      <fieldset class="row" ?disabled=${!text}>
        ${copyButton(() => byId("saved"))} ${button("Download", download, { kind: "primary" })}
      </fieldset>`;
  }
  return { title: "Save", body };
}
