// Plays a move's effects on a board that already shows the position after it.

/** @import { Effect, Scene, View } from "../types.js" */
import { CELL } from "./grid.js";

/**
 * @param {Effect[]} effects
 * @param {Map<string, SVGElement>} groups Each cell's pieces, as children from the bottom up.
 * @param {Element} layer
 * @param {View} view
 * @param {Scene} scene
 */
export function animate(effects, groups, layer, view, scene) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const { grid } = scene;
  const timing = { duration: view.steered ? 80 : 300, easing: "ease-in-out" };
  /** @type {Map<string, number>} */
  const arrivals = new Map();

  // The last piece to reach a cell is its top one.
  for (const { piece, from, to } of effects.toReversed()) {
    if (to) {
      const depth = (arrivals.get(to) ?? 0) + 1;
      arrivals.set(to, depth);
      const group = groups.get(to);
      const shape = group?.children[group.children.length - depth];
      if (!group || !shape) continue;
      if (from) {
        const [right, down] = grid.onScreen(grid.offset(to, from));
        // Painted last, so that it passes over the others.
        layer.append(group);
        shape.animate({ translate: [`${right * CELL}px ${down * CELL}px`, "0 0"] }, timing);
      } else {
        shape.animate({ opacity: [0, 1], scale: [view.steered ? 1 : 1.25, 1] }, { duration: timing.duration / 2 });
      }
    } else if (from) {
      const ghost = grid.at(from, ...view.pieces(piece, scene));
      layer.prepend(ghost);
      ghost.animate({ opacity: [1, 0] }, { duration: 400 }).onfinish = () => ghost.remove();
    }
  }
}
