// The line above the board: whose turn it is, or the result.

/** @import { App } from "../app.js" */
/** @import { Study } from "../study/study.js" */
/** @import { Result, State } from "../types.js" */
import { dot, nameOf, swatch, viewOf } from "../games/index.js";
import { hasMessage, t } from "../language.js";
import { isBoxedIn } from "../state.js";
import { puzzleStatus } from "./puzzle.js";

/** @param {State} state @param {Result} result */
export function resultText(state, result) {
  const { winner, reason } = result;
  const tally = result === state.outcome && viewOf(state.game).tally?.(state);
  const ending = `ending-${tally && reason === "line" ? "lines" : reason}`;
  const how = hasMessage(ending) ? t(ending) : "";
  const text = winner
    ? t(how ? "wins-how" : "wins", { player: nameOf(state, winner), how })
    : t(how ? "draw-how" : "draw", { how });
  return tally ? t("with-tally", { result: text, tally }) : text;
}

/** @param {App} app @param {Study} study */
export function status(app, study) {
  if (app.editor) return t("setting-up");
  if (app.view === "puzzles" && app.puzzles.current) return puzzleStatus(app.puzzles.current);
  const { state, shown } = study;
  const result = shown.result ?? state.outcome;
  if (result) return [result.winner && swatch(state, result.winner), resultText(state, result)];
  const player = state.to_move ?? 1;
  const engine = app.opponent.isThinking ? "thinking" : "could-not-move";
  const doing = study.isEngineTurn ? engine : isBoxedIn(state) ? "boxed-in" : "to-move";
  const isThreatened = state.details.tak?.some((other) => other !== player);
  const { nextColour } = viewOf(state.game);
  const mark = nextColour ? dot(nextColour(state)) : swatch(state, player);
  return [mark, t(doing, { player: nameOf(state, player) }), isThreatened ? " · Tak!" : ""];
}
