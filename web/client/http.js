// Calls the service over HTTP.

import { readEvents } from "./event-stream.js";
import { Problem } from "./problem.js";

/**
 * @typedef {object} CallOptions
 * @property {AbortSignal} [signal]
 * @property {(progress: any) => void} [onProgress] Asks for an event stream.
 * @property {Record<string, string>} [headers]
 * @property {number} [silenceMs] How long the service may send nothing.
 */

/**
 * Posts a body, or gets the route if there is none.
 *
 * @param {string} url @param {object | undefined} body @param {CallOptions} options
 * @returns {Promise<any>}
 */
export async function callHttp(url, body, { signal, onProgress, headers, silenceMs }) {
  const watchdog = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const heard = () => {
    clearTimeout(timer);
    if (silenceMs) timer = setTimeout(() => watchdog.abort(), silenceMs);
  };
  heard();
  try {
    const response = await fetch(url, {
      method: body ? "POST" : "GET",
      headers: {
        ...(body && { "Content-Type": "application/json" }),
        ...(onProgress && { Accept: "text/event-stream" }),
        ...headers,
      },
      body: JSON.stringify(body),
      signal: signal ? AbortSignal.any([signal, watchdog.signal]) : watchdog.signal,
    });
    heard();
    if (!response.ok) throw await problemOf(response);
    if (!response.body || !response.headers.get("Content-Type")?.startsWith("text/event-stream")) {
      return await response.json();
    }
    for await (const { name, data } of readEvents(response.body)) {
      heard();
      if (name === "progress") onProgress?.(data);
      if (name === "result") return data;
      if (name === "error") throw new Problem(data);
    }
    throw new Problem({ status: 0, detail: "The reply was cut off." });
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof Problem) throw error;
    const detail = watchdog.signal.aborted
      ? `It sent nothing for ${Number(silenceMs) / 1000} s.`
      : "Check that it is running, and that you are online.";
    throw Object.assign(new Problem({ status: 0, detail }), { cause: error });
  } finally {
    clearTimeout(timer);
  }
}

/** @param {Response} response */
async function problemOf(response) {
  // A proxy in front of the service may answer with a page of its own.
  const problem = await response.json().catch(() => ({}));
  const fallback = { status: response.status, detail: `The server answered with status ${response.status}.` };
  return new Problem({ ...fallback, ...problem }, response.headers.get("Retry-After"));
}
