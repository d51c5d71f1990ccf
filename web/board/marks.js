// What is drawn under and over the pieces: the last move, targets, the winning line.

/** @import { Move, Scene, Selection, View } from "../types.js" */
import { svg } from "../dom.js";
import { square } from "./grid.js";

/** @param {Scene} scene @param {Move | null} last @param {Selection} selection */
export function marksUnder({ grid }, last, { held }) {
  const marks = (last?.cells ?? []).map((cell) => grid.at(cell, square("last", 98, 10)));
  return held ? [...marks, grid.at(held.cell, square("selected", 96, 10))] : marks;
}

/** @param {Scene} scene @param {View} view @param {Selection} selection */
export function marksOver(scene, view, { held, targets }) {
  const { grid, state } = scene;
  /** @param {string} cell */
  const target = (cell) =>
    (held && view.target?.(cell, held.cell, scene)) ||
    svg("circle", grid.cell(cell).text ? { class: "target ring", r: 46 } : { class: "target", r: 14 });
  return [
    ...(held || view.steered ? targets : []).map((cell) => grid.at(cell, target(cell))),
    ...(state.outcome?.cells ?? []).map((cell) => grid.at(cell, square("winning", 94, 12))),
  ];
}
