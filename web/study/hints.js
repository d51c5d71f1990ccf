// A hint in three steps: the idea, the place, and the move.

/** @import { App } from "../app.js" */
/** @import { BestMove } from "../types.js" */
/** @import { Study } from "./study.js" */
/** @import { TreeNode } from "./tree.js" */
import { search } from "../api.js";
import { Task } from "../task.js";

export const HINT_STEPS = 3;
const THINK_MS = 1000;

export class Hints {
  /** How many steps were asked for in the position on the screen. */
  step = 0;
  /** @type {TreeNode | null} */
  #node = null;
  /** @type {BestMove | null} */
  #reply = null;
  /** @type {string | undefined} */
  #solution;
  #task;

  /** @param {App} app */
  constructor(app) {
    this.#task = new Task(app);
  }

  /** The step to show, once it is known. */
  get shown() {
    const hint = this.#reply?.hints?.[this.step - 1];
    return hint && { ...hint, move: this.step === HINT_STEPS ? this.#reply?.move : undefined };
  }

  /** @param {Study} study @param {string} [solution] The move to lead to, if not the engine's choice. */
  ask(study, solution) {
    if (study.cursor !== this.#node) this.#clear();
    this.#node = study.cursor;
    this.#solution = solution;
    this.step = Math.min(this.step + 1, HINT_STEPS);
  }

  /** @param {Study | null} study */
  follow(study) {
    if (!study?.canMove || study.cursor !== this.#node) return this.#clear();
    const limits = { hints: true, time_ms: THINK_MS, only_moves: this.#solution && [this.#solution] };
    this.#task.run([this.#node], async (signal) => {
      this.#reply = await search(study.state, limits, { signal });
    });
  }

  #clear() {
    this.#task.stop();
    this.#node = this.#reply = null;
    this.step = 0;
  }
}
