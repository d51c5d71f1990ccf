// A board to look at and not to play on.

/** @import { GameInfo, State } from "../types.js" */
import { svg } from "../dom.js";
import { viewOf } from "../games/index.js";
import { arrow, outlines } from "./annotations.js";
import { Grid } from "./grid.js";

/** @param {GameInfo} info @param {State} state @param {{ name: string, cells: string[], move?: string }} marks */
export function picture({ legend }, state, { name, cells, move }) {
  const view = viewOf(state.game);
  const grid = new Grid(state.board, true);
  // The picture is small, and the text names its cells.
  grid.margin *= 1.5;
  const scene = { state, legend, grid, isExample: true };
  return svg(
    "svg",
    { class: "board", viewBox: grid.viewBox, role: "img", "aria-label": name },
    grid.frame(),
    ...view.ground(scene),
    ...[...grid.cells].map(([cell, { text }]) => grid.at(cell, ...view.pieces(text, scene))),
    ...outlines(scene, cells, "explained"),
    ...(move ? arrow(scene, move, "hint") : []),
  );
}
