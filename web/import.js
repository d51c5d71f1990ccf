// Turns pasted text and game files into a link. The service does the reading.

/** @import { App } from "./app.js" */
/** @import { Study } from "./study/study.js" */
/** @import { History, Link, State } from "./types.js" */
import { isRefusal, post, refusal } from "./api.js";
import { Problem } from "./client/problem.js";
import { fromFragment, newLink } from "./link.js";
import { isDimension, playersOf } from "./state.js";

/** How each game's files begin, which no position does. */
const RECORD_OPENINGS = {
  gomoku: /^(piskvorky|\(\s*;|<|\[.*\[GameType |\S*\bgomocalc\.com\/)/is,
  tak: /^(\[\w+\s*"|\[?\s*\{|P [A-H]\d|\S*\bptn\.ninja\/)/i,
  tron: /^\d+ +\d+ *[\r\n]/,
};
/** @type {Record<string, string | undefined>} */
const GAME_BY_EXTENSION = { ptn: "tak", psq: "gomoku", sgf: "gomoku" };
const BYTE_ORDER_MARKS = { "\xef\xbb\xbf": "utf-8", "\xff\xfe": "utf-16le", "\xfe\xff": "utf-16be" };

/** @typedef {{ text: string, name?: string, number?: number }} Source Its file's name, and which of its games. */

/** @param {App} app @param {File} file @returns {Promise<Source>} */
export async function readFile(app, file) {
  if (file.type.startsWith("image/")) throw refusal("That is a picture. A position or a game has to be text.");
  // UTF-16 takes twice the bytes that are sent.
  if (file.size > 2 * app.mostBytes) throw refusal(`That file is too large: the most is ${app.mostBytes >> 10} KiB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return { text: decode(bytes), name: file.name };
  } catch {
    throw refusal(`${file.name} is not in the encoding that it names, or else in UTF-8. Save it as UTF-8.`);
  }
}

/** By the byte order mark, or else by the label that XML and each game of SGF may have. @param {Uint8Array} bytes */
function decode(bytes) {
  // One letter for each byte.
  const raw = new TextDecoder("latin1").decode(bytes);
  const marked = Object.entries(BYTE_ORDER_MARKS).find(([mark]) => raw.startsWith(mark))?.[1];
  const roots = marked ? [] : [...raw.matchAll(/\(\s*;(?:[^;()]*\]\s*)?(?:GM|FF|SZ|CA)\[/gi)];
  const starts = [0, ...roots.map(({ index }) => index)];
  const parts = starts.map((start, game) => {
    const label = raw
      .slice(start, starts[game + 1])
      .match(/(?:[;\]]\s*CA\[|^<\?xml[^>]*encoding=["'])\s*([\w:.-]+)/i)?.[1];
    return new TextDecoder(marked ?? label ?? "utf-8", { fatal: true }).decode(bytes.subarray(start, starts[game + 1]));
  });
  return parts.join("");
}

/** @param {App} app @param {Study} current @param {Source} source @returns {Promise<Link>} */
export async function importText(app, current, source) {
  const fragment = source.text.trim().match(/^(?:\w+:\/\/\S*?)?(#(?:\S*&)?game=\S*)$/)?.[1];
  if (fragment) return fromFragment(fragment);
  const requests = readings(app, current, source);
  /** @param {object} request @param {boolean} unlisted @returns {Promise<State & { history: History } | Problem>} */
  const attempt = (request, unlisted) =>
    post("state", { ...request, history: true }, { unlisted }).catch((error) => {
      if (isRefusal(error)) return error;
      throw error;
    });
  const first = await attempt(requests[0], false);
  const isOpen = first instanceof Problem && !first.body.record_games;
  const others = isOpen ? await Promise.all(requests.slice(1).map((request) => attempt(request, true))) : [];
  // A list whose first move is legal belongs to that game, and its fault is the one to tell.
  const isMeant = (/** @type {typeof first} */ reply) =>
    !(reply instanceof Problem) || /^\/moves\/[1-9]/.test(reply.body.pointer ?? "");
  const reply = [first, ...others].find(isMeant) ?? first;
  if (reply instanceof Problem) throw reply;
  return unfold(reply, current);
}

/** The requests that the text may be meant for, the likeliest first. @param {App} app @param {Study} current @param {Source} source */
function readings({ games, chosen }, current, { text, name = "", number }) {
  const trimmed = text.trim();
  const named =
    games.find(({ id }) => trimmed.toLowerCase().includes(`[game "${id}"]`))?.id ??
    GAME_BY_EXTENSION[name.toLowerCase().split(".").pop() ?? ""] ??
    Object.entries(RECORD_OPENINGS).find(([, opening]) => opening.test(trimmed))?.[0];
  if (named) {
    // playtak's notation gives no size.
    const sizes = /^P /i.test(trimmed) ? [6, 7, 8] : [];
    const request = { game: named, record: text, record_game: number };
    return [request, ...sizes.map((size) => ({ ...request, rules: { size } }))];
  }
  const { game } = current;
  const own = chosen?.game === game ? chosen.rules : {};
  const loose = (/** @type {object} */ rules) =>
    Object.fromEntries(Object.entries(rules).filter(([option]) => !isDimension(option)));
  const others = games.map(({ id }) => id).filter((id) => id !== game);
  const positions = [
    { game, rules: loose(own), position: trimmed },
    // A board for three cannot be read as one for two.
    ...(current.players.length > 2 ? [{ game, rules: { players: current.players.length }, position: trimmed }] : []),
    ...others.map((other) => ({ game: other, position: trimmed })),
  ];
  const lists = [
    { game, rules: own, moves: trimmed.split(/[\s,;]+/).filter((word) => !/^\d+\.*$/.test(word)) },
    ...[game, ...others].map((id) => ({ game: id, rules: id === game ? own : {}, record: text })),
    ...others.map((other) => ({ game: other, moves: trimmed })),
  ].filter((request) => !("moves" in request) || request.moves.length > 0);
  return /^\d+\.\s/.test(trimmed) ? lists : [...positions, ...lists];
}

/**
 * A record becomes a start and moves, which can be stepped through.
 *
 * @param {State & { history: History }} end @param {Study} current
 */
async function unfold(end, current) {
  const { start, moves, players, tags, result } = end.history;
  const link = await linkAt({ ...end, position: start.position }, current);
  // With people in every seat, the engine does not play on in an unfinished record.
  const seats = moves.length > 0 ? playersOf(end).map(() => /** @type {const} */ ("human")) : link.seats;
  const results = result && result.winner !== end.outcome?.winner ? [{ at: moves.length, ...result }] : [];
  return { ...link, seats, moves, at: moves.length, names: players, tags, results };
}

/** A study that starts at a position, with a person on the side to move. @param {State} state @param {Study} current */
export async function linkAt(state, current) {
  const { game, to_move } = state;
  const options = Object.entries(state.rules);
  const dimensions = Object.fromEntries(options.filter(([option]) => isDimension(option)));
  const usual = await usualStart(game, dimensions);
  // Defaults are left out, so that they go on following the board's size.
  const unusual = options.filter(([option, value]) => usual?.rules[option] !== value);
  const rules = { ...dimensions, ...Object.fromEntries(unusual) };
  const start = unusual.length > 0 ? await usualStart(game, rules) : usual;
  const level = current.players.map(current.seatOf).find((seat) => seat !== "human") ?? "human";
  const seats = playersOf(state).map((player) => (player === to_move ? "human" : level));
  return newLink(game, { rules, position: start?.position === state.position ? undefined : state.position, seats });
}

/** @param {string} game @param {object} rules @returns {Promise<State | null>} */
function usualStart(game, rules) {
  return post("state", { game, rules, legal_moves: false }, { unlisted: true }).catch((error) => {
    if (isRefusal(error)) return null;
    throw error;
  });
}
