// The tab's session storage. A browser may forbid it or find it full, and the page works without it.

/** @param {string} key @returns {any} */
export function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(`bestmove:${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    // Removed first, so that a failed write leaves nothing stale.
    sessionStorage.removeItem(`bestmove:${key}`);
    sessionStorage.setItem(`bestmove:${key}`, JSON.stringify(value));
  } catch {}
}
