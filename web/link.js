// A study as plain data, and its form in the page's address.

/** @import { Link, Rules, Seat } from "./types.js" */

export const LEVELS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
export const DEFAULT_GAME = "tak";

/** Any other field is a rule option. */
const FIELDS = ["game", "position", "seats", "moves", "line", "ply", "at", "name", "tag", "result"];

/** @param {string} game @param {Partial<Link>} [fields] @returns {Link} */
export const newLink = (game, fields) => ({
  game,
  rules: {},
  seats: [],
  moves: [],
  lines: [],
  names: [],
  tags: {},
  results: [],
  at: fields?.moves?.length ?? 0,
  ...fields,
});

/**
 * Writes a fragment such as `#game=tak&size=6&moves=a1+f6&line=1+e6`. A fragment is never sent to the server, so no
 * limit on the length of a URL applies there.
 *
 * @param {Link} link
 */
export function toFragment({ game, rules, position, seats, moves, lines, at, names, tags, results }) {
  const fields = new URLSearchParams({ game });
  for (const [name, value] of Object.entries(rules)) fields.set(name, String(value));
  if (position) fields.set("position", position);
  if (seats.length > 0) fields.set("seats", seats.join(" "));
  if (names.some(Boolean)) for (const name of names) fields.append("name", name);
  for (const tag of Object.entries(tags)) fields.append("tag", tag.join(" "));
  for (const { at, winner, reason } of results) fields.append("result", `${at} ${winner ?? "draw"} ${reason}`);
  if (moves.length > 0) fields.set("moves", moves.join(" "));
  for (const line of lines) fields.append("line", [line.from, ...line.moves].join(" "));
  if (at !== moves.length) fields.set(at < moves.length ? "ply" : "at", String(at));
  return `#${fields}`;
}

/** The service judges the game, rules, position and moves that this reads. @param {string} fragment */
export function fromFragment(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  const options = [...fields].filter(([name]) => !FIELDS.includes(name));
  const moves = words(fields.get("moves"));
  return newLink(fields.get("game") ?? DEFAULT_GAME, {
    rules: Object.fromEntries(options.map(([name, text]) => [name, optionValue(text)])),
    position: fields.get("position") ?? undefined,
    seats: words(fields.get("seats")).map(seatFrom),
    moves,
    lines: fields
      .getAll("line")
      .map(words)
      .map(([from, ...rest]) => ({ from: Number(from), moves: rest })),
    at: whole(fields.get("at")) ?? Math.min(whole(fields.get("ply")) ?? Infinity, moves.length),
    names: fields.getAll("name"),
    tags: Object.fromEntries(fields.getAll("tag").map((tag) => tag.split(/ (.*)/s, 2))),
    results: fields
      .getAll("result")
      .map(words)
      .map(([at, winner, reason = "unknown"]) => ({ at: Number(at), winner: whole(winner), reason })),
  });
}

/** @param {string} text @returns {Seat} */
export const seatFrom = (text) => (LEVELS.map(String).includes(text) ? Number(text) : "human");

/** @param {string | null} text */
const words = (text) => (text ?? "").split(/[\s,;]+/).filter(Boolean);

/** @param {string | null} text */
const whole = (text) => (/^\d+$/.test(text ?? "") ? Number(text) : null);

/** @param {string} text @returns {Rules[string]} */
function optionValue(text) {
  if (text === "true" || text === "false") return text === "true";
  return /^-?[\d.]+$/.test(text) ? Number(text) : text;
}
