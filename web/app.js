// Holds the open study, runs the user's actions in order, and keeps the background work in step with them.

/** @import { Editor } from "./study/editor.js" */
/** @import { Study } from "./study/study.js" */
/** @import { Dialog, GameInfo, Link, Rules } from "./types.js" */
import { Address } from "./address.js";
import { isRefusal, listGames } from "./api.js";
import { Problem } from "./client/problem.js";
import { DEFAULT_GAME, newLink } from "./link.js";
import { Analysis } from "./study/analysis.js";
import { openStudy } from "./study/open.js";
import { Opponent } from "./study/opponent.js";
import { Playback } from "./study/playback.js";
import { preload } from "./study/positions.js";
import { Task } from "./task.js";

export class App {
  /** @type {GameInfo[]} */
  games = [];
  mostBytes = 0;
  /** Null while the address names one that has not opened. @type {Study | null} */
  study = null;
  /** @type {Editor | null} */
  editor = null;
  /** @type {Dialog | null} */
  dialog = null;
  /** @type {{ error: unknown, retry: () => void } | null} */
  failure = null;
  /** The rules last set in the form, which a pasted position gets. @type {{ game: string, rules: Rules } | null} */
  chosen = null;
  /** How many things the user has done. */
  actions = 0;
  address = new Address();
  opponent = new Opponent(this);
  analysis = new Analysis(this);
  playback = new Playback(this);
  #loader = new Task(this);
  #lesson = new Task(this);
  #opener = new Task(this);
  /** The first is under way. @type {(() => unknown)[]} */
  #queue = [];
  #draw;
  #isDue = false;

  /** @param {() => void} draw */
  constructor(draw) {
    this.#draw = draw;
  }

  get isBusy() {
    return this.#queue.length > 0;
  }

  get info() {
    return this.games.find(({ id }) => id === this.study?.game) ?? this.games[0];
  }

  /** Does something for the user, after all that they asked for before. @param {(study: Study) => unknown} action */
  act(action) {
    this.actions++;
    this.failure = null;
    this.playback.stop();
    this.enqueue((study) => {
      study.refusal = "";
      return action(study);
    });
  }

  /** @param {(study: Study) => unknown} action */
  enqueue(action) {
    this.#enqueue([() => this.study && action(this.study)]);
  }

  /**
   * Opens another study in a new history entry. If it is refused, this one goes on.
   *
   * @param {(study: Study) => Link | null | Promise<Link | null>} prepare
   * @param {{ repairs?: boolean }} [options]
   */
  open(prepare, options) {
    this.act(async (current) => {
      const link = await prepare(current);
      if (!link) return;
      const study = await openStudy(link, options);
      this.address.push(study);
      this.#show(study);
    });
  }

  /** Shows the study of the history entry that the browser is at. */
  followAddress() {
    this.failure = null;
    this.#show(this.address.study ?? null);
  }

  /** @param {unknown} error */
  fail(error, retry = () => this.act(() => {})) {
    if (!(error instanceof Problem)) reportError(error);
    this.failure = { error, retry };
    this.changed();
  }

  changed = () => {
    if (this.#isDue) return;
    this.#isDue = true;
    queueMicrotask(() => {
      this.#isDue = false;
      this.#follow();
      this.address.save();
      this.#draw();
    });
  };

  /** @param {(() => unknown)[]} actions */
  async #enqueue(actions) {
    const wasBusy = this.isBusy;
    this.#queue.push(...actions);
    this.changed();
    while (!wasBusy && this.isBusy) {
      try {
        await this.#queue[0]();
        this.#queue.shift();
      } catch (error) {
        // Those behind it were meant for the position after it, so they wait for the same retry.
        const waiting = this.#queue.splice(0);
        this.fail(error, () => {
          this.act(() => {});
          this.#enqueue(waiting);
        });
      }
      this.changed();
    }
  }

  /** @param {Study | null} study */
  #show(study) {
    this.study = study;
    this.editor = this.dialog = null;
    this.playback.stop();
    this.changed();
  }

  #follow() {
    const study = this.editor ? null : this.study;
    if (this.study) this.#opener.stop();
    else this.#opener.run([this.address.id], (signal) => this.#openAddress(signal));
    if (study) this.#loader.run([study.cursor], (signal) => preload(study, signal, this.changed));
    else this.#loader.stop();
    const lesson = study?.lesson;
    if (study && lesson) this.#lesson.run([lesson, study.shown], (signal) => lesson.prepare(study, signal));
    else this.#lesson.stop();
    this.opponent.follow(study);
    this.analysis.follow(study);
  }

  /** @param {AbortSignal} signal */
  async #openAddress(signal) {
    const { link } = this.address;
    if (this.games.length === 0) {
      const { games, limits } = await listGames();
      [this.games, this.mostBytes] = [games, limits.max_body_bytes];
    }
    /** @type {unknown} */
    let fault;
    const study = await openStudy(link, { repairs: true }).catch((error) => {
      if (!isRefusal(error)) throw error;
      // A link that is past repair still leads to a board.
      fault = error;
      return openStudy(newLink(this.games.some(({ id }) => id === link.game) ? link.game : DEFAULT_GAME));
    });
    signal.throwIfAborted();
    this.address.adopt(study);
    this.#show(study);
    if (fault) this.fail(fault);
  }
}
