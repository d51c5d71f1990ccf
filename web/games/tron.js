/** @import { View } from "../types.js" */
import { CELL, square } from "../board/grid.js";
import { button, svg } from "../dom.js";
import { capitalised } from "../words.js";

const ARROWS = { LEFT: "←", UP: "↑", DOWN: "↓", RIGHT: "→" };

/** @type {View} */
export const tron = {
  names: ["Cyan", "Orange", "Green", "Pink"],
  help: "Steer with the arrow keys, a swipe or the buttons. Every cell you leave becomes a wall. Outlast the others.",
  steered: true,

  ground({ grid }) {
    const [width, height] = [grid.width * CELL, grid.height * CELL];
    const across = Array.from({ length: grid.height }, (_, row) => `M0 ${row * CELL}H${width}`);
    const down = Array.from({ length: grid.width }, (_, column) => `M${column * CELL} 0V${height}`);
    return [
      svg("path", { class: "lines", d: [...across, ...down].join("") }),
      svg("rect", { class: "fence", width, height }),
    ];
  },

  pieces(text, { legend }) {
    if (!text) return [];
    const { player, kind } = legend[text];
    if (kind === "wall") return [square("wall", 101)];
    if (kind === "trail") return [square(`trail p${player}`, 88, 18)];
    const glow = svg("circle", { class: "glow", r: 95 });
    return [svg("g", { class: `head p${player}` }, glow, square("body", 100, 30), svg("circle", { r: 24 }))];
  },

  picker({ state }, play) {
    const safe = state.legal_moves.filter(({ fatal }) => !fatal);
    return {
      pick() {},
      selection: () => ({ targets: safe.map(({ cells }) => cells[1]) }),
      tray: () =>
        Object.entries(ARROWS).map(([direction, arrow]) => {
          const label = capitalised(direction.toLowerCase());
          return button({ class: "arrow", "aria-label": label }, () => play(direction), arrow);
        }),
    };
  },

  seatNote({ board }, player) {
    const head = "ABCD"[player - 1];
    return board.some((row) => row.includes(head)) ? "" : "crashed";
  },
};
