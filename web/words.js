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
