// A study as plain data, and its form in the page's address.

/** @import { Link, Rules, Seat, Switch, ViewName } from "./types.js" */

export const DEFAULT_GAME = "tak";
/** @type {Seat[]} */
export const SEATS = ["human", "adaptive", 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
/** @type {ViewName[]} */
export const VIEW_NAMES = ["play", "puzzles", "study", "learn"];
/** @type {Switch[]} */
export const SWITCHES = ["bar", "lines", "heat", "threats"];

/** Any other field is a rule option. */
const FIELDS = [
  ...["game", "position", "seats", "moves", "line", "name", "tag", "result", "mark", "comment"],
  ...["ply", "at", "view", "show", "turned", "puzzle"],
];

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
  notes: [],
  at: fields?.moves?.length ?? 0,
  view: "play",
  ...fields,
});

/** A new game against the opponent that adapts. @param {string} game */
export const firstLink = (game) => newLink(game, { seats: ["human", "adaptive"] });

/** @param {number} at @param {string[]} moves @returns {ViewName} */
const usualView = (at, moves) => (at === moves.length ? "play" : "study");

/**
 * Writes a fragment such as `#game=tak&size=6&moves=a1+f6&line=1+e6`. A fragment is never sent to the server, so no
 * limit on the length of a URL applies there.
 *
 * @param {Link} link
 */
export function toFragment(link) {
  const { at, moves, view, shows, isTurned, puzzle } = link;
  const fields = gameFields(link);
  if (at !== moves.length) fields.set(at < moves.length ? "ply" : "at", String(at));
  if (view !== usualView(at, moves)) fields.set("view", view);
  if (shows) fields.set("show", shows.join(" ") || "none");
  if (isTurned) fields.set("turned", "true");
  if (puzzle) fields.set("puzzle", puzzle);
  return `#${fields}`;
}

/** The fields that tell the game, and not how it is looked at. @param {Link} link */
export function gameFields({ game, rules, position, seats, moves, lines, names, tags, results, notes }) {
  const fields = new URLSearchParams({ game });
  for (const [name, value] of Object.entries(rules)) fields.set(name, String(value));
  if (position) fields.set("position", position);
  if (seats.length > 0) fields.set("seats", seats.join(" "));
  if (names.some(Boolean)) for (const name of names) fields.append("name", name);
  for (const tag of Object.entries(tags)) fields.append("tag", tag.join(" "));
  for (const { at, winner, reason } of results) fields.append("result", `${at} ${winner ?? "draw"} ${reason}`);
  if (moves.length > 0) fields.set("moves", moves.join(" "));
  for (const line of lines) fields.append("line", [line.from, ...line.moves].join(" "));
  for (const { at, mark, comments = [] } of notes) {
    if (mark) fields.append("mark", `${at} ${mark}`);
    for (const comment of comments) fields.append("comment", `${at} ${comment}`);
  }
  return fields;
}

/** The service judges the game, rules, position and moves that this reads. @param {string} fragment */
export function fromFragment(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  const options = [...fields].filter(([name]) => !FIELDS.includes(name));
  const moves = words(fields.get("moves"));
  const at = whole(fields.get("at")) ?? Math.min(whole(fields.get("ply")) ?? Infinity, moves.length);
  /** Each value's first word, and the rest. @param {string} name */
  const pairs = (name) => fields.getAll(name).map((text) => text.split(/ (.*)/s, 2));
  const marks = pairs("mark").filter(([at, mark]) => Number(at) > 0 && /^[!?'"]{1,4}$/.test(mark));
  return newLink(fields.get("game") ?? DEFAULT_GAME, {
    rules: Object.fromEntries(options.map(([name, text]) => [name, optionValue(text)])),
    position: fields.get("position") ?? undefined,
    seats: words(fields.get("seats")).map(seatFrom),
    moves,
    lines: fields
      .getAll("line")
      .map(words)
      .map(([from, ...rest]) => ({ from: Number(from), moves: rest })),
    names: fields.getAll("name"),
    tags: Object.fromEntries(pairs("tag")),
    results: fields
      .getAll("result")
      .map(words)
      .map(([at, winner, reason = "unknown"]) => ({ at: Number(at), winner: whole(winner), reason })),
    notes: [
      ...marks.map(([at, mark]) => ({ at: Number(at), mark })),
      ...pairs("comment").flatMap(([at, comment]) => (comment ? [{ at: Number(at), comments: [comment] }] : [])),
    ],
    at,
    view: VIEW_NAMES.find((name) => name === fields.get("view")) ?? usualView(at, moves),
    shows: fields.has("show") ? SWITCHES.filter((name) => words(fields.get("show")).includes(name)) : undefined,
    isTurned: fields.get("turned") === "true",
    puzzle: fields.get("puzzle") ?? undefined,
  });
}

/** @param {string} text @returns {Seat} */
export const seatFrom = (text) => SEATS.find((seat) => String(seat) === text) ?? "human";

/** @param {string | null} text */
const words = (text) => (text ?? "").split(/[\s,;]+/).filter(Boolean);

/** @param {string | null} text */
const whole = (text) => (/^\d+$/.test(text ?? "") ? Number(text) : null);

/** @param {string} text @returns {Rules[string]} */
function optionValue(text) {
  if (text === "true" || text === "false") return text === "true";
  return /^-?[\d.]+$/.test(text) ? Number(text) : text;
}
