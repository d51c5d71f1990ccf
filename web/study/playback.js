/** @import { App } from "../app.js" */
/** @import { Study } from "./study.js" */
/** @import { TreeNode } from "./tree.js" */
import { pause, Task } from "../task.js";
import { load } from "./positions.js";

const STEP_MS = 700;

/** Steps through a line by itself, until the user does anything. */
export class Playback extends Task {
  #app;

  /** @param {App} app */
  constructor(app) {
    super(app);
    this.#app = app;
  }

  /** @param {Study} study @param {TreeNode[]} nodes */
  play(study, nodes) {
    this.run([nodes], async (signal) => {
      for (const [index, node] of nodes.entries()) {
        await Promise.all([load(study, node, true), pause(index === 0 ? 0 : STEP_MS, signal)]);
        signal.throwIfAborted();
        study.goTo(node);
        this.#app.changed();
      }
    });
  }
}
