/** @import { Piece, View } from "../types.js" */
import { square } from "../board/grid.js";
import { svg } from "../dom.js";
import { language, t } from "../language.js";
import { piecesOf, TakPicker } from "./tak-picker.js";

const THICKNESS = 9;
/** The most that a stack may rise within its cell. A taller one is drawn with thinner flats. */
const MOST_RISE = 42;

/** @type {View} */
export const tak = {
  sides: ["white", "black"],

  ground({ grid }) {
    const tiles = [...grid.cells].map(([name, { column, row }]) =>
      grid.at(name, square((column + row) % 2 ? "tile dark" : "tile", 96, 8)),
    );
    return [...tiles, grid.labels()];
  },

  pieces(text, { legend }) {
    const stack = piecesOf(text).map((piece) => legend[piece]);
    const step = Math.min(THICKNESS, MOST_RISE / Math.max(stack.length - 1, 1));
    const rise = step * (stack.length - 1);
    return stack.map((piece, height) => {
      const transform = `translate(0 ${rise / 2 - height * step})`;
      const shape = svg("g", { class: `${piece.kind} slab p${piece.player}`, transform }, ...outline(piece));
      const isTop = height === stack.length - 1;
      if (isTop && step < THICKNESS) shape.append(svg("text", { class: "height", x: 39, y: -14 }, `${stack.length}`));
      return shape;
    });
  },

  picker: (scene, hand) => new TakPicker(scene, hand),

  guide({ shown, state, rules, start, canMove }) {
    const isFirstTurn = rules.opening !== "no_swap" && !start.position && shown.ply < 2;
    return canMove && isFirstTurn && !state.outcome ? t("tak-first-turn") : "";
  },

  seatNote(state, player) {
    const { reserves = [], flats = [] } = state.details;
    const { stones, capstones } = reserves[player - 1];
    const komi = player === 2 ? Number(state.rules.komi) : 0;
    const bonus = komi ? ` ${komi > 0 ? "+" : "−"} ${t("tak-komi", { komi: Math.abs(komi) })}` : "";
    return `${t("tak-flats", { flats: flats[player - 1] })}${bonus} · ${t("tak-reserve", { stones, capstones })}`;
  },

  tally({ rules, outcome, details: { flats = [] } }) {
    if (outcome?.reason !== "flats") return "";
    const counts = [flats[0], flats[1] + Number(rules.komi)].sort((a, b) => b - a);
    const tally = counts.map((count) => count.toLocaleString(language)).join("–");
    return rules.komi ? t("tak-with-komi", { tally }) : tally;
  },

  number: ({ round }, { position }) => Number(position.split(" ").at(-1)) + round,

  edit(text, piece) {
    const stack = piecesOf(text);
    // What is covered becomes a flat.
    return piece ? stack.map((covered) => covered[0]).join("") + piece : stack.slice(0, -1).join("");
  },
};

/** A piece seen from above and in front, so that a stack shows the side of every flat. @param {Piece} piece */
function outline({ kind }) {
  if (kind === "wall") {
    return [
      svg("path", { class: "side", d: "M-24 22V-8L18 -26L26 -19V9L-16 28Z" }),
      svg("path", { class: "top", d: "M-24 -8L18 -26L26 -19L-16 -1Z" }),
      svg("path", { class: "edge", d: "M-16 -1V28" }),
    ];
  }
  if (kind === "capstone") {
    return [
      svg("path", { class: "side", d: "M-21 16C-12 8 -10 0 -9 -8H9C10 0 12 8 21 16C21 29 -21 29 -21 16Z" }),
      svg("circle", { class: "top", cy: -13, r: 15 }),
      svg("circle", { cy: -13, r: 15, fill: "url(#shine)" }),
    ];
  }
  return [
    svg("rect", { class: "side", x: -29, y: -26, width: 58, height: 43 + THICKNESS, rx: 7 }),
    svg("rect", { class: "top", x: -29, y: -26, width: 58, height: 43, rx: 7 }),
  ];
}
