/** @import { App } from "./app.js" */

/** One job in the background at a time. A job is known by its key, so asking for it again does not restart it. */
export class Task {
  isRunning = false;
  #app;
  /** @type {unknown[]} */
  #key = [];
  #controller = new AbortController();
  /** A job that failed is tried again only after the user has done something. */
  #failedAt = Infinity;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** @param {unknown[]} key @param {(signal: AbortSignal) => Promise<void>} job */
  async run(key, job) {
    const isSame = key.length === this.#key.length && key.every((part, index) => part === this.#key[index]);
    if (isSame && this.#app.actions <= this.#failedAt) return;
    this.stop();
    this.#key = key;
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    this.isRunning = true;
    try {
      await job(signal);
    } catch (error) {
      if (signal.aborted) return;
      this.#failedAt = this.#app.actions;
      this.#app.fail(error);
    }
    if (signal.aborted) return;
    this.isRunning = false;
    this.#app.changed();
  }

  stop() {
    this.#controller.abort();
    this.#key = [];
    this.#failedAt = Infinity;
    this.isRunning = false;
  }
}

/** @param {number} ms @param {AbortSignal} [signal] */
export async function pause(ms, signal) {
  signal?.throwIfAborted();
  await new Promise((resolve) => {
    setTimeout(resolve, ms);
    signal?.addEventListener("abort", resolve, { once: true });
  });
  signal?.throwIfAborted();
}
