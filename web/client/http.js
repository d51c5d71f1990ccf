// Calls the service over HTTP.

import { throwIfAborted, underAny } from "./abort.js";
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

  /** @param {string} name @param {any} data */
  function hear(name, data) {
    heard();
    if (name === "progress") onProgress?.(data);
    if (name === "error") throw new Problem(data);
    return name === "result" ? data : undefined;
  }

  /** @param {AbortSignal} either */
  async function exchange(either) {
    const response = await fetch(url, {
      method: body ? "POST" : "GET",
      headers: {
        ...(body && { "Content-Type": "application/json" }),
        ...(onProgress && { Accept: "text/event-stream" }),
        ...headers,
      },
      body: JSON.stringify(body),
      signal: either,
    });
    heard();
    if (!response.ok) throw await problemOf(response);
    if (!response.headers.get("Content-Type")?.startsWith("text/event-stream")) return response.json();
    const result = await readEvents(response, hear);
    if (!result) throw new Problem({ status: 0, detail: "The reply was cut off." });
    return result;
  }

  heard();
  try {
    return await underAny([signal, watchdog.signal], exchange);
  } catch (error) {
    throwIfAborted(signal);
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
  // A proxy in front of the service may answer with a page of its own, or with JSON of another shape.
  const sent = await response.json().catch(() => null);
  const { code, detail, ...rest } = typeof sent === "object" && !Array.isArray(sent) ? (sent ?? {}) : {};
  const problem = {
    ...rest,
    status: response.status,
    ...(typeof code === "string" && { code }),
    detail: typeof detail === "string" ? detail : `The server answered with status ${response.status}.`,
  };
  return new Problem(problem, response.headers.get("Retry-After"));
}
