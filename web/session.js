// The game being played: whose turn it is, and what happens next.

/** @import { BestMove, Played, Progress, Seat, Setup, State } from "./types.js" */
import { viewOf } from "./games/index.js";
import { load, search, secretMoves, validate } from "./requests.js";
import { cutAt, playersOf, seatOf } from "./setup.js";

/** Time to see one move land before the engine makes the next. */
const PAUSE_MS = 350;
const THINK_MS = 1000;
const STEERED_THINK_MS = 100;

export class Session {
  /** The reason against the move just tried. */
  refusal = "";
  seeksHint = false;
  /** @type {BestMove | null} */
  hint = null;
  /** @type {(Progress & { player: number }) | null} */
  evaluation = null;
  evaluates = true;
  /** Whether something that a person asked for is under way. */
  busy = false;
  #task = new AbortController();
  #listener;

  /**
   * @param {Setup} setup
   * @param {{ state: State, last: Played | null }} shown
   * @param {{ changed(): void, opened(): void, failed(error: unknown, retry: () => void): void, acted(): void }} listener
   */
  constructor(setup, { state, last }, listener) {
    this.setup = setup;
    this.state = state;
    this.last = last;
    this.#listener = listener;
  }

  /** @param {number | null} player */
  isHuman = (player) => player !== null && seatOf(this.setup, player) === "human";

  get humans() {
    return playersOf(this.state).filter(this.isHuman);
  }

  get looksBack() {
    return this.setup.ply < this.setup.moves.length;
  }

  get awaitsHuman() {
    return !this.busy && this.isHuman(this.state.to_move);
  }

  /** The game without the moves that are still secret. */
  get publicSetup() {
    return this.looksBack ? this.setup : cutAt(this.setup, this.setup.ply - secretMoves(this.state));
  }

  resume() {
    this.#run(async () => {});
  }

  /** Starts another game. If it is refused, this one goes on. @param {(signal: AbortSignal) => Setup | Promise<Setup>} prepare */
  open(prepare) {
    this.#run(async (signal) => {
      const setup = await prepare(signal);
      this.#show(setup, await load(setup, signal));
      this.evaluation = null;
      this.#listener.opened();
    });
  }

  /** @param {Setup} setup This game, at another move. */
  goTo(setup) {
    this.#run(async (signal) => this.#show(setup, await load(setup, signal)));
  }

  /** @param {string} move */
  play(move) {
    if (!this.awaitsHuman) return;
    this.#run(async (signal) => {
      const reply = await validate(this.state, move, signal);
      if (reply.valid) this.#append(reply);
      else this.refusal = reply.reason.message;
    });
  }

  /** Takes moves back until a person is to move. */
  undo() {
    this.#run(async (signal) => {
      for (let ply = this.setup.ply - 1; ply >= 0; ply--) {
        const setup = cutAt(this.setup, ply);
        const shown = await load(setup, signal);
        if (ply === 0 || this.isHuman(shown.state.to_move)) return this.#show(setup, shown);
      }
    });
  }

  /** @param {number} player @param {Seat} seat */
  seat(player, seat) {
    const seats = playersOf(this.state).map((other) => (other === player ? seat : seatOf(this.setup, other)));
    this.setup = { ...this.setup, seats };
    this.resume();
  }

  askHint() {
    this.#run(
      async (signal) => {
        this.seeksHint = true;
        this.#listener.changed();
        this.hint = await this.#evaluate({ time_ms: THINK_MS, alternatives: 2 }, signal);
      },
      { busy: false },
    );
  }

  /**
   * Does one thing, then lets the engine take its turns. It aborts whatever was under way, which is
   * what drops a late reply for an earlier position.
   *
   * @param {(signal: AbortSignal) => Promise<void>} work
   */
  async #run(work, { busy = true } = {}) {
    this.#task.abort();
    this.#task = new AbortController();
    const { signal } = this.#task;
    /** @param {() => void} retry */
    const report = (retry) => (/** @type {unknown} */ error) => signal.aborted || this.#listener.failed(error, retry);
    this.busy = busy;
    this.refusal = "";
    this.seeksHint = false;
    this.#listener.acted();
    await work(signal).catch(report(() => this.#run(work, { busy })));
    if (signal.aborted) return;
    this.busy = this.seeksHint = false;
    this.#listener.changed();
    await this.#advance(signal).catch(report(() => this.resume()));
  }

  /** @param {AbortSignal} signal */
  async #advance(signal) {
    const { steered } = viewOf(this.state.game);
    while (this.state.to_move !== null && !this.looksBack) {
      const level = seatOf(this.setup, this.state.to_move);
      if (level === "human") break;
      const pause = steered ? (this.humans.length > 0 ? 0 : STEERED_THINK_MS / 2) : PAUSE_MS;
      await new Promise((resolve) => setTimeout(resolve, pause));
      signal.throwIfAborted();
      const limits = { level, time_ms: steered ? STEERED_THINK_MS : THINK_MS };
      this.#append(await this.#evaluate(limits, signal));
      this.#listener.changed();
    }
    if (this.state.to_move === null || !this.evaluates || this.hint) return;
    // The bar is an extra: its failure must not hide an error that matters, nor stop the game.
    await this.#evaluate({ time_ms: THINK_MS, threads: 1 }, signal, true).catch(() => {
      if (signal.aborted) return;
      this.evaluation = null;
      this.#listener.changed();
    });
  }

  /** Searches, and follows the stream with the bar. @param {Parameters<typeof search>[1]} limits @param {AbortSignal} signal */
  async #evaluate(limits, signal, unlisted = false) {
    const player = this.state.to_move ?? 1;
    // A low level's opinion would only jolt the bar between two better ones.
    const trusted = (limits.level ?? 10) === 10 || this.humans.length === 0;
    const onProgress = (/** @type {Progress} */ progress) => {
      if (trusted) this.evaluation = { ...progress, player };
      this.#listener.changed();
    };
    const reply = await search(this.state, limits, { signal, onProgress, unlisted });
    if (trusted) this.evaluation = { ...reply, player };
    if (unlisted) this.#listener.changed();
    return reply;
  }

  /** @param {Played} played */
  #append(played) {
    const moves = [...this.setup.moves.slice(0, this.setup.ply), played.move];
    this.#show({ ...this.setup, moves, ply: moves.length }, { state: played.state, last: played });
  }

  /** @param {Setup} setup @param {{ state: State, last: Played | null }} shown */
  #show(setup, { state, last }) {
    this.setup = setup;
    this.state = state;
    this.last = last;
    this.hint = null;
  }
}
