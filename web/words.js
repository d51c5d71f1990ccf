// Puts the API's codes and numbers into words.

/** @import { Score } from "./types.js" */

/** @param {string} code */
export const spaced = (code) => code.replaceAll("_", " ");

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} fraction */
export const percent = (fraction) => `${Math.round(fraction * 100)}%`;

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {Score} score */
export function scoreText({ expected, proven, plies }) {
  if (!proven) return percent(expected);
  return plies ? `${proven} in ${plies}` : `proven ${proven}`;
}

/** @param {string} name */
export const optionName = (name) => spaced(name).replace(/^(.*)(\d)$/, "player $2’s $1");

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
