/** @import { View } from "../types.js" */
import { square } from "../board/grid.js";
import { svg } from "../dom.js";
import { fromToPicker } from "./from-to.js";

/** @type {View} */
export const quixo = {
  sides: ["cross", "circle"],

  ground: ({ grid }) => [grid.labels()],

  pieces(text, { legend }) {
    const player = legend[text]?.player;
    const face = svg("rect", { class: "face", x: -46, y: -46, width: 92, height: 85, rx: 12 });
    const cube = svg("g", { class: "cube" }, square("side", 92, 12), face);
    if (player === 1) cube.append(svg("path", { class: "sign p1", d: "M-20 -24l40 40M20 -24l-40 40" }));
    if (player === 2) cube.append(svg("circle", { class: "sign p2", cy: -4, r: 23 }));
    return [cube];
  },

  // A blank cube is no piece to the API, so its effects leave out the blanks that slide.
  effects({ cells: [taken, entry] }, { grid }) {
    const step = grid.offset(entry, taken).map(Math.sign);
    const effects = [{ piece: "", from: taken, to: entry }];
    for (let from = entry; from !== taken; ) {
      const to = grid.beside(from, step) ?? taken;
      effects.push({ piece: "", from, to });
      from = to;
    }
    return effects;
  },

  target(entry, taken, { grid }) {
    const [right, down] = grid.onScreen(grid.offset(entry, taken));
    const transform = `rotate(${(Math.atan2(down, right) * 180) / Math.PI})`;
    return svg("path", { class: "target push", d: "M-44 -10H-18V-24L12 0L-18 24V10H-44Z", transform });
  },

  picker: fromToPicker,
};
