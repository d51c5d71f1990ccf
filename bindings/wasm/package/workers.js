// Runs calls in workers, and gives them the weights that they ask for.

/** @import { Call } from "./engine.js" */
/** @import { Question, Thread } from "./runner.js" */
import { MODULE, WEIGHTS } from "./assets.js";
import { Problem } from "./client/problem.js";
import { Pool } from "./pool.js";
import { SEARCHES } from "./routes.js";
import { Semaphore } from "./semaphore.js";

/**
 * @typedef {object} Platform
 * @property {string} language
 * @property {number} cores
 * @property {(url: URL) => Promise<Uint8Array<ArrayBuffer>>} read
 * @property {() => Promise<Thread>} spawn
 */

const MOST_SEARCHES = 4;

export class Workers {
  #platform;
  /** @type {WebAssembly.Module | undefined} */
  #module;
  #language;
  #pool;
  /** Kept, since each new worker needs them again. @type {Map<string, Promise<Uint8Array>>} */
  #weights = new Map();
  #searches;
  /** Questions about the rules never wait for a search. */
  #queries = new Semaphore(1);

  /** @param {Platform} platform @param {string} language */
  constructor(platform, language) {
    this.#platform = platform;
    this.#language = language;
    this.#pool = new Pool(() => platform.spawn().catch((error) => Promise.reject(crash(error.message))));
    this.#searches = new Semaphore(Math.min(Math.max(platform.cores, 2), MOST_SEARCHES));
  }

  /** @param {Platform} platform @param {string} [language] */
  static async start(platform, language) {
    const workers = new Workers(platform, language ?? platform.language);
    // The first worker loads while the module does.
    const loading = workers.#pool.grow();
    try {
      workers.#module = await WebAssembly.compile(await read(platform, MODULE));
      await loading;
      await workers.call("games", undefined, { signal: new AbortController().signal });
    } catch (error) {
      workers.close();
      throw error;
    }
    return workers;
  }

  /** @type {Call} */
  async call(route, body, { signal, onProgress }) {
    const question = {
      module: this.#module,
      route,
      body: JSON.stringify(body ?? {}),
      language: this.#language,
      streams: Boolean(onProgress),
    };
    const places = SEARCHES.includes(route) ? this.#searches : this.#queries;
    await places.acquire(signal);
    try {
      signal.throwIfAborted();
      const { reply, problem } = await this.#run(question, signal, onProgress);
      if (problem) throw new Problem(JSON.parse(problem));
      return JSON.parse(reply ?? "");
    } finally {
      places.release();
    }
  }

  close() {
    this.#pool.close();
  }

  /** @param {Question} question @param {AbortSignal} signal @param {(progress: unknown) => void} [onProgress] */
  async #run(question, signal, onProgress) {
    const taking = this.#pool.take();
    const report = (/** @type {unknown} */ progress) => signal.aborted || onProgress?.(progress);
    try {
      const runner = await unlessAborted(taking, signal);
      runner.thread.keepAlive?.(true);
      let answer = await unlessAborted(runner.ask(question, report), signal);
      while (answer.missing) {
        const weights = await unlessAborted(this.#weightsOf(answer.missing), signal);
        answer = await unlessAborted(runner.ask({ ...question, weights }, report), signal);
      }
      if (answer.crash) throw crash(answer.crash);
      return answer;
    } finally {
      taking.then(
        (runner) => this.#pool.giveBack(runner),
        () => {},
      );
    }
  }

  /** @param {string} name */
  #weightsOf(name) {
    const weights = this.#weights.get(name) ?? read(this.#platform, WEIGHTS[name]);
    this.#weights.set(name, weights);
    // The network may be back for the next call.
    weights.catch(() => this.#weights.delete(name));
    return weights;
  }
}

/** @template T @param {Promise<T>} promise @param {AbortSignal} signal @returns {Promise<T>} */
const unlessAborted = (promise, signal) =>
  new Promise((resolve, reject) => {
    const leave = () => reject(signal.reason);
    if (signal.aborted) leave();
    signal.addEventListener("abort", leave);
    promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", leave));
  });

/** @param {Platform} platform @param {URL} url */
const read = (platform, url) =>
  platform.read(url).catch((cause) => {
    throw Object.assign(new Problem({ status: 0, detail: `${url} could not be loaded: ${cause.message}` }), { cause });
  });

/** @param {string} cause */
const crash = (cause) =>
  new Problem({
    type: "about:blank",
    title: "Internal Server Error",
    status: 500,
    code: "internal",
    detail: `the engine failed on this request: ${cause}`,
  });
