// Turns pasted text and game files into a setup. The service does the reading.

/** @import { Setup, State } from "./types.js" */
import { Problem, post } from "./api.js";
import { isDimension, newSetup, playersOf } from "./setup.js";

/** How each game's files begin, which no position does. */
const RECORD_OPENINGS = {
  gomoku: /^(piskvorky|\(\s*;|<|\[.*\[GameType )/is,
  tak: /^(\[\w+\s+"|\{|\d+\.\s|P [A-H]\d)/,
  tron: /^\d+ +\d+ *\r?\n/,
};
/** @type {Record<string, string | undefined>} */
const GAME_BY_EXTENSION = { ptn: "tak", psq: "gomoku", sgf: "gomoku" };

/** @param {string} text */
const gameOfRecord = (text) =>
  text.match(/^\s*\[Game "([a-z]+)"\]/)?.[1] ??
  Object.entries(RECORD_OPENINGS).find(([, opening]) => opening.test(text.trim()))?.[0];

/** @param {string} text @param {Setup} current @param {AbortSignal} signal */
export async function fromText(text, current, signal) {
  const game = gameOfRecord(text);
  if (game) return fromRecord(game, text, current, signal);
  const rules = Object.fromEntries(Object.entries(current.rules).filter(([option]) => !isDimension(option)));
  return newSetup(current.game, { rules, position: text.trim(), seats: current.seats });
}

/** @param {File} file @param {Setup} current @param {AbortSignal} signal */
export async function fromFile(file, current, signal) {
  const text = await textOf(file);
  const game = GAME_BY_EXTENSION[file.name.toLowerCase().split(".").pop() ?? ""];
  return game ? fromRecord(game, text, current, signal) : fromText(text, current, signal);
}

/** Unlike `file.text()`, a reader heeds the byte order mark of UTF-16. @param {File} file @returns {Promise<string>} */
function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/**
 * Unfolds a record into a start and moves, which can be stepped through and are short enough for an address.
 *
 * @param {string} game @param {string} record @param {Setup} current @param {AbortSignal} signal
 */
async function fromRecord(game, record, current, signal) {
  /** @type {State & { history: { start: { position: string }, moves: string[] } }} */
  const end = await post("state", { game, record, history: true }, { signal });
  const { start, moves } = end.history;
  const rules = await chosenRules(end, signal);
  /** @type {State | null} */
  const usual = await post("state", { game, rules }, { signal, unlisted: true }).catch(ifRefused);
  const position = usual?.position === start.position ? undefined : start.position;
  if (moves.length === 0) return newSetup(game, { rules, position, seats: game === current.game ? current.seats : [] });
  // With people in every seat, the engine does not play on in an unfinished record.
  return newSetup(game, { rules, position, moves, seats: playersOf(end).map(() => /** @type {const} */ ("human")) });
}

/** Leaves out the defaults, so that they go on following the board's size. @param {State} state @param {AbortSignal} signal */
async function chosenRules({ game, rules }, signal) {
  const options = Object.entries(rules);
  const dimensions = Object.fromEntries(options.filter(([option]) => isDimension(option)));
  /** @type {State | null} */
  const usual = await post("state", { game, rules: dimensions }, { signal, unlisted: true }).catch(ifRefused);
  return { ...dimensions, ...Object.fromEntries(options.filter(([option, value]) => usual?.rules[option] !== value)) };
}

/** @param {unknown} error */
function ifRefused(error) {
  if (error instanceof Problem && error.status === 422) return null;
  throw error;
}
