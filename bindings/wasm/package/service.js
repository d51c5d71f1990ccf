// Calls a service, and gives up on one that stays silent.

/** @import { EngineOptions } from "./index.js" */
import { callHttp } from "./client/http.js";
import { SEARCHES } from "./routes.js";

const TIMEOUT_MS = 10_000;
/** The service's default limit on a search. */
const LONGEST_SEARCH_MS = 30_000;
/** A longer timer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** @param {string | URL} url @param {EngineOptions} options */
export function serviceAt(url, { apiKey, language, timeoutMs }) {
  const base = String(url).replace(/\/*$/, "/");
  const headers = {
    ...(apiKey && { Authorization: `Bearer ${apiKey}` }),
    ...(language && { "Accept-Language": language }),
  };
  return {
    /** @param {string} route @param {any} body @param {{ signal: AbortSignal, onProgress?: (progress: any) => void }} options */
    call(route, body, { signal, onProgress }) {
      const isSearch = SEARCHES.includes(route);
      // A service may allow such a search an hour, so only a stream's heartbeat can tell it from silence.
      const isOpenEnded = isSearch && !body.time_ms && Boolean(body.depth || body.nodes || body.clock);
      const usualMs = isOpenEnded ? LONGEST_SEARCH_MS : route === "review" ? 10_000 : 1000;
      const searchMs = isSearch ? Number(body.time_ms) || usualMs : 0;
      const silenceMs = Math.min(searchMs + (timeoutMs ?? TIMEOUT_MS), LONGEST_TIMER_MS);
      const listener = onProgress ?? (isOpenEnded ? () => {} : undefined);
      return callHttp(base + route, body, { signal, onProgress: listener, headers, silenceMs });
    },
  };
}
