// A game with its side lines: where the user is in it, who sits where, and what a move does to it.

/** @import { Link, Played, Seat, State, Validation } from "../types.js" */
/** @import { Lesson } from "./lesson.js" */
/** @import { Review } from "./review.js" */
import { post } from "../api.js";
import { isBoxedIn, playersOf, secretMoves } from "../state.js";
import { load, replay } from "./positions.js";
import { TreeNode } from "./tree.js";

const DEFAULT_LEVEL = 3;

export class Study {
  root = new TreeNode();
  /** Where the user is. Its position may still be on its way. */
  cursor = this.root;
  /** Where the game is being played. Only here does the engine move. */
  live = this.root;
  /** The reason against the move just tried. */
  refusal = "";
  /** @type {Review[]} */
  reviews = [];
  /** @type {Lesson | null} */
  lesson = null;
  /** Directions that were given before their turn came. @type {string[]} */
  premoves = [];
  #shown = this.root;
  /** After a move is taken back in an unfinished game, the new moves are the game, and the old ones a side line. */
  #overwrites = false;

  /** @param {Link} link @param {State} start */
  constructor({ rules, position, seats, names, tags }, start) {
    this.game = start.game;
    this.start = { game: start.game, rules, position };
    this.rules = start.rules;
    this.players = playersOf(start);
    this.seats = seats;
    this.names = names;
    this.tags = tags;
    this.root.state = start;
  }

  /** The cursor, or while that loads, the position before it on the screen. */
  get shown() {
    if (this.cursor.state) this.#shown = this.cursor;
    return this.#shown;
  }

  get state() {
    return /** @type {State} */ (this.shown.state);
  }

  /** @param {number} player @returns {Seat} */
  seatOf = (player) => this.seats[player - 1] ?? (player === 1 ? "human" : DEFAULT_LEVEL);

  get humans() {
    return this.players.filter((player) => this.seatOf(player) === "human");
  }

  /** The player whose move the game waits for, if it is on the screen. */
  get awaited() {
    return this.cursor === this.live && !this.live.result ? (this.live.state?.to_move ?? null) : null;
  }

  get isEngineTurn() {
    return this.awaited !== null && this.seatOf(this.awaited) !== "human";
  }

  /** Away from the game in play, the user may move for either side. */
  get canMove() {
    return Boolean(this.cursor.state?.to_move) && !this.isEngineTurn;
  }

  /** The directions of a simultaneous round that is not complete. */
  get secrets() {
    const { state, children } = this.live;
    const count = state && children.length === 0 ? secretMoves(state) : 0;
    return count > 0 ? this.live.path.slice(-count) : [];
  }

  /** The line through the cursor, to its end, without secrets. */
  get line() {
    const { secrets } = this;
    return this.cursor.end.path.filter((node) => !secrets.includes(node));
  }

  /** The position before a person's last choice. */
  get undoTarget() {
    const isChoice = (/** @type {TreeNode} */ { mover, parent }) =>
      this.seatOf(mover) === "human" && !(parent?.state && isBoxedIn(parent.state));
    return this.cursor.path.findLast(isChoice)?.parent;
  }

  /** @param {TreeNode | null | undefined} node */
  goTo(node) {
    this.cursor = node ?? this.cursor;
    this.premoves = [];
    if (!this.lesson?.covers(this.cursor)) this.lesson = null;
  }

  undo() {
    const target = this.undoTarget;
    if (target && this.awaited && this.humans.length < this.players.length) {
      this.#overwrites = true;
      this.live = target;
    }
    this.goTo(target);
  }

  /** Lets the engine take its turns from the cursor on. */
  playOn() {
    if (this.cursor !== this.live) this.#overwrites = false;
    this.live = this.cursor;
    this.lesson = null;
  }

  /** Tries a person's move. @param {string} move */
  async play(move) {
    const from = this.cursor;
    /** @type {Validation} */
    const reply = await post("validate-move", { ...(await load(this, from)).resume, move });
    if (!reply.valid) {
      this.refusal = reply.reason.message;
      this.premoves = [];
    } else if (this.lesson?.isHidden && this.lesson.covers(from)) {
      this.goTo(this.#add(from, reply));
    } else {
      this.playOn();
      this.advance(reply);
    }
  }

  /** Goes on with the game in play. @param {Played} played */
  advance(played) {
    this.cursor = this.live = this.#add(this.live, played);
    if (this.#overwrites) this.live.promote();
  }

  /** Adds a line of the engine's to the tree, and returns its nodes. @param {TreeNode} from @param {string[]} line */
  async addLine(from, line) {
    const { moves, movers } = await replay(this, [...from.path.map(({ move }) => move), ...line]);
    let node = from;
    return moves.slice(from.ply).map((move) => {
      node = node.child(move, movers[node.ply]);
      return node;
    });
  }

  /** Makes the line through the cursor the game. */
  promoteLine() {
    for (const node of this.cursor.branches) node.promote();
  }

  /** Deletes the innermost side line that holds the cursor. */
  deleteLine() {
    const first = this.cursor.branches.at(-1);
    if (!first) return;
    first.remove();
    this.reviews = this.reviews.filter(({ nodes }) => !nodes.includes(first));
    if (this.live.path.includes(first)) this.live = this.root.end;
    this.lesson = null;
    this.goTo(first.parent);
  }

  /** @param {number} player @param {Seat} seat */
  seat(player, seat) {
    this.seats = this.players.map((other) => (other === player ? seat : this.seatOf(other)));
  }

  /** Ends the game in play, which has two players. @param {number} player */
  resign(player) {
    if (!this.awaited) return;
    this.live.result = { winner: 3 - player, reason: "resignation" };
  }

  /** @param {TreeNode} parent @param {Played} played */
  #add(parent, played) {
    return Object.assign(parent.child(played.move, parent.state?.to_move ?? 0), { played, state: played.state });
  }
}
