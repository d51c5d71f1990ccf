// One fault of a review, seen from the position before it.

/** @import { Judged, ReviewReply } from "../types.js" */
/** @import { Study } from "./study.js" */
/** @import { TreeNode } from "./tree.js" */
import { post } from "../api.js";
import { load } from "./positions.js";
import { reviewOf } from "./review.js";

const JUDGE_MS = 1000;

export class Lesson {
  /** The line that was last stepped into. @type {TreeNode[]} */
  #line = [];

  /** @param {TreeNode} fault @param {boolean} isHidden Whether the user is to find the better move. */
  constructor(fault, isHidden) {
    this.fault = fault;
    this.before = /** @type {TreeNode} */ (fault.parent);
    this.isHidden = isHidden;
  }

  /** @param {Study} study @param {TreeNode | undefined} fault */
  static open(study, fault, isHidden = false) {
    if (!fault) return;
    study.goTo(fault.parent);
    study.lesson = new Lesson(fault, isHidden);
  }

  /** The faults before and after the lesson's, or the cursor. @param {Study} study */
  static neighbours(study) {
    const faults = reviewOf(study)?.faults ?? [];
    const at = study.lesson?.fault.ply ?? study.cursor.ply + 0.5;
    return { previous: faults.findLast(({ ply }) => ply < at), next: faults.find(({ ply }) => ply > at) };
  }

  get judged() {
    return /** @type {Judged} */ (this.fault.judged);
  }

  /** A file may call a move a fault, and name no better one. */
  get hasBetter() {
    return this.judged.best.line.length > 0;
  }

  /** What the better move does that the fault does not. */
  get explanation() {
    return this.judged.best.explanation;
  }

  /** @param {TreeNode} node */
  covers(node) {
    return node === this.before || node.parent === this.before || this.#line.includes(node);
  }

  /** The next move of that line, which may not be the tree's first choice. @param {TreeNode} node */
  after(node) {
    return this.#line.find(({ parent }) => parent === node);
  }

  /** Goes to a move of the better line or the refutation. @param {Study} study @param {string[]} line */
  async stepInto(study, line, index = 0) {
    this.#line = await study.addLine(this.before, line);
    study.goTo(this.#line[index]);
  }

  /** Fetches the verdict on the user's try. @param {Study} study @param {AbortSignal} signal */
  async prepare(study, signal) {
    const { shown } = study;
    const { best } = this.judged;
    const before = await load(study, this.before);
    if (this.isHidden && shown.parent === this.before && !shown.judged && shown.move !== best.move) {
      const request = { ...before.resume, moves: [...before.resume.moves, shown.move], time_ms: JUDGE_MS };
      /** @type {ReviewReply} */
      const { moves } = await post("review", request, { signal, onProgress() {} });
      shown.judged = moves[moves.length - 1];
    }
  }
}
