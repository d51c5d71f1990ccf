// A review of the game, filled in as its stream arrives.

/** @import { Judged, ReviewReply, Setup, Tally } from "./types.js" */
import { post } from "./api.js";
import { requestAt } from "./setup.js";

const MS_PER_MOVE = 200;
const MOST_MS = 10_000;

export class Review {
  /** By ply. The stream starts at the last move, and may judge a move twice. @type {Map<number, Judged>} */
  judged = new Map();
  /** Null until the review is complete. @type {Tally[] | null} */
  players = null;
  progress = 0;
  #task = new AbortController();

  /** @param {Setup} setup */
  constructor(setup) {
    this.setup = setup;
    this.plies = setup.moves.length;
  }

  /** @param {() => void} onChange */
  async run(onChange) {
    const { signal } = this.#task;
    const request = { ...requestAt(this.setup, this.plies), time_ms: Math.min(this.plies * MS_PER_MOVE, MOST_MS) };
    /** @param {{ done: number, total: number, move: Judged }} progress */
    const onProgress = ({ done, total, move }) => {
      this.judged.set(move.ply, move);
      this.progress = done / total;
      onChange();
    };
    try {
      /** @type {ReviewReply} */
      const reply = await post("review", request, { signal, onProgress });
      const reached = reply.moves.filter((move) => move.verdict !== "unreviewed");
      this.judged = new Map(reached.map((move) => [move.ply, move]));
      this.players = reply.players.map((tally) =>
        reached.some((move) => move.player === tally.player) ? tally : { ...tally, accuracy: null },
      );
      onChange();
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  cancel() {
    this.#task.abort();
  }

  /** Whether the game still begins with the moves reviewed. @param {Setup} setup */
  fits({ moves }) {
    return this.setup.moves.every((move, index) => move === moves[index]);
  }
}
