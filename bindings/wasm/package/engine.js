// One interface over two ways of calling a route.

/** @import { Engine, EngineOptions } from "./index.js" */
import { abort, throwIfAborted, underAny } from "./client/abort.js";
import { serviceAt } from "./service.js";

/**
 * @typedef {(route: string, body: any, options: { signal: AbortSignal, onProgress?: (progress: any) => void }) => Promise<any>} Call
 * @typedef {{ call: Call, close?: () => void }} Backend
 */

/**
 * @param {EngineOptions | null | undefined} options @param {(language?: string) => Promise<Backend>} startOnDevice
 * @returns {Promise<Engine>}
 */
export async function engineFor(options, startOnDevice) {
  const { url = null, ...settings } = options ?? {};
  /** @type {Backend} */
  const backend = url === null ? await startOnDevice(settings.language) : serviceAt(url, settings);
  const closer = new AbortController();

  /** @param {string} route @param {object | undefined} body @param {Partial<Parameters<Call>[2]>} [options] */
  async function call(route, body, { signal, onProgress } = {}) {
    // An error in the caller's own callback stops the search, and is theirs to see as it is.
    const stopper = new AbortController();
    /** @param {unknown} progress */
    function report(progress) {
      try {
        if (!stopper.signal.aborted) onProgress?.(progress);
      } catch (error) {
        abort(stopper, error);
      }
    }
    return underAny([closer.signal, stopper.signal, signal], async (any) => {
      const reply = await backend.call(route, body, { signal: any, onProgress: onProgress && report });
      throwIfAborted(any);
      return reply;
    });
  }

  return {
    games: (options) => call("games", undefined, options),
    state: (request, options) => call("state", request ?? {}, options),
    validateMove: (request, options) => call("validate-move", request ?? {}, options),
    bestMove: (request, options) => call("best-move", request ?? {}, options),
    review: (request, options) => call("review", request ?? {}, options),
    forcedWin: (request, options) => call("forced-win", request ?? {}, options),
    puzzle: (request, options) => call("puzzle", request ?? {}, options),
    picture: (request, options) => call("picture", request ?? {}, options),
    close() {
      abort(closer, new Error("The engine is closed."));
      backend.close?.();
    },
  };
}
