// What the engine says of the position on the screen: the bar, lines, the heat map and threats.

/** @import { App } from "../app.js" */
/** @import { Progress, Switch } from "../types.js" */
/** @import { Study } from "./study.js" */
/** @import { TreeNode } from "./tree.js" */
import { post, search } from "../api.js";
import { SWITCHES } from "../link.js";
import { changeSetting, setting } from "../storage.js";
import { pause, Task } from "../task.js";

export const LINES = 3;
const EVERY_MOVE = 999;
const QUICK_MS = 1000;
const LINES_MS = 3000;
const DEEPER_MS = 20_000;
/** Positions that are only stepped through cost no search. */
const SETTLE_MS = 150;

export class Analysis {
  /** The switches that are on. @type {Switch[]} */
  shows = setting("shows") ?? ["bar"];
  /** Where a long search was asked for. @type {TreeNode | null} */
  deepened = null;
  /** What the bar shows until there is something newer. @type {WeakMap<Study, Progress & { player: number }>} */
  latest = new WeakMap();
  #app;
  #search;
  #threats;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#search = new Task(app);
    this.#threats = new Task(app);
  }

  get isSearching() {
    return this.#search.isRunning;
  }

  /** @param {Switch} name */
  isOn = (name) => this.shows.includes(name);

  /** @param {Switch} name */
  toggle(name) {
    this.shows = SWITCHES.filter((other) => this.isOn(other) !== (other === name));
    changeSetting("shows", this.shows);
    this.#app.act(() => {});
  }

  /** @param {Study} study @param {Progress & { player: number }} evaluation */
  note(study, evaluation) {
    this.latest.set(study, evaluation);
    this.#app.changed();
  }

  /** @param {Study | null} study */
  follow(study) {
    if (!study?.canMove) {
      this.#search.stop();
      this.#threats.stop();
      return;
    }
    const { cursor, state } = study;
    if (cursor.evaluation) this.latest.set(study, cursor.evaluation);
    const [bar, lines, heat, threats] = SWITCHES.map(this.isOn);
    const alternatives = heat ? EVERY_MOVE : lines ? LINES - 1 : 0;
    const time_ms = this.deepened === cursor ? DEEPER_MS : heat || lines ? LINES_MS : QUICK_MS;
    const done = cursor.evaluation?.done;
    const isKnown = done && done.alternatives >= alternatives && done.time_ms >= time_ms;
    if (isKnown || !(bar || alternatives > 0)) this.#search.stop();
    else {
      const limits = { alternatives, time_ms };
      this.#search.run([cursor, alternatives, time_ms], (signal) => this.#evaluate(study, limits, signal));
    }

    if (!threats || cursor.threats) this.#threats.stop();
    else {
      this.#threats.run([cursor], async (signal) => {
        const request = { ...state.resume, threats: true, legal_moves: false };
        cursor.threats = (await post("state", request, { signal })).threats;
      });
    }
  }

  /** @param {Study} study @param {{ alternatives: number, time_ms: number }} limits @param {AbortSignal} signal */
  async #evaluate(study, limits, signal) {
    const { cursor, state } = study;
    const player = state.to_move ?? 1;
    const isBarOnly = limits.alternatives === 0;
    /** @param {Progress} progress */
    const onProgress = (progress) => {
      cursor.evaluation = { ...progress, player };
      this.#app.changed();
    };
    await pause(SETTLE_MS, signal);
    try {
      const request = isBarOnly ? { time_ms: limits.time_ms, threads: 1 } : limits;
      const reply = await search(state, request, { signal, onProgress, unlisted: isBarOnly });
      const { move, score, line, explanation, alternatives } = reply;
      cursor.evaluation = { move, score, line, explanation, alternatives, search: reply.search, player, done: limits };
    } catch (error) {
      // The bar is an extra: its failure must not hide an error that matters.
      if (!isBarOnly || signal.aborted) throw error;
      this.latest.delete(study);
    }
  }
}
