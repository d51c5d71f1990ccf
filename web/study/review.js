// A review of one line, filled in as its stream arrives. Its verdicts go on the tree's nodes.

/** @import { App } from "../app.js" */
/** @import { Judged, ReviewReply } from "../types.js" */
/** @import { Study } from "./study.js" */
/** @import { TreeNode } from "./tree.js" */
import { post } from "../api.js";

const MS_PER_MOVE = 200;
const LEAST_MS = 1000;
const MOST_MS = 10_000;

/** @type {Record<string, string | undefined>} */
export const FAULT_SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** @param {TreeNode} node */
export const isFault = ({ judged }) => Boolean(judged && FAULT_SIGNS[judged.verdict]);

/** The latest review that holds the cursor, or else the latest. @param {Study} study */
export const reviewOf = ({ reviews, cursor }) =>
  reviews.findLast(({ nodes }) => nodes[cursor.ply - 1] === cursor) ?? reviews.at(-1);

let serials = 0;

export class Review {
  serial = serials++;
  progress = 0;
  /** Null until the review is complete. @type {ReviewReply | null} */
  reply = null;
  #controller = new AbortController();

  /** @param {TreeNode[]} nodes */
  constructor(nodes) {
    this.nodes = nodes;
  }

  /** The review that gave a reply, if the study still has its line. @param {Study} study @param {ReviewReply} reply */
  static restore(study, reply) {
    const end = reply.moves.reduce(
      (/** @type {TreeNode | undefined} */ node, { move }) => node?.find(move),
      study.root,
    );
    if (!end) return [];
    const review = new Review(end.path);
    review.#finish(reply);
    return [review];
  }

  /**
   * Reviews the line through the cursor. Resolves to the file that `fields` ask for, if any.
   *
   * @param {App} app @param {Study} study @param {object} [fields]
   * @returns {Promise<string | undefined>}
   */
  static async run(app, study, fields) {
    const review = new Review(study.line);
    const { nodes } = review;
    for (const other of study.reviews) other.#controller.abort();
    study.reviews.push(review);
    app.changed();
    const moves = nodes.map(({ move }) => move);
    const time_ms = Math.min(Math.max(moves.length * MS_PER_MOVE, LEAST_MS), MOST_MS);
    /** @param {{ done: number, total: number, move: Judged }} progress */
    const onProgress = ({ done, total, move }) => {
      nodes[move.ply - 1].judged = move;
      review.progress = done / total;
      app.changed();
    };
    const { signal } = review.#controller;
    try {
      const reply = await post("review", { ...study.start, moves, time_ms, ...fields }, { signal, onProgress });
      review.#finish({ moves: reply.moves, players: reply.players });
      const isOutdone = (/** @type {Review} */ other) => other.nodes.every((node, index) => node === nodes[index]);
      study.reviews = study.reviews.filter((other) => other === review || !isOutdone(other));
      return reply.record;
    } catch (error) {
      study.reviews = study.reviews.filter((other) => other !== review);
      if (!signal.aborted) throw error;
    } finally {
      app.changed();
    }
  }

  get faults() {
    return this.nodes.filter(isFault);
  }

  /** @param {ReviewReply} reply */
  #finish(reply) {
    this.reply = reply;
    for (const move of reply.moves) this.nodes[move.ply - 1].judged = move;
  }
}
