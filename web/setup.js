// A game's rules, start, moves and seats, and their form in the page's address.

/** @import { Rules, Seat, Setup, State } from "./types.js" */

export const LEVELS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
export const DEFAULT_GAME = "tak";
const DEFAULT_LEVEL = 3;

/** @param {string} game @param {Partial<Setup>} [fields] @returns {Setup} */
export const newSetup = (game, fields) => ({
  game,
  rules: {},
  moves: [],
  ply: fields?.moves?.length ?? 0,
  seats: [],
  ...fields,
});

/** @param {Setup} setup @param {number} player @returns {Seat} */
export const seatOf = (setup, player) => setup.seats[player - 1] ?? (player === 1 ? "human" : DEFAULT_LEVEL);

/** @param {State} state */
export const playersOf = (state) => Array.from({ length: Number(state.rules.players ?? 2) }, (_, index) => index + 1);

/** Whether an option is one that a position decides for itself. @param {string} option */
export const isDimension = (option) => ["size", "width", "height"].includes(option);

/** The request that names the position after some of the moves. @param {Setup} setup @param {number} ply */
export const requestAt = ({ game, rules, position, moves }, ply) => ({
  game,
  rules: Object.keys(rules).length > 0 ? rules : undefined,
  position,
  moves: ply > 0 ? moves.slice(0, ply) : undefined,
});

/** The game up to a move, without what came after. @param {Setup} setup @param {number} ply @returns {Setup} */
export const cutAt = (setup, ply) => ({ ...setup, moves: setup.moves.slice(0, ply), ply });

/**
 * Writes a fragment such as `#game=tak&size=6&moves=a1+f6&seats=human+3`. A fragment is never sent to
 * the server, so no limit on the length of a URL applies there.
 *
 * @param {Setup} setup
 */
export function toFragment({ game, rules, position, moves, ply, seats }) {
  const fields = new URLSearchParams({ game });
  for (const [name, value] of Object.entries(rules)) fields.set(name, String(value));
  if (position) fields.set("position", position);
  if (seats.length > 0) fields.set("seats", seats.join(" "));
  if (moves.length > 0) fields.set("moves", moves.join(" "));
  if (ply < moves.length) fields.set("ply", String(ply));
  return `#${fields}`;
}

/** The service judges the game, rules, position and moves that this reads. @param {string} fragment */
export function fromFragment(fragment) {
  const fields = Object.fromEntries(new URLSearchParams(fragment.slice(1)));
  const { game = DEFAULT_GAME, position, seats, moves, ply, ...options } = fields;
  const played = words(moves);
  return newSetup(game, {
    rules: Object.fromEntries(Object.entries(options).map(([name, text]) => [name, optionValue(text)])),
    position,
    seats: words(seats).map((seat) => (LEVELS.map(String).includes(seat) ? Number(seat) : "human")),
    moves: played,
    ply: /^\d+$/.test(ply ?? "") ? Math.min(Number(ply), played.length) : played.length,
  });
}

const words = (text = "") => text.split(/[\s,;]+/).filter(Boolean);

/** @param {string} text @returns {Rules[string]} */
function optionValue(text) {
  if (text === "true" || text === "false") return text === "true";
  return /^-?[\d.]+$/.test(text) ? Number(text) : text;
}
