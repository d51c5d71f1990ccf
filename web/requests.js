// The requests that a game is made of.

/** @import { BestMove, Played, Progress, Setup, State, Validation } from "./types.js" */
import { Problem, post } from "./api.js";
import { requestAt } from "./setup.js";

/**
 * The position that a setup shows. Its last move is sent apart, to learn which cells that touched.
 *
 * @param {Setup} setup @param {AbortSignal} signal
 * @returns {Promise<{ state: State, last: Played | null }>}
 */
export async function load(setup, signal) {
  const { ply, moves } = setup;
  if (ply === 0) return { state: await post("state", requestAt(setup, 0), { signal }), last: null };
  /** @type {Validation} */
  const reply = await post("validate-move", { ...requestAt(setup, ply - 1), move: moves[ply - 1] }, { signal });
  if (!reply.valid) throw new Problem({ status: 422, detail: `Move ${ply} is not legal. ${reply.reason.message}` });
  return { state: reply.state, last: reply };
}

/** @param {State} state @param {string} move @param {AbortSignal} signal @returns {Promise<Validation>} */
export const validate = (state, move, signal) => post("validate-move", { ...state.resume, move }, { signal });

/**
 * @param {State} state
 * @param {{ time_ms: number, level?: number, alternatives?: number, threads?: number }} limits
 * @param {{ signal: AbortSignal, onProgress: (progress: Progress) => void, unlisted?: boolean }} options
 * @returns {Promise<BestMove>}
 */
export const search = (state, limits, options) => post("best-move", { ...state.resume, ...limits }, options);

/**
 * How many of the latest moves are still secret. In simultaneous Tron they wait at the end of the
 * position, after the rows and the player to move.
 *
 * @param {State} state
 */
export const secretMoves = (state) => (state.rules.simultaneous ? state.position.split(/[ ,]/).slice(2).length : 0);
