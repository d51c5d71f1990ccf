/**
 * @typedef {{ module?: WebAssembly.Module, route: string, body: string, language: string, streams: boolean, weights?: Uint8Array }} Question
 * @typedef {{ progress?: string, missing?: string, reply?: string, problem?: string, crash?: string }} Answer
 *
 * @typedef {object} Thread A worker that has loaded.
 * @property {(hear: (answer: Answer) => void) => void} listen
 * @property {(question: Question) => void} post
 * @property {(isBusy: boolean) => void} [keepAlive]
 * @property {() => void} end
 */

/** A worker, which answers one question at a time. */
export class Runner {
  /** The answer that it is working on. @type {Promise<Answer> | null} */
  pending = null;
  hasCrashed = false;
  /** @type {(answer: Answer) => void} */
  #hear = () => {};
  #isNew = true;

  /** @param {Thread} thread */
  constructor(thread) {
    this.thread = thread;
    thread.listen((answer) => this.#hear(answer));
    thread.keepAlive?.(false);
  }

  /** @param {Question} question @param {(progress: unknown) => void} onProgress @returns {Promise<Answer>} */
  ask(question, onProgress) {
    this.pending = new Promise((resolve) => {
      this.#hear = (answer) => {
        if (answer.progress) return onProgress(JSON.parse(answer.progress));
        this.hasCrashed ||= Boolean(answer.crash);
        this.pending = null;
        resolve(answer);
      };
    });
    this.thread.post({ ...question, module: this.#isNew ? question.module : undefined });
    this.#isNew = false;
    return this.pending;
  }
}
