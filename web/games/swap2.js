// Talks the players through Gomoku's swap2 opening.

/** @import { Study } from "../study/study.js" */
/** @import { State } from "../types.js" */
import { t } from "../language.js";
import { colourOf, isUnsettled } from "../state.js";

const COLOURS = ["black", "white"];

/** @param {State} state */
const stonesOn = ({ board }) => board.flat().filter(Boolean).length;

/** Until the colours are chosen, one player places both in turn. Null at a choice. @param {State} state */
export function nextColour(state) {
  if (!isUnsettled(state)) return state.to_move && colourOf(state, state.to_move);
  return state.details.phase?.endsWith("choice") ? null : (stonesOn(state) % 2) + 1;
}

/** @param {Study} study */
export function swap2Guide(study) {
  const { state } = study;
  const { phase } = state.details;
  if (!phase) return "";
  const values = { stone: stonesOn(state) + 1, colour: COLOURS[(nextColour(state) ?? 1) - 1] };
  const task = phase !== "play" && study.canMove ? t(`swap2-${phase}`, values) : "";
  return `${lastChoice(study)} ${task}`.trim();
}

/** A choice leaves no mark on the board, so it is told until a person has moved again. @param {Study} study */
function lastChoice({ shown, state, seatOf, humans }) {
  const { path } = shown;
  const choice = path.findLast(({ move }) => [...COLOURS, "place_two"].includes(move));
  if (!choice || path.slice(choice.ply).some(({ mover }) => seatOf(mover) === "human")) return "";
  const isEngine = seatOf(choice.mover) !== "human" && humans.length === 1;
  const told = t(`swap2-chose-${choice.move}`, {
    who: isEngine ? t("the-engine") : t("player-number", { player: choice.mover }),
  });
  if (humans.length !== 1 || isUnsettled(state)) return told;
  return `${told} ${t("swap2-you-play", { colour: COLOURS[colourOf(state, humans[0]) - 1] })}`;
}
