// One interface over two ways of calling a route.

/** @import { Engine, EngineOptions } from "./index.js" */
/** @import { Call, Platform } from "./workers.js" */
import { callHttp } from "./client/http.js";
import { Workers } from "./workers.js";

/** @param {Platform} platform @param {EngineOptions} options @returns {Promise<Engine>} */
export async function engineOn(platform, { url, apiKey, language }) {
  const closer = new AbortController();
  const headers = {
    ...(apiKey && { Authorization: `Bearer ${apiKey}` }),
    ...(language && { "Accept-Language": language }),
  };
  const workers = url === undefined ? await Workers.start(platform, language ?? platform.language) : null;
  /** @type {Call} */
  const send = workers
    ? (...call) => workers.call(...call)
    : (route, body, options) => callHttp(`${String(url).replace(/\/*$/, "/")}${route}`, body, { ...options, headers });

  /** @param {string} route @param {object | undefined} body @param {Partial<Parameters<Call>[2]>} [options] */
  async function call(route, body, { signal, onProgress } = {}) {
    // An error in the caller's own callback stops the search, and is theirs to see as it is.
    const stopper = new AbortController();
    /** @param {unknown} progress */
    function report(progress) {
      try {
        onProgress?.(progress);
      } catch (error) {
        stopper.abort(error);
      }
    }
    const any = AbortSignal.any([closer.signal, stopper.signal, ...(signal ? [signal] : [])]);
    const reply = await send(route, body, { signal: any, onProgress: onProgress && report });
    any.throwIfAborted();
    return reply;
  }

  return {
    games: (options) => call("games", undefined, options),
    state: (request, options) => call("state", request ?? {}, options),
    validateMove: (request, options) => call("validate-move", request ?? {}, options),
    bestMove: (request, options) => call("best-move", request ?? {}, options),
    review: (request, options) => call("review", request ?? {}, options),
    forcedWin: (request, options) => call("forced-win", request ?? {}, options),
    puzzle: (request, options) => call("puzzle", request ?? {}, options),
    close() {
      closer.abort(new Error("The engine is closed."));
      workers?.close();
    },
  };
}
