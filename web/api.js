// Every call to the service. Routes are relative, so the page works under any path prefix.

/** @import { GameInfo } from "./types.js" */
import { readEvents } from "./event-stream.js";

/** @typedef {{ route: string, body: object, streamed: boolean, status?: number, reply?: unknown }} Exchange */

/** The last request to each route, the latest at the end. @type {Map<string, Exchange>} */
export const exchanges = new Map();

/** A request that failed. Its `status` is 0 if no answer came. */
export class Problem extends Error {
  /**
   * @param {{ status: number, detail: string }} problem
   * @param {string | null} [retryAfter]
   */
  constructor(problem, retryAfter) {
    super(problem.detail);
    this.status = problem.status;
    this.body = problem;
    this.retryAfter = Number(retryAfter) || null;
  }
}

const KEY_ITEM = "bestmove-api-key";
let apiKey = withStorage((storage) => storage.getItem(KEY_ITEM));

/** @template T @param {(storage: Storage) => T} use */
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    // A browser may forbid storage. The key then lasts until the next reload.
    return null;
  }
}

export const hasKey = () => Boolean(apiKey);

/** @param {string} key */
export function setKey(key) {
  apiKey = key;
  withStorage((storage) => storage.setItem(KEY_ITEM, key));
}

/** @returns {Promise<GameInfo[]>} */
export async function listGames() {
  return (await (await send("games", {})).json()).games;
}

/**
 * Posts a request. Once `signal` is aborted it throws, even if the reply is already here, so a
 * caller never sees a reply for a position that it has left.
 *
 * @param {string} route
 * @param {object} body
 * @param {object} options
 * @param {AbortSignal} options.signal
 * @param {(progress: any) => void} [options.onProgress] Asks for an event stream.
 * @param {boolean} [options.unlisted] Keeps a background request out of `exchanges`.
 * @returns {Promise<any>}
 */
export async function post(route, body, { signal, onProgress, unlisted }) {
  /** @type {Exchange} */
  const exchange = { route, body, streamed: Boolean(onProgress) };
  if (!unlisted) {
    exchanges.delete(route);
    exchanges.set(route, exchange);
  }
  const headers = new Headers({ "Content-Type": "application/json" });
  if (onProgress) headers.set("Accept", "text/event-stream");
  if (apiKey) headers.set("Authorization", `Bearer ${apiKey}`);
  try {
    const response = await send(route, { method: "POST", headers, body: JSON.stringify(body), signal });
    const reply = await read(response, (progress) => signal.aborted || onProgress?.(progress));
    signal.throwIfAborted();
    Object.assign(exchange, { status: response.status, reply });
    return reply;
  } catch (error) {
    if (signal.aborted && exchanges.get(route) === exchange) exchanges.delete(route);
    signal.throwIfAborted();
    const problem = error instanceof Problem ? error : new Problem({ status: 0, detail: "The reply was cut off." });
    Object.assign(exchange, { status: problem.status, reply: problem.body });
    throw problem;
  }
}

/** @param {string} route @param {RequestInit} request */
async function send(route, request) {
  const response = await fetch(route, request).catch(() => {
    throw new Problem({ status: 0, detail: "Check that it is running, and that you are online." });
  });
  if (response.ok) return response;
  // A proxy in front of the service may answer with a page of its own.
  const problem = await response.json().catch(() => ({}));
  const fallback = { status: response.status, detail: `The server answered with status ${response.status}.` };
  throw new Problem({ ...fallback, ...problem }, response.headers.get("Retry-After"));
}

/** @param {Response} response @param {(progress: unknown) => void} onProgress */
async function read(response, onProgress) {
  if (!response.body || !response.headers.get("Content-Type")?.startsWith("text/event-stream")) return response.json();
  for await (const { name, data } of readEvents(response.body)) {
    if (name === "progress") onProgress(data);
    if (name === "result") return data;
    if (name === "error") throw new Problem(data);
  }
  throw new Error("The stream ended without a result.");
}
