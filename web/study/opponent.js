// Keeps the game in play going: the engine's turns, directions that were given early, and a crash with no way out.

/** @import { App } from "../app.js" */
/** @import { Progress, Seat } from "../types.js" */
/** @import { Study } from "./study.js" */
import { search } from "../api.js";
import { viewOf } from "../games/index.js";
import { isBoxedIn } from "../state.js";
import { pause, Task } from "../task.js";

/** Time to see one move land before the engine makes the next. */
const PAUSE_MS = 350;
const THINK_MS = 1000;
const STEERED_THINK_MS = 100;

export class Opponent {
  #app;
  #task;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#task = new Task(app);
  }

  get isThinking() {
    return this.#task.isRunning;
  }

  /** @param {Study | null} study */
  follow(study) {
    const player = study?.awaited;
    if (study && player && study.isEngineTurn) {
      const seat = study.seatOf(player);
      this.#task.run([study.end, seat], (signal) => this.#move(study, player, seat, signal));
      return;
    }
    this.#task.stop();
    if (!study || !player || this.#app.isBusy || this.#app.failure) return;
    const { state, end } = study;
    const mustCrash = isBoxedIn(state) && end.parent && end.children.length === 0;
    const move = study.premoves.shift() ?? (mustCrash && state.legal_moves[0].move);
    if (move) this.#app.enqueue(() => study.play(move));
  }

  /** @param {Study} study @param {number} player @param {Seat} seat @param {AbortSignal} signal */
  async #move(study, player, seat, signal) {
    const { state, end } = study;
    const { steered } = viewOf(study.game);
    const hasHuman = study.humans.length > 0;
    await pause(steered ? (hasHuman ? 0 : STEERED_THINK_MS / 2) : PAUSE_MS, signal);
    /** @param {Progress} progress */
    const onProgress = (progress) => {
      if (!hasHuman) this.#app.analysis.note(study, { ...progress, player });
    };
    const advice = (hasHuman && study.players.length === 2 && !steered) || undefined;
    const strength = seat === "adaptive" ? { rating: study.rating } : { level: seat };
    const limits = { ...strength, time_ms: steered ? STEERED_THINK_MS : THINK_MS, advice };
    const reply = await search(state, limits, { signal, onProgress });
    if (study.end !== end || !study.isEngineTurn) return;
    onProgress(reply);
    study.advance(reply);
    study.end.offersResignation = Boolean(reply.advice?.resign);
  }
}
