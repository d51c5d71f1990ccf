// What the browser keeps for the page. It may forbid that or find it full, and the page works without it.

/** @typedef {"localStorage" | "sessionStorage"} Area */

const PREFIX = "bestmove:";

/** @param {string} key @param {Area} area @returns {any} Null if there is nothing to read. */
export function read(key, area = "localStorage") {
  try {
    return JSON.parse(window[area].getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Returns the reason if it fails. The old value then stays.
 *
 * @param {string} key @param {unknown} value @param {Area} area
 * @returns {"full" | "refused" | null}
 */
export function write(key, value, area = "localStorage") {
  try {
    window[area].setItem(PREFIX + key, JSON.stringify(value));
    return null;
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
  }
}

/** @param {string} key */
export const erase = (key) => localStorage.removeItem(PREFIX + key);

/** What follows `start` in each key that begins so. @param {string} start */
export function keysAfter(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length + start.length));
  } catch {
    return [];
  }
}

/** Settings that could not be written. They last as long as the page. @type {Map<string, unknown>} */
const unwritten = new Map();

/** Read afresh each time, since another tab may have changed it. @param {string} name @returns {any} */
export const setting = (name) => unwritten.get(name) ?? read(name);

/** @param {string} name @param {unknown} value */
export function changeSetting(name, value) {
  if (write(name, value)) unwritten.set(name, value);
  else unwritten.delete(name);
}
