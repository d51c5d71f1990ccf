// Fetches the example boards of a game's rules.

/** @import { App } from "./app.js" */
/** @import { GameInfo, RulesSection, State } from "./types.js" */
import { post } from "./api.js";
import { Task } from "./task.js";

/** @typedef {{ before: State, after: State, isAfter: boolean }} Example */

export class Examples {
  /** @type {WeakMap<RulesSection, Example>} */
  loaded = new WeakMap();
  #task;

  /** @param {App} app */
  constructor(app) {
    this.#task = new Task(app);
  }

  /** @param {GameInfo | null} info */
  follow(info) {
    if (!info) return this.#task.stop();
    this.#task.run([info], async (signal) => {
      const missing = info.how_to_play.filter((section) => !this.loaded.has(section));
      await Promise.all(missing.map((section) => this.#load(info.id, section, signal)));
    });
  }

  /** @param {string} game @param {RulesSection} section @param {AbortSignal} signal */
  async #load(game, section, signal) {
    const { rules, position, moves } = section;
    /** @param {string[]} played */
    const stateAfter = (played) => post("state", { game, rules, position, moves: played }, { signal, unlisted: true });
    const [before, after] = await Promise.all([stateAfter([]), stateAfter(moves)]);
    // One move is clearest as an arrow, and several by what they lead to.
    this.loaded.set(section, { before, after, isAfter: moves.length > 1 });
  }
}
