// Every request that the page makes, and a note of the latest ones.

/** @import { CallOptions } from "./client/http.js" */
/** @import { BestMove, GameInfo, Progress, State } from "./types.js" */
import { call } from "./backend.js";
import { Problem } from "./client/problem.js";
import { pause } from "./task.js";

/** @typedef {{ route: string, body: object, status?: number, reply?: unknown }} Exchange */
/**
 * @typedef {object} PostOptions
 * @property {AbortSignal} [signal]
 * @property {(progress: any) => void} [onProgress]
 * @property {boolean} [unlisted] Keeps a background request out of `exchanges`.
 */

const MOST_RETRIES = 4;
/** A longer wait is the user's to decide on. */
const MOST_WAIT_S = 10;

/** How many requests wait to try a busy service again, and whom to tell of a change. */
export const retries = { waiting: 0, onChange() {} };

/** The last request to each route, the latest at the end. @type {Map<string, Exchange>} */
export const exchanges = new Map();

/** @returns {Promise<{ games: GameInfo[], limits: { max_body_bytes: number } }>} */
export const listGames = () => callPatiently("games", undefined, {});

/**
 * Once `signal` is aborted this throws, even if the reply is already here, so a caller never sees a reply for a
 * position that it has left.
 *
 * @param {string} route @param {object} body @param {PostOptions} [options]
 * @returns {Promise<any>}
 */
export async function post(route, body, { signal, onProgress, unlisted } = {}) {
  /** @type {Exchange} */
  const exchange = { route, body };
  if (!unlisted) {
    exchanges.delete(route);
    exchanges.set(route, exchange);
  }
  try {
    const report = onProgress && ((/** @type {unknown} */ progress) => signal?.aborted || onProgress(progress));
    const reply = await callPatiently(route, body, { signal, onProgress: report });
    signal?.throwIfAborted();
    Object.assign(exchange, { status: 200, reply });
    return reply;
  } catch (error) {
    if (signal?.aborted && exchanges.get(route) === exchange) exchanges.delete(route);
    if (error instanceof Problem) Object.assign(exchange, { status: error.status, reply: error.body });
    throw error;
  }
}

/** @param {string} route @param {object | undefined} body @param {CallOptions} options */
async function callPatiently(route, body, options) {
  for (let tries = 1; ; tries++) {
    try {
      return await call(route, body, options);
    } catch (error) {
      if (!isOverload(error) || tries > MOST_RETRIES || Number(error.retryAfter) > MOST_WAIT_S) throw error;
      retries.waiting++;
      retries.onChange();
      await pause(1000 * Math.max(Number(error.retryAfter), tries), options.signal).finally(() => {
        retries.waiting--;
        retries.onChange();
      });
    }
  }
}

/**
 * The page picks the seed, so that the request shown gives the same move again. It always asks for a stream, whose
 * heartbeat tells a long search from a service that hangs.
 *
 * @param {State} state
 * @param {object} limits
 * @param {Omit<PostOptions, "onProgress"> & { onProgress?: (progress: Progress) => void }} options
 * @returns {Promise<BestMove>}
 */
export function search(state, limits, options) {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  return post("best-move", { ...state.resume, ...limits, seed }, { onProgress() {}, ...options });
}

/** Whether the request itself was at fault. @param {unknown} error @returns {error is Problem} */
export const isRefusal = (error) => error instanceof Problem && error.status === 422;

/** @param {unknown} error @returns {error is Problem} */
export const isOverload = (error) => error instanceof Problem && [429, 503].includes(error.status);

/** A fault in the input that the page found itself. @param {string} detail */
export const refusal = (detail) => new Problem({ status: 422, detail });
