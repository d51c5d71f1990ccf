/** So many places, given out in the order of asking. */
export class Semaphore {
  #free;
  /** @type {Set<() => void>} */
  #waiting = new Set();

  /** @param {number} places */
  constructor(places) {
    this.#free = places;
  }

  /** @param {AbortSignal} signal @returns {Promise<void>} */
  async acquire(signal) {
    signal.throwIfAborted();
    if (this.#free > 0) {
      this.#free--;
      return;
    }
    return new Promise((resolve, reject) => {
      const leave = () => {
        this.#waiting.delete(enter);
        reject(signal.reason);
      };
      const enter = () => {
        this.#waiting.delete(enter);
        signal.removeEventListener("abort", leave);
        resolve();
      };
      this.#waiting.add(enter);
      signal.addEventListener("abort", leave);
    });
  }

  release() {
    const [next] = this.#waiting;
    if (next) next();
    else this.#free++;
  }
}
