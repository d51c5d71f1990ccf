// What is drawn under and over the pieces: the last move, targets, the winning line.

/** @import { Move, Scene, Selection, View } from "../types.js" */
import { svg } from "../dom.js";
import { CELL, square } from "./grid.js";

/** @param {Scene} scene @param {Move | null} last @param {Selection} selection */
export function marksUnder({ grid }, last, { held }) {
  const marks = (last?.cells ?? []).map((cell) => grid.at(cell, square("last", 98, 10)));
  return held ? [...marks, grid.at(held.cell, square("selected", 96, 10))] : marks;
}

/** @param {Scene} scene @param {View} view @param {Selection} selection */
export function marksOver(scene, view, { held, targets, aimed }) {
  const { grid, state } = scene;
  /** @param {string} cell */
  const target = (cell) =>
    (held && view.target?.(cell, held.cell, scene)) ||
    svg("circle", grid.cell(cell).text ? { class: "target ring", r: 46 } : { class: "target", r: 14 });
  return [
    ...(held || view.steered ? targets : []).map((cell) => grid.at(cell, target(cell))),
    ...(state.outcome?.cells ?? []).map((cell) => grid.at(cell, square("winning", 94, 12))),
    ...(aimed ? [sights(scene, view, aimed)] : []),
  ];
}

/** The stone to come, on lines that a finger does not hide. @param {Scene} scene @param {View} view @param {string} cell */
function sights({ grid, state }, view, cell) {
  const reach = Math.max(grid.width, grid.height) * CELL;
  const lines = svg("path", { d: `M${-reach} 0H${reach}M0 ${-reach}V${reach}` });
  const colour = view.nextColour?.(state) ?? state.to_move;
  return grid.at(cell, svg("g", { class: `aimed p${colour}` }, lines, svg("circle", { class: "body", r: 50 })));
}
