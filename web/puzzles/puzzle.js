// One puzzle: a game in play against the engine, in which only the moves that win in time may stand.

/** @import { Study } from "../study/study.js" */
/** @import { Played, Proof, Resume } from "../types.js" */
import { post } from "../api.js";
import { t } from "../language.js";
import { newLink } from "../link.js";
import { openStudy } from "../study/open.js";
import { movesOf } from "../study/save.js";

/**
 * @typedef {object} Problem
 * @property {Resume} resume The position.
 * @property {number} plies
 * @property {string[]} line The solution, against the longest defence.
 * @property {string} [id] Of a built-in puzzle, like `difficulty`.
 * @property {number} [difficulty]
 * @property {string} [played] The move by which the user missed this win.
 */

const PROOF_MS = 5000;
const FULL_STRENGTH = 10;

export class Puzzle {
  /** Whether the user has made a wrong move, or has asked for help. */
  isFailed = false;
  isRevealed = false;
  /** Whether the stream has been told how it went. */
  isCounted = false;

  /** @param {Problem} problem @param {Study} study */
  constructor(problem, study) {
    this.problem = problem;
    this.study = study;
    this.start = study.end;
    this.solver = study.state.to_move ?? 1;
    study.seats = study.players.map((player) => (player === this.solver ? "human" : FULL_STRENGTH));
    study.accepts = (played) => this.#judge(played);
  }

  /** @param {Problem} problem */
  static async open(problem) {
    const { game, rules, position, moves } = problem.resume;
    return new Puzzle(problem, await openStudy(newLink(game, { rules, position, moves })));
  }

  get isSolved() {
    return this.study.result?.winner === this.solver;
  }

  get isOver() {
    return this.isRevealed || Boolean(this.study.result);
  }

  /** The moves that were made since the start. */
  get played() {
    return movesOf(this.study.end.path.slice(this.start.ply));
  }

  get pliesLeft() {
    return this.problem.plies - this.played.length;
  }

  /** The rest of the solution. It is empty once either side has left it. */
  get line() {
    const { played, problem } = this;
    return played.every((move, index) => move === problem.line[index]) ? problem.line.slice(played.length) : [];
  }

  /** Ends the puzzle, and resolves to the nodes of a win from where the user is. */
  async reveal() {
    const { study } = this;
    const from = study.canMove ? study.end : (study.end.parent ?? study.end);
    study.takeBackTo(from);
    const nodes = await study.addLine(from, this.line.length > 0 ? this.line : (await this.#prove()).line);
    this.isFailed = this.isRevealed = true;
    study.setPlaying(false);
    return nodes;
  }

  /** Only the first move is sure to have no equal, so one that leaves the solution is put to the solver. @param {Played} played */
  async #judge({ move }) {
    if (move === this.line[0]) return true;
    const { moves, has_all_moves } = await this.#prove({ all_moves: true });
    if (moves.some((winning) => winning.move === move)) return true;
    this.isFailed ||= has_all_moves;
    this.study.refusal = t(has_all_moves ? "puzzle-wrong" : "puzzle-unproved", { move });
    return false;
  }

  /** @param {object} [fields] @returns {Promise<Proof>} */
  #prove(fields) {
    const request = { ...this.study.state.resume, max_plies: this.pliesLeft, time_ms: PROOF_MS, ...fields };
    return post("forced-win", request, { onProgress() {} });
  }
}
