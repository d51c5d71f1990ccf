// The user's mark and comment on the move at the cursor.

/** @import { App } from "../app.js" */
/** @import { Study } from "../study/study.js" */
/** @import { TreeNode } from "../study/tree.js" */
/** @import { Note } from "../types.js" */
import { t } from "../language.js";
import { html } from "../vendor/lit-html.js";
import { button, fieldValue } from "./parts.js";

const MARKS = { "!!": "brilliant", "!": "good", "!?": "interesting", "?!": "dubious", "?": "mistake", "??": "blunder" };

/** @param {TreeNode} node */
export const commentOf = ({ note: { name, comments = [] } }) => [name, ...comments].filter(Boolean).join("\n");

/** @param {App} app @param {Study} study */
export function noteForm(app, { cursor, secrets }) {
  const { mark = "", comments = [] } = cursor.note;
  /** Not queued, so that typing never waits for the service. @param {Note} change */
  function edit(change) {
    cursor.note = Object.fromEntries(
      Object.entries({ ...cursor.note, ...change }).filter(([, value]) => value !== undefined),
    );
    app.changed();
  }
  // Tak's marks for a threat stay as they are.
  const threat = mark.replace(/[!?]/g, "");
  const isHidden = secrets.includes(cursor);
  const marks = Object.entries(MARKS).map(([sign, name]) => {
    const isPressed = mark.replace(/[^!?]/g, "") === sign;
    const toggle = () => edit({ mark: threat + (isPressed ? "" : sign) || undefined });
    return button(sign, toggle, { name: t(`mark-${name}`), isPressed, isDisabled: !cursor.parent || isHidden });
  });
  const write = (/** @type {Event} */ event) => edit({ comments: fieldValue(event) ? [fieldValue(event)] : undefined });
  return html`<div id="marks" class="row small">${marks}</div>
    <textarea id="comment" rows="2" aria-label=${t("comment")} placeholder=${t("comment")} ?disabled=${isHidden}
      .value=${comments.join("\n")} @input=${write}></textarea>`;
}
