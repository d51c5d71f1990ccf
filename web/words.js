// Puts the API's codes and numbers into words.

/** @import { Problem } from "./client/problem.js" */
/** @import { Score } from "./types.js" */
import { language, t } from "./language.js";

/** @param {string} code */
export const spaced = (code) => code.replaceAll("_", " ");

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} fraction */
export const percent = (fraction) => fraction.toLocaleString(language, { style: "percent" });

/** @param {string[]} items @param {"conjunction" | "disjunction"} type */
export const listed = (items, type = "conjunction") => new Intl.ListFormat(language, { type }).format(items);

/** The winner's own moves in so many plies, as the API's explanations count them. @param {number} plies @param {unknown[]} players */
export const movesIn = (plies, players) => Math.ceil(plies / players.length);

/** @param {Score} score @param {unknown[]} players */
export function scoreText({ expected, proven, plies }, players) {
  if (!proven) return percent(expected);
  if (!plies) return t(`proven-${proven}`);
  return t(`${proven}-in`, { moves: movesIn(plies, players) });
}

/** The service gives the reason against a move in the page's language, and its other refusals in English. @param {Problem} problem */
export const refusalText = ({ message, body }) => (language !== "en" && body.reason?.message) || sentence(message);

/** @param {string} name */
const optionName = (name) => spaced(name).replace(/^(.*)(\d)$/, "player $2’s $1");

/**
 * The service writes for programmers. This leaves out the field's name and what to send, and keeps quoted text as it is.
 *
 * @param {string} detail
 */
export function sentence(detail) {
  const text = detail
    .replace(/^(position|board|record|rules|moves|export|result): /, "")
    .replace(/(;|,? or| If that is wrong,) send [^;]*$/, "")
    .replace(/"(?:[^"\\]|\\.)*"|“.*?”|`?(?:rules\.)?\b([a-z]+(?:_[a-z]+)*[12]?)\b`?/g, (match, name) =>
      name && /[_.`]|stones\d/.test(match) ? optionName(name) : match,
    );
  // A cell's name keeps its case.
  const opened = /^[a-z]+\d/.test(text) ? text : capitalised(text);
  return /[.。]$/.test(opened) ? opened : `${opened}.`;
}
