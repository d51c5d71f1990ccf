// The buttons under the board: the game's own, and those that step through the moves.

/** @import { App } from "../app.js" */
/** @import { Board } from "../board/board.js" */
/** @import { Study } from "../study/study.js" */
import { viewOf } from "../games/index.js";
import { t } from "../language.js";
import { HINT_STEPS } from "../study/hints.js";
import { Review } from "../study/review.js";
import { html } from "../vendor/lit-html.js";
import { button, offer } from "./parts.js";

/** @param {Study} study */
const nextOf = ({ cursor, lesson, isPlaying }) =>
  lesson?.after(cursor) ?? cursor.continuation ?? (isPlaying ? undefined : cursor.children[0]);

/** @type {Record<"start" | "back" | "forward" | "end", (study: Study) => void>} */
export const STEPS = {
  start: (study) => study.goTo(study.root),
  back: (study) => study.goTo(study.cursor.parent),
  forward: (study) => study.goTo(nextOf(study)),
  end: (study) => study.goTo(study.cursor.last),
};

/** @param {App} app */
export const isSolving = ({ view, puzzles }) => view === "puzzles" && !puzzles.current?.isOver;

/** @param {Board} board */
export const tray = (board) =>
  board.tray.map((choice) =>
    choice.choose
      ? button(choice.label, () => board.press(choice), choice)
      : html`<span class="quiet">${choice.label}</span>`,
  );

/** @param {App} app @param {Study} study */
export function steps(app, study) {
  const { cursor } = study;
  /** @param {string} sign @param {keyof typeof STEPS} step @param {unknown} isPossible */
  const stepButton = (sign, step, isPossible) =>
    offer(app, sign, STEPS[step], { name: t(`step-${step}`), kind: "step", isDisabled: !isPossible && !app.isBusy });
  const near = [stepButton("‹", "back", cursor.parent), stepButton("›", "forward", nextOf(study))];
  /** @param {Study} now */
  function turn(now) {
    now.isTurned = !now.isTurned;
  }
  const turner = viewOf(study.game).steered ? null : offer(app, "⇅", turn, { name: t("turn-board"), kind: "step" });
  if (app.view === "puzzles") return [isSolving(app) ? hintButton(app, study) : near, turner];
  if (app.view === "play") {
    const isDisabled = !study.undoTarget && !app.isBusy;
    return [
      near,
      offer(app, t("undo"), (now) => now.takeBackTo(now.undoTarget), { isDisabled }),
      hintButton(app, study),
      turner,
    ];
  }
  return [
    stepButton("«", "start", cursor.parent),
    near,
    stepButton("»", "end", cursor.continuation),
    hintButton(app, study),
    offer(app, t("review"), Review.ask, { isDisabled: study.line.length === 0 }),
    turner,
  ];
}

/** @param {App} app @param {Study} study */
function hintButton(app, study) {
  const { hints, view, puzzles } = app;
  /** @param {Study} now */
  function ask(now) {
    const puzzle = view === "puzzles" ? puzzles.current : null;
    if (puzzle) puzzle.isFailed = true;
    if (!now.lesson?.isHidden) now.lesson = null;
    hints.ask(now, puzzle?.line[0]);
  }
  return offer(app, t(hints.step > 0 ? "hint-more" : "hint"), ask, {
    isDisabled: !study.canMove || hints.step === HINT_STEPS,
  });
}
