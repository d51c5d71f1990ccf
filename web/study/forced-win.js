// The question whether a player can force a win in the position on the screen.

/** @import { App } from "../app.js" */
/** @import { Proof } from "../types.js" */
/** @import { Study } from "./study.js" */
/** @import { TreeNode } from "./tree.js" */
import { post } from "../api.js";
import { Task } from "../task.js";

const THINK_MS = 3000;

export class ForcedWin {
  /** The most moves that the winner may take, or 0 for any number. A "no" is seldom proved without a bound. */
  bound = 0;
  /** @type {{ node: TreeNode, player: number, bound: number, proof?: Proof } | null} */
  question = null;
  #task;

  /** @param {App} app */
  constructor(app) {
    this.#task = new Task(app);
  }

  /** @param {Study} study @param {number} player */
  ask({ cursor }, player) {
    this.question = { node: cursor, player, bound: this.bound };
  }

  /** @param {Study | null} study */
  follow(study) {
    if (study?.cursor !== this.question?.node) this.question = null;
    const { question } = this;
    if (!study?.canMove || !question) return this.#task.stop();
    const { player, bound } = question;
    // The last round counts whole, since a rival may end the game by a crash or a foul.
    const max_plies = bound * study.players.length || undefined;
    this.#task.run([question], async (signal) => {
      const request = { ...study.state.resume, player, max_plies, time_ms: THINK_MS };
      try {
        question.proof = await post("forced-win", request, { signal, onProgress() {} });
      } catch (error) {
        if (this.question === question) this.question = null;
        throw error;
      }
    });
  }
}
