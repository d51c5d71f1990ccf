/** @import { View } from "../types.js" */
import { square } from "../board/grid.js";
import { svg } from "../dom.js";
import { t } from "../language.js";
import { fromToPicker } from "./from-to.js";

const WAVES = "M-34 -16q9 -10 18 0t18 0M-2 20q9 -10 18 0t18 0";
const NET = "M-30 0H30M0 -30V30M-21 -21L21 21M-21 21L21 -21M-17 0a17 17 0 1 0 34 0a17 17 0 1 0 -34 0";
const CAVE = "M-36 32V4a36 36 0 0 1 72 0V32H17V10a17 17 0 0 0 -34 0V32Z";

/** @type {View} */
export const jungle = {
  sides: ["red", "blue"],
  hasHomeSides: true,

  ground({ grid, state }) {
    const { water = [], traps = [], dens = [] } = state.details;
    const land = [...grid.cells].map(([name, { column, row }]) =>
      grid.at(name, square((column + row) % 2 ? "tile dark" : "tile", 100)),
    );
    const river = water.map((cell) => grid.at(cell, square("water", 101), svg("path", { class: "waves", d: WAVES })));
    const nets = traps.flatMap((cells, index) =>
      cells.map((cell) => {
        const net = svg("g", { class: `trap p${index + 1}` }, svg("circle", { r: 31 }), svg("path", { d: NET }));
        return grid.at(cell, square("sand", 100), net);
      }),
    );
    const caves = dens.map((cell, index) =>
      grid.at(cell, square(`den p${index + 1}`, 100), svg("path", { class: "cave", d: CAVE })),
    );
    return [...land, ...river, ...nets, ...caves, grid.labels()];
  },

  pieces(text, { legend }) {
    if (!text) return [];
    const { player, kind } = legend[text];
    const token = svg(
      "g",
      { class: `animal p${player}` },
      svg("rect", { class: "shadow", x: -42, y: -40, width: 86, height: 87, rx: 16 }),
      square("body", 86, 16),
      svg("rect", { class: "portrait", x: -38, y: -38, width: 76, height: 61, rx: 12 }),
      svg("image", { href: `web/animals/${kind}.svg`, x: -32, y: -40, width: 64, height: 64 }),
      svg("text", { y: 32 }, t(`piece-${kind}`)),
    );
    return [token];
  },

  picker: fromToPicker,
  isSingle: () => true,
};
