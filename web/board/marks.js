// What is drawn under and over the pieces: the last move, targets, a hint, the winning line.

/** @import { Move, Scene, Selection, View } from "../types.js" */
import { svg } from "../dom.js";
import { CELL, square } from "./grid.js";

/** @param {Scene} scene @param {Move | null} last @param {Selection} selection */
export function marksUnder({ grid }, last, { held }) {
  const marks = (last?.cells ?? []).map((cell) => grid.at(cell, square("last", 98, 10)));
  return held ? [...marks, grid.at(held.cell, square("selected", 96, 10))] : marks;
}

/** @param {Scene} scene @param {View} view @param {Selection} selection @param {Move | null} hint */
export function marksOver(scene, view, { held, targets }, hint) {
  const { grid, state } = scene;
  /** @param {string} cell */
  const target = (cell) =>
    (held && view.target?.(cell, held.cell, scene)) ||
    svg("circle", grid.cell(cell).text ? { class: "target ring", r: 46 } : { class: "target", r: 14 });
  return [
    ...(held || view.steered ? targets : []).map((cell) => grid.at(cell, target(cell))),
    ...(state.outcome?.cells ?? []).map((cell) => grid.at(cell, square("winning", 94, 12))),
    ...(hint ? hintMarks(scene, hint) : []),
  ];
}

/** A ring on a placement, or an arrow along a move. @param {Scene} scene @param {Move} hint */
function hintMarks({ grid }, { cells }) {
  if (cells.length === 0) return [];
  const [from, to] = [cells[0], cells[cells.length - 1]];
  if (from === to) return [grid.at(to, svg("circle", { class: "hint ring", r: 34 }))];
  const [right, down] = grid.offset(from, to);
  const tip = Math.hypot(right, down) * CELL + 12;
  const d = `M0 -8 H${tip - 40} V-24 L${tip} 0 L${tip - 40} 24 V8 H0 Z`;
  const transform = `rotate(${(Math.atan2(down, right) * 180) / Math.PI})`;
  return [grid.at(from, svg("path", { class: "hint", d, transform }))];
}
