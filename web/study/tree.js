// The tree of moves. A node is a position, and the move that led to it.

/** @import { Evaluation, Judged, Note, Played, Result, State, Threat } from "../types.js" */

export class TreeNode {
  /** @type {TreeNode[]} */
  children = [];
  /** Whether the move is one of the game's own. Only `Study.end` sets this. */
  isPlayed = false;
  /** @type {Note} */
  note = {};
  /** Null until it is loaded. @type {State | null} */
  state = null;
  /** @type {Played | null} */
  played = null;
  /** An end that the board does not show, such as a resignation. @type {Result | null} */
  result = null;
  /** A review's verdict on the move. @type {Judged | null} */
  judged = null;
  /** @type {Evaluation | null} */
  evaluation = null;
  /** @type {Threat[] | null} */
  threats = null;
  /** Whether the engine that made the move would rather have resigned. */
  offersResignation = false;

  /** @param {TreeNode | null} parent @param {string} move @param {number} mover */
  constructor(parent = null, move = "", mover = 0) {
    this.parent = parent;
    this.move = move;
    /** @type {number} */
    this.mover = mover;
    /** @type {number} */
    this.ply = parent ? parent.ply + 1 : 0;
    /** Counted from 0. A round ends when the turn does not pass to a later player. @type {number} */
    this.round = parent ? parent.round + Number(mover <= parent.mover) : 0;
  }

  /** The next move of the same line. Moves after a result, or after the game's end, are all side lines. @returns {TreeNode | undefined} */
  get continuation() {
    if (this.isPlayed) return this.children.find(({ isPlayed }) => isPlayed);
    return this.result ? undefined : this.children[0];
  }

  get sideLines() {
    const { continuation } = this;
    return this.children.filter((child) => child !== continuation);
  }

  /** The moves that lead here, this one included. */
  get path() {
    const nodes = [];
    for (let node = /** @type {TreeNode} */ (this); node.parent; node = node.parent) nodes.push(node);
    return nodes.reverse();
  }

  /** The last node of this line. */
  get last() {
    let node = /** @type {TreeNode} */ (this);
    while (node.continuation) node = node.continuation;
    return node;
  }

  /** The first move of each side line on the way here. It is empty in the game itself. */
  get branches() {
    return this.path.filter((node) => node.parent?.continuation !== node);
  }

  /** @param {string} move */
  find(move) {
    return this.children.find((child) => child.move === move);
  }

  /** The child for a move. A new one goes behind those that there are. @param {string} move @param {number} mover */
  child(move, mover) {
    const child = this.find(move) ?? new TreeNode(this, move, mover);
    if (!this.children.includes(child)) this.children.push(child);
    return child;
  }
}
