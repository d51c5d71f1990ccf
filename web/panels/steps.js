// The buttons under the board: the game's own, and those that step through the moves.

/** @import { App } from "../app.js" */
/** @import { Board } from "../board/board.js" */
/** @import { Study } from "../study/study.js" */
import { Review } from "../study/review.js";
import { html } from "../vendor/lit-html.js";
import { button } from "./parts.js";

/** @type {Record<"start" | "back" | "forward" | "end", (study: Study) => void>} */
export const STEPS = {
  start: (study) => study.goTo(study.root),
  back: (study) => study.goTo(study.cursor.parent),
  forward: (study) => study.goTo(study.lesson?.after(study.cursor) ?? study.cursor.children[0]),
  end: (study) => study.goTo(study.cursor.end),
};

/** @param {Board} board */
export const tray = (board) =>
  board.tray.map((choice) =>
    choice.choose
      ? button(choice.label, () => board.press(choice), { ...choice, kind: choice.name && "arrow" })
      : html`<span class="quiet">${choice.label}</span>`,
  );

/** @param {App} app */
export function startReview(app) {
  app.act((study) => {
    Review.run(app, study).catch((error) => app.fail(error, () => startReview(app)));
  });
}

/** @param {App} app @param {Study} study */
export function steps(app, study) {
  const { cursor } = study;
  /** @param {string} sign @param {string} name @param {keyof typeof STEPS} step @param {unknown} isPossible */
  const stepButton = (sign, name, step, isPossible) =>
    button(sign, () => app.act(STEPS[step]), { name, kind: "step", isDisabled: !isPossible && !app.isBusy });
  const askHint = () =>
    app.act((now) => {
      app.analysis.hinted = now.cursor;
      now.lesson = null;
    });
  return [
    stepButton("«", "To the start", "start", cursor.parent),
    stepButton("‹", "One move back", "back", cursor.parent),
    stepButton("›", "One move forward", "forward", cursor.children[0]),
    stepButton("»", "To the end", "end", cursor.continuation),
    button("Undo", () => app.act((now) => now.undo()), { isDisabled: !study.undoTarget && !app.isBusy }),
    button("Hint", askHint, { isDisabled: !study.canMove }),
    button("Review", () => startReview(app), { isDisabled: study.line.length === 0 }),
  ];
}
