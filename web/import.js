// Turns pasted text and game files into a setup. The service does the reading.

/** @import { ReviewReply, Setup, State } from "./types.js" */
import { Problem, post } from "./api.js";
import { isDimension, newSetup, playersOf, requestAt } from "./setup.js";

/** How each game's files begin, which no position does. */
const RECORD_OPENINGS = { tak: /^(\[\w+\s+"|\{|\d+\.\s)/, gomoku: /^piskvorky/i, tron: /^\d+ +\d+ *\r?\n/ };
/** @type {Record<string, string | undefined>} */
const GAME_BY_EXTENSION = { ptn: "tak", psq: "gomoku" };

/** @param {string} text */
const gameOfRecord = (text) => Object.entries(RECORD_OPENINGS).find(([, opening]) => opening.test(text.trim()))?.[0];

/** @param {string} text @param {Setup} current @param {AbortSignal} signal */
export async function fromText(text, current, signal) {
  const game = gameOfRecord(text);
  if (game) return fromRecord(game, text, current, signal);
  const rules = Object.fromEntries(Object.entries(current.rules).filter(([option]) => !isDimension(option)));
  return newSetup(current.game, { rules, position: text.trim(), seats: current.seats });
}

/** @param {File} file @param {Setup} current @param {AbortSignal} signal */
export async function fromFile(file, current, signal) {
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  const game = GAME_BY_EXTENSION[file.name.toLowerCase().split(".").pop() ?? ""];
  return game ? fromRecord(game, text, current, signal) : fromText(text, current, signal);
}

/** Game files are mostly ASCII, so a zero byte gives away UTF-16 that has no mark. @param {Uint8Array} bytes */
function decode(bytes) {
  if (bytes[0] === 0xff || bytes[1] === 0) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe || bytes[0] === 0) return new TextDecoder("utf-16be").decode(bytes);
  return new TextDecoder().decode(bytes);
}

/**
 * Unfolds a record into a start and moves, which can be stepped through and are short enough for an address.
 *
 * @param {string} game @param {string} record @param {Setup} current @param {AbortSignal} signal
 */
async function fromRecord(game, record, current, signal) {
  /** @type {State} */
  const end = await post("state", { game, record }, { signal });
  const rules = await chosenRules(end, signal);
  const moves = await movesOf(game, record, signal);
  if (moves.length > 0) {
    // With people in every seat, the engine does not play on in an unfinished record.
    const seats = playersOf(end).map(() => /** @type {const} */ ("human"));
    const setup = newSetup(game, { rules, position: record.match(/\[TPS\s+"([^"]+)"/i)?.[1], moves, seats });
    const replayed = await post("state", requestAt(setup, setup.ply), { signal, unlisted: true }).catch(ifRefused);
    if (replayed?.position === end.position) return setup;
  }
  return newSetup(game, { rules, position: end.position, seats: game === current.game ? current.seats : [] });
}

/** Leaves out the defaults, so that they go on following the board's size. @param {State} state @param {AbortSignal} signal */
async function chosenRules({ game, rules }, signal) {
  const options = Object.entries(rules);
  const dimensions = Object.fromEntries(options.filter(([option]) => isDimension(option)));
  /** @type {State | null} */
  const usual = await post("state", { game, rules: dimensions }, { signal, unlisted: true }).catch(ifRefused);
  return { ...dimensions, ...Object.fromEntries(options.filter(([option, value]) => usual?.rules[option] !== value)) };
}

/** The briefest review lists a record's moves. @param {string} game @param {string} record @param {AbortSignal} signal */
async function movesOf(game, record, signal) {
  /** @type {ReviewReply | null} */
  const review = await post("review", { game, record, time_ms: 1 }, { signal, unlisted: true }).catch(ifRefused);
  return review?.moves.map(({ move }) => move) ?? [];
}

/** @param {unknown} error */
function ifRefused(error) {
  if (error instanceof Problem && error.status === 422) return null;
  throw error;
}
