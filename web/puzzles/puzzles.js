// Chooses the puzzle on the board: the day's, the next of the stream, or a win that the user missed.

/** @import { App } from "../app.js" */
/** @import { Study } from "../study/study.js" */
/** @import { Problem } from "./puzzle.js" */
import { isRefusal, post } from "../api.js";
import { linkAt } from "../import/position.js";
import { countPuzzle, difficultyOf } from "../progress.js";
import { changeSetting, setting } from "../storage.js";
import { wholeLinkOf } from "../study/save.js";
import { Task } from "../task.js";
import { missedWins } from "./missed.js";
import { Puzzle } from "./puzzle.js";

/**
 * @typedef {"daily" | "stream" | "missed"} Kind
 * @typedef {{ game: string, kind: Kind, id?: string, index: number }} Wish `index` counts the missed wins.
 */

/** @type {Kind[]} */
export const KINDS = ["daily", "stream", "missed"];

/** The date on the user's own calendar, as in 20270131. */
function today() {
  const now = new Date();
  return now.getFullYear() * 10_000 + (now.getMonth() + 1) * 100 + now.getDate();
}

export class Puzzles {
  /** @type {Wish} */
  wish = { game: "", kind: "daily", index: 0 };
  /** @type {Puzzle | null} */
  current = null;
  /** How many missed wins there are. It is null until they are counted. @type {number | null} */
  missed = null;
  /** The day on which the daily puzzle was fetched. */
  #day = 0;
  #app;
  #task;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#task = new Task(app);
  }

  /** The puzzle as a link names it. The daily one is the default. */
  get name() {
    const { kind, id } = this.wish;
    return kind === "daily" ? undefined : (id ?? kind);
  }

  get isDailySolved() {
    return setting(`daily:${this.wish.game}`) === today();
  }

  /** Goes on with the puzzle that was left, unless the game or the link names another. @param {Study} study @param {string} [name] */
  enter({ game }, name) {
    const { wish } = this;
    const isOld = wish.kind === "daily" && this.#day !== today();
    const kind = KINDS.find((kind) => kind === name);
    if (name && name !== this.name) this.#want({ game, kind: kind ?? "stream", id: kind ? undefined : name, index: 0 });
    else if (game !== wish.game || isOld || wish.kind === "missed") this.#want({ game, kind: wish.kind, index: 0 });
  }

  /** Asking for the same kind again gives its next. @param {Kind} kind */
  choose(kind) {
    const { wish } = this;
    this.#want({ game: wish.game, kind, index: kind === wish.kind ? wish.index + 1 : 0 });
  }

  /** @param {Study | null} study The user's game, while puzzles are in view. */
  follow(study) {
    const { wish, current } = this;
    if (current) this.#count(current);
    if (!study || current) return this.#task.stop();
    this.#task.run([wish], async (signal) => {
      const problem = wish.kind === "missed" ? this.#missedWin(study) : await this.#fetch(study, signal);
      const puzzle = problem && (await Puzzle.open(problem));
      signal.throwIfAborted();
      this.current = puzzle ?? null;
      if (wish.kind === "stream") wish.id = problem?.id;
    });
  }

  /** @param {Wish} wish */
  #want(wish) {
    this.wish = wish;
    this.current = this.missed = null;
    this.#day = today();
  }

  /** @param {Puzzle} puzzle */
  #count(puzzle) {
    const { game, kind } = this.wish;
    if (puzzle.isSolved && kind === "daily" && !this.isDailySolved) changeSetting(`daily:${game}`, this.#day);
    if (puzzle.isCounted || !(puzzle.isSolved || puzzle.isFailed)) return;
    puzzle.isCounted = true;
    if (kind === "stream") countPuzzle(game, !puzzle.isFailed);
  }

  /** Those of the open game come first, and then those of the latest. @param {Study} study */
  #missedWin(study) {
    const stored = this.#app.library.entries.map(({ link }) => link).filter(({ game }) => game === study.game);
    const found = [wholeLinkOf(study), ...stored].flatMap(missedWins);
    const problems = [...new Map(found.map((problem) => [JSON.stringify(problem.resume), problem])).values()];
    this.missed = problems.length;
    return problems.at(this.wish.index % problems.length);
  }

  /** @param {Study} study @param {AbortSignal} signal @returns {Promise<Problem>} */
  async #fetch(study, signal) {
    const { game } = study;
    const { size, variant } = study.rules;
    /** @param {object} request */
    const ask = async (request) => {
      const { state, ...rest } = await post("puzzle", { game, ...request, legal_moves: false }, { signal });
      const { rules, position } = await linkAt(state, study);
      return { ...rest, resume: { game, rules, position, moves: [] } };
    };
    const { kind, id } = this.wish;
    if (id) return ask({ id });
    if (kind === "daily") return ask({ seed: this.#day });
    // Seeds in a row give no puzzle twice before all have come.
    const seed = (setting(`seed:${game}`) ?? today()) + 1;
    changeSetting(`seed:${game}`, seed);
    const request = { seed, difficulty: difficultyOf(game) };
    // The user's own board size or variant, if it has puzzles.
    return ask({ ...request, rules: { size, variant } }).catch((error) => {
      if (!isRefusal(error)) throw error;
      return ask(request);
    });
  }
}
