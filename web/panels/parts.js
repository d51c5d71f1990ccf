// Small pieces that several panels use.

/** @import { App } from "../app.js" */
/** @import { Study } from "../study/study.js" */
/** @import { TreeNode } from "../study/tree.js" */
/** @import { Dialog } from "../types.js" */
import { viewOf } from "../games/index.js";
import { t } from "../language.js";
import { FAULT_SIGNS } from "../study/review.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @typedef {{ name?: string, isPressed?: boolean, isDisabled?: boolean, kind?: string }} ButtonOptions */

/**
 * @param {unknown} label
 * @param {(event: Event) => unknown} onClick
 * @param {ButtonOptions} [options]
 */
export const button = (label, onClick, { name, isPressed, isDisabled, kind } = {}) =>
  html`<button type="button" class=${kind ?? nothing} aria-label=${name ?? nothing} title=${name ?? nothing}
    aria-pressed=${isPressed ?? nothing} ?disabled=${isDisabled} @click=${onClick}>${label}</button>`;

/** A button whose action waits its turn. @param {App} app @param {string} label @param {(study: Study) => unknown} action @param {ButtonOptions} [options] */
export const offer = (app, label, action, options) => button(label, () => app.act(action), options);

/** @param {App} app @param {string} label @param {(app: App, study: Study) => Dialog} dialog @param {ButtonOptions} [options] */
export function dialogButton(app, label, dialog, options) {
  /** @param {Study} study */
  const show = (study) => {
    app.dialog = dialog(app, app.study ?? study);
  };
  return offer(app, label, show, options);
}

/** The value of the field that an event came from. @param {Event} event */
export const fieldValue = ({ target }) => /** @type {HTMLInputElement} */ (target).value;

/** @param {(fields: FormData, submitter: HTMLElement | null, form: HTMLFormElement) => void} action */
export const onSubmit = (action) => (/** @type {SubmitEvent} */ event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  action(new FormData(form), event.submitter, form);
};

/** A move's number as its game writes it: `12.` opens a round, and `12…` goes on with one. @param {Study} study @param {TreeNode} node */
export function numberOf({ game, root }, node) {
  const { number, numbersEachMove } = viewOf(game);
  const count = number && root.state ? number(node, root.state) : node.round + 1;
  const opens = numbersEachMove || node.mover === 1 || node.round !== node.parent?.round;
  return count === null ? "" : `${count}${opens ? "." : "…"}`;
}

/** A move with its owner's mark, or else a review's. @param {TreeNode} node */
export function signed({ move, judged, note: { mark = "" } }) {
  return move + mark + (/[!?]/.test(mark) ? "" : (FAULT_SIGNS[judged?.verdict ?? ""] ?? ""));
}

/** As in `12… c3?`. @param {Study} study @param {TreeNode} node */
export const numbered = (study, node) => `${numberOf(study, node)} ${signed(node)}`.trim();

/** The moves of a line, each a way into it. @param {string[]} line @param {(index: number) => void} enter */
export const lineButtons = (line, enter) =>
  html`<span class="line">${line.map((move, index) => button(move, () => enter(index)))}</span>`;

/** Copies an element's text, and says so on the button. @param {() => Element | null} source */
export const copyButton = (source) =>
  button(t("copy"), async ({ currentTarget }) => {
    const [element, { dataset }] = [source(), /** @type {HTMLElement} */ (currentTarget)];
    if (!element) return;
    try {
      await navigator.clipboard.writeText(element.textContent ?? "");
      dataset.said = "✓";
    } catch {
      // Browsers give no clipboard to a page served over plain HTTP from another machine.
      getSelection()?.selectAllChildren(element);
      dataset.said = t("copy-selected");
    }
    setTimeout(() => delete dataset.said, 2000);
  });
