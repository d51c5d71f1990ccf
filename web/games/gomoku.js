/** @import { Scene, View } from "../types.js" */
import { CELL } from "../board/grid.js";
import { svg } from "../dom.js";
import { t } from "../language.js";
import { nextColour, swap2Guide } from "./swap2.js";

/** @type {Record<string, string | undefined>} */
const FOUL_SIGNS = { double_three: "3·3", double_four: "4·4", overline: "6+" };

/** @type {View} */
export const gomoku = {
  sides: ["black", "white", "red", "blue", "green", "yellow", "purple", "orange", "teal", "pink"],

  ground(scene) {
    const { grid, state } = scene;
    const fouls = Object.entries(state.details.forbidden ?? {}).map(([cell, kind]) =>
      grid.at(cell, svg("g", { class: "foul" }, svg("circle", { r: 40 }), svg("text", {}, FOUL_SIGNS[kind] ?? "!"))),
    );
    return [lines(scene), ...starPoints(scene), grid.labels(), ...fouls];
  },

  pieces(text, { legend, state }) {
    if (!text) return [];
    const { player } = legend[text];
    const stone = svg("g", { class: `stone p${player}` }, svg("circle", { class: "shadow", r: 45, cx: 3, cy: 5 }));
    stone.append(svg("circle", { class: "body", r: 45 }), svg("circle", { r: 45, fill: "url(#shine)" }));
    // Ten colours are too many to tell apart by eye alone.
    if (Number(state.rules.players) > 2) stone.append(svg("text", {}, String(player)));
    return [stone];
  },

  picker({ state }) {
    const targets = state.legal_moves.flatMap(({ cells }) => cells);
    /** @type {string | undefined} */
    let aimed;
    return {
      pick(cell, isRough) {
        if (!isRough || cell === aimed || !targets.includes(cell)) return cell;
        aimed = cell;
      },
      cancel() {
        aimed = undefined;
      },
      selection: () => ({ targets, aimed }),
      tray(canMove) {
        if (!canMove) return [];
        if (aimed) return [{ label: t("place-at", { cell: aimed }), kind: "primary", choose: () => aimed }];
        // A pass and swap2's choices are the moves without a cell.
        const choices = state.legal_moves.filter(({ cells }) => cells.length === 0);
        return choices.map(({ move }) => ({ label: t(`choice-${move}`), choose: () => move }));
      },
    };
  },

  guide: swap2Guide,
  nextColour,

  seatNote({ rules: { lines_to_win }, details: { lines = [] } }, player) {
    if (lines_to_win === 1) return "";
    return t(lines_to_win ? "lines-of" : "lines-made", { made: lines[player - 1], goal: Number(lines_to_win) });
  },

  tally: ({ rules, details: { lines = [] } }) =>
    rules.lines_to_win === 1 ? "" : lines.toSorted((a, b) => b - a).join("–"),

  numbersEachMove: true,
  // Swap2's choices have no number.
  number(node, { board }) {
    const isStone = (/** @type {{ move: string }} */ { move }) => /\d/.test(move);
    return isStone(node) ? board.flat().filter(Boolean).length + node.path.filter(isStone).length : null;
  },
};

/** @param {Scene} scene */
function lines({ grid: { width, height } }) {
  const centre = (/** @type {number} */ index) => (index + 0.5) * CELL;
  const across = Array.from({ length: height }, (_, row) => `M${centre(0)} ${centre(row)}H${centre(width - 1)}`);
  const down = Array.from({ length: width }, (_, column) => `M${centre(column)} ${centre(0)}V${centre(height - 1)}`);
  return svg("path", { class: "lines", d: [...across, ...down].join("") });
}

/** The dots by which the eye finds its place on a large board. @param {Scene} scene */
function starPoints({ grid }) {
  const { width, height } = grid;
  if (Math.min(width, height) < 11) return [];
  const cells = [3, width - 4].flatMap((column) => [3, height - 4].map((row) => grid.name(column, row)));
  if (width % 2 === 1 && height % 2 === 1) cells.push(grid.name(width >> 1, height >> 1));
  return cells.map((cell) => grid.at(cell, svg("circle", { class: "star", r: 10 })));
}
