// The line above the board: whose turn it is, or the result.

/** @import { App } from "../app.js" */
/** @import { Study } from "../study/study.js" */
/** @import { Result, State } from "../types.js" */
import { nameOf, swatch, viewOf } from "../games/index.js";
import { isBoxedIn } from "../state.js";
import { spaced } from "../words.js";

/** @type {Record<string, string | undefined>} */
const ENDINGS = {
  agreement: "by agreement",
  all_crashed: "as everyone crashed",
  board_full: "on a full board",
  den: "by reaching the den",
  flats: "on flats",
  forfeit: "by forfeit",
  last_alive: "as the last one riding",
  line: "with a line",
  no_moves: "as the opponent cannot move",
  no_pieces: "by taking every piece",
  no_progress: "for want of captures",
  repetition: "by repetition",
  resignation: "by resignation",
  road: "with a road",
  time: "on time",
  unknown: "",
};

/** @param {State} state @param {Result} result */
export function resultText(state, result) {
  const { winner, reason } = result;
  const tally = result === state.outcome && viewOf(state.game).tally?.(state);
  const how = tally && reason === "line" ? "on lines" : (ENDINGS[reason] ?? `(${spaced(reason)})`);
  return `${winner ? `${nameOf(state, winner)} wins` : "Draw"} ${how}${tally ? `, ${tally}` : ""}`.trim();
}

/** @param {App} app @param {Study} study */
export function status(app, study) {
  if (app.editor) return "Set up a position";
  const { state, shown } = study;
  const result = shown.result ?? state.outcome;
  if (result) return [result.winner && swatch(state, result.winner), resultText(state, result)];
  const player = state.to_move ?? 1;
  const engine = app.opponent.isThinking ? "is thinking…" : "could not move";
  const doing = study.isEngineTurn ? engine : isBoxedIn(state) ? "is boxed in: any move crashes" : "to move";
  const isThreatened = state.details.tak?.some((other) => other !== player);
  return [swatch(state, player), `${nameOf(state, player)} ${doing}${isThreatened ? " · Tak!" : ""}`];
}
