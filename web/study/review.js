// A review of one line, filled in as its stream arrives. Its verdicts go on the tree's nodes.

/** @import { Judged, Line, ReviewReply } from "../types.js" */
/** @import { Study } from "./study.js" */
/** @import { TreeNode } from "./tree.js" */
import { isRefusal, post } from "../api.js";
import { movesOf } from "./save.js";

const MS_PER_MOVE = 200;
const LEAST_MS = 1000;
const MOST_MS = 10_000;
const MOST_KEY_MOMENTS = 5;

/** @type {Record<string, string | undefined>} */
export const FAULT_SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** @param {{ judged: Judged | null }} node */
export const isFault = ({ judged }) => Boolean(judged && FAULT_SIGNS[judged.verdict]);

/** The latest review that holds the cursor, or else the latest. @param {Study} study */
export const reviewOf = ({ reviews, cursor }) =>
  reviews.findLast(({ nodes }) => nodes[cursor.ply - 1] === cursor) ?? reviews.at(-1);

/** The review that is asked for and not yet complete. @param {Study} study */
export const pendingReview = ({ reviews }) => reviews.find(({ reply }) => !reply);

/** @param {TreeNode} node */
const lossOf = ({ judged }) => (judged ? judged.best.score.expected - judged.score.expected : 0);

/** Only what the page shows, since a browser gives a site little room. @param {Judged} judged @returns {Judged} */
function trimmed(judged) {
  const { ply, player, verdict, best } = judged;
  /** @param {Line} line @param {boolean} hasMoves @returns {Line} */
  const part = ({ move, score: { expected, proven, plies }, line, explanation }, hasMoves) => ({
    move,
    score: { expected, proven, plies },
    line: hasMoves ? line : [],
    explanation,
  });
  const better = best.move === judged.move ? part({ ...best, explanation: undefined }, false) : part(best, true);
  return { ply, player, verdict, ...part(judged, isFault({ judged })), best: better };
}

export class Review {
  progress = 0;
  /** Null until the review is complete. @type {ReviewReply | null} */
  reply = null;

  /** @param {TreeNode[]} nodes */
  constructor(nodes) {
    this.nodes = nodes;
  }

  /** The review that gave a reply, if the study still has its line. @param {Study} study @param {ReviewReply} reply */
  static restore(study, reply) {
    const last = reply.moves.reduce(
      (/** @type {TreeNode | undefined} */ node, { move }) => node?.find(move),
      study.root,
    );
    if (!last) return [];
    const review = Object.assign(new Review(last.path), { reply });
    review.#apply();
    return [review];
  }

  /** Asks for a review of the line through the cursor. @param {Study} study */
  static ask(study) {
    Review.stop(study);
    if (study.line.length > 0) study.reviews.push(new Review(study.line));
  }

  /** Drops the pending review, with the verdicts that it has given. @param {Study} study */
  static stop(study) {
    const pending = pendingReview(study);
    if (!pending) return;
    study.reviews = study.reviews.filter((review) => review !== pending);
    study.lesson = null;
    for (const node of pending.nodes) node.judged = null;
    for (const review of study.reviews) review.#apply();
  }

  get faults() {
    return this.nodes.filter(isFault);
  }

  /** The worst first. A file's review names none, so there they are its largest losses. */
  get keyMoments() {
    const named = this.reply?.key_moments?.map((ply) => this.nodes[ply - 1]);
    return named ?? this.#faultsByLoss.slice(0, MOST_KEY_MOMENTS);
  }

  /** The worst move of these players, or else of anyone. @param {number[]} players */
  worstOf(players) {
    const faults = [...this.keyMoments.filter(isFault), ...this.#faultsByLoss];
    return faults.find(({ mover }) => players.includes(mover)) ?? faults.at(0);
  }

  /** @param {Study} study @param {AbortSignal} signal @param {() => void} show */
  async run(study, signal, show) {
    const { nodes } = this;
    const time_ms = Math.min(Math.max(nodes.length * MS_PER_MOVE, LEAST_MS), MOST_MS);
    /** @param {{ done: number, total: number, move: Judged }} progress */
    const onProgress = ({ done, total, move }) => {
      nodes[move.ply - 1].judged = move;
      this.progress = done / total;
      show();
    };
    this.progress = 0;
    try {
      const request = { ...study.start, moves: movesOf(nodes), time_ms, legal_moves: false };
      const { moves, players, key_moments } = await post("review", request, { signal, onProgress });
      this.reply = { moves: moves.map(trimmed), players, key_moments };
    } catch (error) {
      if (isRefusal(error)) Review.stop(study);
      throw error;
    }
    this.#apply();
    const isOutdone = (/** @type {Review} */ other) => other.nodes.every((node, index) => node === nodes[index]);
    study.reviews = study.reviews.filter((other) => other === this || !isOutdone(other));
  }

  get #faultsByLoss() {
    return this.faults.sort((left, right) => lossOf(right) - lossOf(left));
  }

  #apply() {
    for (const move of this.reply?.moves ?? []) this.nodes[move.ply - 1].judged = move;
  }
}
