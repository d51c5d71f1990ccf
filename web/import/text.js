// Turns pasted text and game files into a link. The service does the reading.

/** @import { App } from "../app.js" */
/** @import { Study } from "../study/study.js" */
/** @import { History, Link, Rules, State } from "../types.js" */
import { isRefusal, post } from "../api.js";
import { Problem } from "../client/problem.js";
import { fromFragment } from "../link.js";
import { isDimension } from "../state.js";
import { unfold } from "./history.js";

/** How each game's files begin, which no position does. */
const RECORD_OPENINGS = {
  gomoku: /^(piskvorky|\(\s*;|<|\[.*\[GameType |\S*\bgomocalc\.com\/)/is,
  tak: /^(\[\w+\s*"|\[?\s*\{|P [A-H]\d|\S*\bptn\.ninja\/)/i,
  tron: /^\d+ +\d+ *[\r\n]/,
};
/** @type {Record<string, string | undefined>} */
const GAME_BY_EXTENSION = { ptn: "tak", psq: "gomoku", sgf: "gomoku" };
const LARGER_TAK_SIZES = [6, 7, 8];

/**
 * @typedef {{ game: string, rules?: Rules, position?: string, record?: string, moves?: string | string[] }} Reading
 * @typedef {State & { history: History }} Opened
 *
 * @typedef {object} Source
 * @property {string} text
 * @property {string} [name] Its file's.
 * @property {number} [number] Which of its games.
 * @property {Reading} [reading] How the user has said that it is to be read.
 *
 * @typedef {{ ask: "number", count: number } | { ask: "size" | "variant", readings: Reading[] }} Question
 */

/** Resolves to a question where the text leaves something open. @param {App} app @param {Study} current @param {Source} source @returns {Promise<Link | Question>} */
export async function importText(app, current, source) {
  const fragment = source.text.trim().match(/^(?:\w+:\/\/\S*?)?(#(?:\S*&)?game=\S*)$/)?.[1];
  if (fragment) return fromFragment(fragment);
  const all = source.reading ? [source.reading] : readings(app, current, source);
  const first = await attempt(all[0], false);
  if (first instanceof Problem && first.body.record_games) return { ask: "number", count: first.body.record_games };
  const replies = [
    first,
    ...(first instanceof Problem ? await Promise.all(all.slice(1).map((other) => attempt(other))) : []),
  ];
  // A list whose first move is legal belongs to that game, and its fault is the one to tell.
  const isMeant = (/** @type {Opened | Problem} */ reply) =>
    !(reply instanceof Problem) || /^\/moves\/[1-9]/.test(reply.body.pointer ?? "");
  const meant = Math.max(replies.findIndex(isMeant), 0);
  const [reading, reply] = [all[meant], replies[meant]];

  if (reply instanceof Problem || reply.game !== current.game) {
    const larger = await onLargerTakBoards(all, replies);
    const rival = all.filter(({ game }, index) => game !== "tak" && !(replies[index] instanceof Problem)).slice(0, 1);
    if (larger.length > 0) return { ask: "size", readings: [...larger, ...rival] };
  }
  if (reply instanceof Problem) throw reply;
  if (!reply.history.assumed_rules.includes("variant")) return unfold(reply, current);
  const variants = app.games
    .find(({ id }) => id === reply.game)
    ?.options.find(({ name }) => name === "variant")?.values;
  const others = await thoseThatOpen(
    (variants ?? []).map((variant) => ({ ...reading, rules: { ...reading.rules, variant } })),
  );
  return others.length > 1 ? { ask: "variant", readings: others } : unfold(reply, current);
}

/** @param {Reading} reading @returns {Promise<Opened | Problem>} */
function attempt(reading, unlisted = true) {
  return post("state", { ...reading, history: true }, { unlisted }).catch((error) => {
    if (isRefusal(error)) return error;
    throw error;
  });
}

/** @param {Reading[]} readings */
async function thoseThatOpen(readings) {
  const replies = await Promise.all(readings.map((reading) => attempt(reading)));
  return readings.filter((_, index) => !(replies[index] instanceof Problem));
}

/**
 * A list of Tak moves gives no size, and nor do some files. These are the boards that hold one that 5x5 does not.
 *
 * @param {Reading[]} readings @param {(Opened | Problem)[]} replies
 */
function onLargerTakBoards(readings, replies) {
  const reading = readings.find(({ game, moves }, index) => {
    const reply = replies[index];
    return (
      game === "tak" && reply instanceof Problem && reply.body.reason && (moves || reply.message.includes("no size"))
    );
  });
  return thoseThatOpen(
    reading ? LARGER_TAK_SIZES.map((size) => ({ ...reading, rules: { ...reading.rules, size } })) : [],
  );
}

/** The requests that the text may be meant for, the likeliest first. @param {App} app @param {Study} current @param {Source} source @returns {(Reading & { record_game?: number })[]} */
function readings({ games, chosen }, current, { text, name = "", number }) {
  const trimmed = text.trim();
  const named =
    games.find(({ id }) => trimmed.toLowerCase().includes(`[game "${id}"]`))?.id ??
    GAME_BY_EXTENSION[name.toLowerCase().split(".").pop() ?? ""] ??
    Object.entries(RECORD_OPENINGS).find(([, opening]) => opening.test(trimmed))?.[0];
  if (named) return [{ game: named, record: text, record_game: number }];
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
  const words = trimmed.split(/[\s,;]+/).filter((word) => !/^\d+\.*$/.test(word));
  // These go before Gomoku's records, which would read each such move as two stones.
  const fromTo = words.every((word) => /^([a-z]\d){2}$/i.test(word)) ? others : [];
  const lists = [
    ...[game, ...fromTo].map((id) => ({ game: id, rules: id === game ? own : {}, moves: words })),
    ...[game, ...others].map((id) => ({ game: id, rules: id === game ? own : {}, record: text })),
    ...others.map((other) => ({ game: other, moves: trimmed })),
  ].filter((request) => !("moves" in request) || request.moves.length > 0);
  return /^\d+\.\s/.test(trimmed) ? lists : [...positions, ...lists];
}
