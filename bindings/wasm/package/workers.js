// Runs calls in workers. A worker hears nothing while it searches, so a search is stopped by ending its worker.

import { MODULE, WEIGHTS } from "./assets.js";
import { Problem } from "./client/problem.js";
import { Semaphore } from "./semaphore.js";

/**
 * @typedef {{ module?: WebAssembly.Module, route: string, body: string, language: string, streams: boolean, weights?: Uint8Array }} Question
 * @typedef {{ progress?: string, missing?: string, reply?: string, problem?: string, crash?: string }} Answer
 * @typedef {(route: string, body: object | undefined, options: { signal: AbortSignal, onProgress?: (progress: any) => void }) => Promise<any>} Call
 *
 * @typedef {object} Thread
 * @property {(question: Question) => void} post
 * @property {(isBusy: boolean) => void} [keepAlive]
 * @property {() => void} end
 *
 * @typedef {object} Platform
 * @property {string} language
 * @property {number} cores
 * @property {(url: URL) => Promise<Uint8Array<ArrayBuffer>>} read
 * @property {(hear: (answer: Answer) => void) => Thread} spawn
 *
 * @typedef {{ thread: Thread, hear: (answer: Answer) => void, isNew: boolean, early?: Answer }} Runner
 */

/** Each worker has a memory of its own, which never shrinks. */
const MOST_SEARCHES = 4;
const MOST_IDLE = 2;

export class Workers {
  #platform;
  /** @type {WebAssembly.Module | undefined} */
  #module;
  #language;
  /** @type {Runner[]} */
  #idle = [];
  /** Kept, since each new worker needs them again. @type {Map<string, Promise<Uint8Array>>} */
  #weights = new Map();
  #searches;
  /** Questions about the rules never wait for a search. */
  #queries = new Semaphore(1);

  /** @param {Platform} platform @param {string} language */
  constructor(platform, language) {
    this.#platform = platform;
    this.#language = language;
    this.#searches = new Semaphore(Math.min(Math.max(platform.cores, 2), MOST_SEARCHES));
  }

  /** @param {Platform} platform @param {string} language */
  static async start(platform, language) {
    const workers = new Workers(platform, language);
    // The first worker loads while the module does.
    workers.#idle.push(workers.#spawn());
    try {
      workers.#module = await WebAssembly.compile(await read(platform, MODULE));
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
      route,
      body: JSON.stringify(body ?? {}),
      language: this.#language,
      streams: Boolean(onProgress),
    };
    const places = ["best-move", "forced-win", "review"].includes(route) ? this.#searches : this.#queries;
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
    for (const { thread } of this.#idle.splice(0)) thread.end();
  }

  /** @param {Question} question @param {AbortSignal} signal @param {(progress: unknown) => void} [onProgress] */
  async #run(question, signal, onProgress) {
    const runner = this.#idle.pop() ?? this.#spawn();
    const { thread } = runner;
    let abort = () => {};
    /** @type {Promise<Answer>} */
    const answered = new Promise((resolve, reject) => {
      abort = () => reject(signal.reason);
      runner.hear = (answer) => {
        if (answer.progress) onProgress?.(JSON.parse(answer.progress));
        else if (answer.crash) reject(crash(answer.crash));
        else if (!answer.missing) resolve(answer);
        else this.#weightsOf(answer.missing).then((weights) => thread.post({ ...question, weights }), reject);
      };
    });
    signal.addEventListener("abort", abort);
    thread.keepAlive?.(true);
    thread.post({ ...question, module: runner.isNew ? this.#module : undefined });
    runner.isNew = false;
    // A worker that could not be loaded has said so already, and will not again.
    if (runner.early) runner.hear(runner.early);
    let isReusable = false;
    try {
      const answer = await answered;
      isReusable = !signal.aborted && this.#idle.length < MOST_IDLE;
      return answer;
    } finally {
      signal.removeEventListener("abort", abort);
      runner.hear = () => {};
      thread.keepAlive?.(false);
      if (isReusable) this.#idle.push(runner);
      else thread.end();
    }
  }

  #spawn() {
    /** @type {Runner} */
    const runner = {
      thread: this.#platform.spawn((answer) => runner.hear(answer)),
      hear: (answer) => Object.assign(runner, { early: answer }),
      isNew: true,
    };
    return runner;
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
