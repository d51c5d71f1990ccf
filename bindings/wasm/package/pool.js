// Lends out workers. A worker hears nothing while it searches, so a search is stopped by ending its worker.

/** @import { Thread } from "./runner.js" */
import { Runner } from "./runner.js";

/** Each worker has a memory of its own, which never shrinks. */
const MOST_IDLE = 2;

export class Pool {
  #spawn;
  /** @type {Set<Runner>} */
  #all = new Set();
  /** @type {Runner[]} */
  #idle = [];
  /** @type {{ resolve: (runner: Runner) => void, reject: (error: unknown) => void }[]} */
  #waiting = [];
  #isClosed = false;

  /** @param {() => Promise<Thread>} spawn */
  constructor(spawn) {
    this.#spawn = spawn;
  }

  /** An idle worker, or else the next that loads or comes free. @returns {Promise<Runner>} */
  async take() {
    return (
      this.#idle.pop() ??
      new Promise((resolve, reject) => {
        this.#waiting.push({ resolve, reject });
        this.grow();
      })
    );
  }

  /** @param {Runner} runner */
  async giveBack(runner) {
    runner.thread.keepAlive?.(false);
    if (!runner.pending) return this.#offer(runner);
    // Offline, no other worker may load. This one then ends its search unheard, and serves again.
    let isDone = false;
    runner.pending.then(() => {
      isDone = true;
      this.#offer(runner);
    });
    if ((await this.grow()) && !isDone) this.#end(runner);
  }

  /** Tells whether another worker could be loaded. */
  async grow() {
    if (this.#isClosed) return false;
    try {
      const runner = new Runner(await this.#spawn());
      this.#all.add(runner);
      this.#offer(runner);
      return true;
    } catch (error) {
      if (this.#all.size === 0) for (const { reject } of this.#waiting.splice(0)) reject(error);
      return false;
    }
  }

  close() {
    this.#isClosed = true;
    for (const runner of this.#all) this.#end(runner);
  }

  /** @param {Runner} runner */
  #offer(runner) {
    if (!this.#all.has(runner)) return;
    if (this.#isClosed || runner.hasCrashed || this.#idle.length >= MOST_IDLE) {
      this.#end(runner);
      if (this.#waiting.length > 0) this.grow();
    } else if (this.#waiting.length > 0) this.#waiting.shift()?.resolve(runner);
    else this.#idle.push(runner);
  }

  /** @param {Runner} runner */
  #end(runner) {
    this.#all.delete(runner);
    runner.thread.end();
  }
}
