// Holds the open study, runs the user's actions in order, and keeps the background work in step with them.

/** @import { Editor } from "./study/editor.js" */
/** @import { Study } from "./study/study.js" */
/** @import { Dialog, GameInfo, Link, Rules, ViewName } from "./types.js" */
import { Address } from "./address.js";
import { isRefusal, listGames } from "./api.js";
import { Problem } from "./client/problem.js";
import { Examples } from "./examples.js";
import { changeLanguage } from "./language.js";
import { Library } from "./library.js";
import { DEFAULT_GAME, firstLink, toFragment } from "./link.js";
import { countGame } from "./progress.js";
import { Puzzles } from "./puzzles/puzzles.js";
import { Analysis } from "./study/analysis.js";
import { ForcedWin } from "./study/forced-win.js";
import { Hints } from "./study/hints.js";
import { Opponent } from "./study/opponent.js";
import { Playback } from "./study/playback.js";
import { preload } from "./study/positions.js";
import { Reviewer } from "./study/reviewer.js";
import { linkOf } from "./study/save.js";
import { Task } from "./task.js";

/** @typedef {Pick<Link, "view" | "shows" | "puzzle">} Look What a link says of the page, apart from its game. */

export class App {
  /** @type {GameInfo[]} */
  games = [];
  mostBytes = 0;
  /** The user's game. Null while the address names one that has not opened. @type {Study | null} */
  study = null;
  /** @type {ViewName} */
  view = "play";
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
  library = new Library();
  opponent = new Opponent(this);
  analysis = new Analysis(this);
  hints = new Hints(this);
  forcedWin = new ForcedWin(this);
  playback = new Playback(this);
  puzzles = new Puzzles(this);
  examples = new Examples(this);
  #address = new Address();
  #reviewer = new Reviewer(this);
  #loader = new Task(this);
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

  /** The study that the board shows: the user's game, or a puzzle. */
  get onBoard() {
    if (this.view === "learn" || !this.study) return null;
    return this.view === "puzzles" ? (this.puzzles.current?.study ?? null) : this.study;
  }

  /** A link to the user's game, as the page shows it. @param {Study} study */
  fragmentOf(study) {
    const { view, analysis, puzzles } = this;
    const shows = view === "study" ? analysis.shows : undefined;
    return toFragment({ ...linkOf(study), view, shows, puzzle: view === "puzzles" ? puzzles.name : undefined });
  }

  /** Does something for the user, after all that they asked for before. @param {(study: Study) => unknown} action */
  act(action) {
    this.actions++;
    this.failure = null;
    this.playback.stop();
    this.enqueue((study) => {
      study.refusal = study.notice = "";
      return action(study);
    });
  }

  /** @param {(study: Study) => unknown} action */
  enqueue(action) {
    this.#enqueue([() => this.study && action(this.onBoard ?? this.study)]);
  }

  /**
   * Opens another study in a new history entry. If it is refused, this one goes on.
   *
   * @param {(study: Study) => Link | null | Promise<Link | null>} prepare
   * @param {{ repairs?: boolean }} [options]
   */
  open(prepare, options) {
    this.act(async (current) => {
      const link = await prepare(this.study ?? current);
      if (link) this.visit(await this.library.openLink(link, options), link);
    });
  }

  /** @param {ViewName} view */
  changeView(view) {
    if (this.study && view !== this.view) this.visit(this.study, { view });
  }

  /** Shows a study in a new history entry. @param {Study} study @param {Look} look */
  visit(study, look) {
    this.#show(study, look);
    this.#address.push(this.library.stateOf(study), this.fragmentOf(study));
  }

  /** Shows the study of the history entry that the browser is at. */
  followAddress() {
    const { state, link } = this.#address;
    this.failure = null;
    this.#address.cancel();
    this.#opener.stop();
    this.#show(state.id ? this.library.opened(state.id) : null, link ?? { view: "play" });
  }

  /** @param {string} code */
  async speak(code) {
    await changeLanguage(code);
    await this.#listGames();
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
      this.#keep();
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

  /** @param {Study | null} study @param {Look} look */
  #show(study, { view, shows, puzzle }) {
    this.study = study;
    this.view = view;
    this.editor = this.dialog = null;
    if (view === "play" || view === "study") study?.setPlaying(view === "play");
    if (study && view === "puzzles") this.puzzles.enter(study, puzzle);
    if (shows) this.analysis.shows = shows;
    this.playback.stop();
    this.changed();
  }

  #follow() {
    const study = this.editor ? null : this.onBoard;
    const studied = this.view === "study" ? study : null;
    if (this.study) this.#opener.stop();
    else this.#opener.run([this], (signal) => this.#openAddress(signal));
    if (study) this.#loader.run([study.cursor, study.end], (signal) => preload(study, signal, this.changed));
    else this.#loader.stop();
    this.puzzles.follow(this.view === "puzzles" ? this.study : null);
    this.examples.follow(this.view === "learn" && this.study ? this.info : null);
    this.opponent.follow(study);
    this.hints.follow(study);
    this.analysis.follow(studied);
    this.forcedWin.follow(studied);
    this.#reviewer.follow(studied);
  }

  #keep() {
    const { study, library } = this;
    if (!study) return;
    countGame(study, this.info);
    library.keep(study);
    this.#address.replace(library.stateOf(study), this.fragmentOf(study));
  }

  async #listGames() {
    const { games, limits } = await listGames();
    [this.games, this.mostBytes] = [games, limits.max_body_bytes];
  }

  /** @param {AbortSignal} signal */
  async #openAddress(signal) {
    const { library } = this;
    const { state, link } = this.#address;
    if (this.games.length === 0) await this.#listGames();
    /** @type {unknown} */
    let fault;
    /** A link that is past repair still leads to a board. @param {unknown} error */
    const startAfresh = (error) => {
      if (!isRefusal(error)) throw error;
      fault = error;
      return library.openLink(firstLink(this.games.find(({ id }) => id === link?.game)?.id ?? DEFAULT_GAME));
    };
    const open = async () =>
      (state.id && state.isStored && (await library.open(state.id))) ||
      (link
        ? library.openLink(link, { repairs: true })
        : library.openLatest(library.entries[0]?.link.game ?? DEFAULT_GAME));
    const study = await open().catch(startAfresh);
    signal.throwIfAborted();
    this.#show(study, link ?? { view: study.view });
    if (fault) this.fail(fault);
  }
}
