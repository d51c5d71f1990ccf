/** @import { View } from "../types.js" */
import { CELL, square } from "../board/grid.js";
import { svg } from "../dom.js";
import { t } from "../language.js";

const ARROWS = { LEFT: "←", UP: "↑", DOWN: "↓", RIGHT: "→" };
const BURST = "M0 -95L22 -40L75 -65L45 -12L95 15L38 32L50 88L2 46L-45 85L-38 28L-95 8L-42 -18L-68 -70L-18 -42Z";

/** @type {View} */
export const tron = {
  sides: ["cyan", "orange", "green", "pink"],
  steered: true,

  ground({ grid, isExample }) {
    const [width, height] = [grid.width * CELL, grid.height * CELL];
    const across = Array.from({ length: grid.height }, (_, row) => `M0 ${row * CELL}H${width}`);
    const down = Array.from({ length: grid.width }, (_, column) => `M${column * CELL} 0V${height}`);
    return [
      svg("path", { class: "lines", d: [...across, ...down].join("") }),
      svg("rect", { class: "fence", width, height }),
      ...(isExample ? [grid.labels()] : []),
    ];
  },

  pieces(text, { legend, isExample }) {
    if (!text) return [];
    const { player, kind } = legend[text];
    if (kind === "wall") return [square("wall", 101)];
    if (kind === "trail") return [square(`trail p${player}`, 88, 18)];
    const glow = svg("circle", { class: "glow", r: 95 });
    // The rules call the riders by their letters.
    const centre = isExample ? svg("text", {}, text) : svg("circle", { r: 24 });
    return [svg("g", { class: `head p${player}` }, glow, square("body", 100, 30), centre)];
  },

  picker({ state }) {
    const safe = state.legal_moves.filter(({ fatal }) => !fatal);
    return {
      pick: () => undefined,
      selection: () => ({ targets: safe.map(({ cells }) => cells[1]) }),
      tray: () =>
        Object.entries(ARROWS).map(([move, label]) => ({
          label,
          name: t(`steer-${move.toLowerCase()}`),
          kind: "arrow",
          choose: () => move,
        })),
    };
  },

  // A crashed player leaves the board at once, so the crash is drawn on the position after it.
  aftermath({ effects }, { grid, legend }) {
    return effects.flatMap(({ piece, from, to }) => {
      if (!from || to) return [];
      const { player, kind } = legend[piece];
      const isHead = kind === "head";
      const shape = isHead ? svg("path", { class: `crash p${player}`, d: BURST }) : square(`lost p${player}`, 60, 14);
      return [grid.at(from, shape)];
    });
  },

  isSingle: (piece) => /[A-Z]/.test(piece),

  seatNote({ board }, player) {
    const head = "ABCD"[player - 1];
    return board.some((row) => row.includes(head)) ? "" : t("seat-crashed");
  },
};
