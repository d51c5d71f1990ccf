// What the engine draws on the board: hints, better moves, the heat map and threats.

/** @import { App } from "../app.js" */
/** @import { Study } from "../study/study.js" */
/** @import { Line, Scene, Score, Selection } from "../types.js" */
import { svg } from "../dom.js";
import { viewOf } from "../games/index.js";
import { cellsOf } from "../state.js";
import { LINES } from "../study/analysis.js";
import { CELL, square } from "./grid.js";

/** The most that a move may lose for each shade of the heat map: a review's steps. */
const SHADES = /** @type {const} */ ([
  [0.02, "best"],
  [0.05, "good"],
  [0.1, "inaccuracy"],
  [0.2, "mistake"],
]);

/** @param {App} app @param {Study} study @param {Scene} scene @param {Selection} selection */
export function annotations({ view, analysis, hints, forcedWin }, study, scene, selection) {
  const hint = hints.shown;
  const win = forcedWin.question?.player === scene.state.to_move && forcedWin.question?.proof?.line[0];
  const move = hint?.move ?? win;
  return [
    ...(view === "study" ? studyMarks(study, analysis.isOn, scene, selection) : []),
    ...outlines(scene, hint && !hint.move ? hint.cells : [], "explained"),
    ...(move ? arrow(scene, move, "hint") : []),
  ];
}

/** @param {Study} study @param {App["analysis"]["isOn"]} isOn @param {Scene} scene @param {Selection} selection */
function studyMarks({ lesson, shown }, isOn, scene, selection) {
  if (lesson?.before === shown) {
    const played = arrow(scene, lesson.fault.move, "played");
    if (lesson.isHidden) return played;
    const shownCells = outlines(scene, lesson.explanation?.cells ?? [], "explained");
    return [...shownCells, ...played, ...(lesson.hasBetter ? arrow(scene, lesson.judged.best.move, "better") : [])];
  }
  if (lesson?.isHidden) return [];
  const marks = lesson?.fault === shown ? outlines(scene, lesson.judged.explanation?.cells ?? [], "explained") : [];
  const lines = shown.evaluation ? [shown.evaluation, ...(shown.evaluation.alternatives ?? [])] : [];
  if (isOn("heat")) marks.push(...heatMap(scene, lines, selection));
  if (isOn("threats")) {
    for (const { cells, defences } of shown.threats ?? []) {
      const places = new Set(defences.flatMap((move) => cellsOf(scene.state, move).slice(-1)));
      marks.push(...outlines(scene, cells, "threat"));
      marks.push(...[...places].map((cell) => scene.grid.at(cell, svg("circle", { class: "defence", r: 16 }))));
    }
  }
  const count = isOn("lines") && !isOn("heat") ? LINES : 0;
  const arrows = lines.slice(0, count).map(({ move }, rank) => arrow(scene, move, rank === 0 ? "hint" : "hint next"));
  return [...marks, ...arrows.reverse().flat()];
}

/** @param {Scene} scene @param {string[]} cells @param {string} className */
export const outlines = ({ grid }, cells, className) => cells.map((cell) => grid.at(cell, square(className, 92, 12)));

/** A ring on a placement, or an arrow along a move. @param {Scene} scene @param {string} move @param {string} kind */
export function arrow({ grid, state }, move, kind) {
  const cells = cellsOf(state, move);
  if (cells.length === 0) return [];
  const [from, to] = [cells[0], cells[cells.length - 1]];
  if (from === to) return [grid.at(to, svg("circle", { class: `mark ring ${kind}`, r: 34 }))];
  const [right, down] = grid.onScreen(grid.offset(from, to));
  const tip = Math.hypot(right, down) * CELL + 12;
  const d = `M0 -8 H${tip - 40} V-24 L${tip} 0 L${tip - 40} 24 V8 H0 Z`;
  const transform = `rotate(${(Math.atan2(down, right) * 180) / Math.PI})`;
  return [grid.at(from, svg("path", { class: `mark ${kind}`, d, transform }))];
}

/**
 * Each cell shows the best move that a pick there would begin, or with a piece in hand, end.
 *
 * @param {Scene} scene @param {Line[]} lines Best first. @param {Selection} selection
 */
function heatMap({ grid, state }, lines, { held }) {
  const byMove = new Map(state.legal_moves.map(({ move, cells }) => [move, cells]));
  const { steered } = viewOf(state.game);
  /** @type {Map<string, Score>} */
  const scores = new Map();
  for (const { move, score } of lines) {
    const cells = byMove.get(move) ?? [];
    const cell = held || steered ? cells.at(-1) : cells[0];
    if (cell && !scores.has(cell) && (!held || cells[0] === held.cell)) scores.set(cell, score);
  }
  // On a small board, a figure in the corner leaves the pieces in sight.
  const transform = grid.width < 10 ? "translate(27 29) scale(0.42)" : undefined;
  return [...scores].map(([cell, score]) => {
    const shade = shadeOf(score, lines[0].score);
    const figure = svg("text", { class: "figure" }, String(Math.round(score.expected * 100)));
    return grid.at(cell, svg("g", { class: `heat ${shade}`, transform }, square("shade", 90, 24), figure));
  });
}

/** @param {Score} score @param {Score} best */
function shadeOf(score, best) {
  // Where every move loses, those that hold out longest are still the ones to show.
  const losesSooner = score.proven === "loss" && !(best.proven === "loss" && Number(score.plies) >= Number(best.plies));
  return (!losesSooner && SHADES.find(([loss]) => best.expected - score.expected < loss)?.[1]) || "blunder";
}
