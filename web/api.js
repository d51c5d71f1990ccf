// Every request that the page makes, and a note of the latest ones.

/** @import { BestMove, GameInfo, Progress, State } from "./types.js" */
import { call } from "./backend.js";
import { Problem } from "./client/problem.js";

/** @typedef {{ route: string, body: object, status?: number, reply?: unknown }} Exchange */
/**
 * @typedef {object} PostOptions
 * @property {AbortSignal} [signal]
 * @property {(progress: any) => void} [onProgress]
 * @property {boolean} [unlisted] Keeps a background request out of `exchanges`.
 */

/** The last request to each route, the latest at the end. @type {Map<string, Exchange>} */
export const exchanges = new Map();

/** @returns {Promise<{ games: GameInfo[], limits: { max_body_bytes: number } }>} */
export const listGames = () => call("games", undefined, {});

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
    const reply = await call(route, body, { signal, onProgress: report });
    signal?.throwIfAborted();
    Object.assign(exchange, { status: 200, reply });
    return reply;
  } catch (error) {
    if (signal?.aborted && exchanges.get(route) === exchange) exchanges.delete(route);
    if (error instanceof Problem) Object.assign(exchange, { status: error.status, reply: error.body });
    throw error;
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

/** A fault in the input that the page found itself. @param {string} detail */
export const refusal = (detail) => new Problem({ status: 422, detail });
