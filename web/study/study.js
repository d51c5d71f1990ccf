// A game with its side lines: where the user is in it, who sits where, and what a move does to it.
//
// The game is the line from `root` to `end`, and nothing else. Only a move in play, a move taken back and
// `promoteLine` move `end`. Every other move in the tree is a side line, whoever made it.

/** @import { Link, Played, Seat, State, Validation, ViewName } from "../types.js" */
/** @import { Lesson } from "./lesson.js" */
/** @import { Review } from "./review.js" */
import { post } from "../api.js";
import { opponentOf } from "../progress.js";
import { isBoxedIn, playersOf, secretMoves } from "../state.js";
import { load, replay } from "./positions.js";
import { TreeNode } from "./tree.js";

const DEFAULT_LEVEL = 3;

export class Study {
  root = new TreeNode();
  /** Where the user is. Its position may still be on its way. */
  cursor = this.root;
  /** The reason against the move just tried. */
  refusal = "";
  /** News that stays until the user's next action. */
  notice = "";
  /** @type {Review[]} */
  reviews = [];
  /** @type {Lesson | null} */
  lesson = null;
  /** Directions that were given before their turn came. @type {string[]} */
  premoves = [];
  /** Whether the adaptive opponent has been told the result. */
  isCounted = false;
  /** Reverts the last `promoteLine` or `deleteLine`, until the next move. @type {(() => void) | null} */
  undoEdit = null;
  /** Whether a legal move in play may stand. A puzzle lets only the right ones. @type {(played: Played) => Promise<boolean>} */
  accepts = async () => true;
  #shown = this.root;
  #end = this.root;

  /** @param {Link} link @param {State} start */
  constructor({ rules, position, seats, names, tags, view, isTurned = false, rating }, start) {
    this.game = start.game;
    this.start = { game: start.game, rules, position };
    this.rules = start.rules;
    this.players = playersOf(start);
    this.seats = seats;
    this.names = names;
    this.tags = tags;
    /** In play, moves are made at the game's end, and the engine takes its turns. Otherwise each move is a side line. */
    this.isPlaying = view !== "study";
    this.isTurned = isTurned;
    /** The adaptive opponent's, which stays the same for the whole game. */
    this.rating = rating ?? opponentOf(start.game).rating;
    this.root.state = start;
    this.root.isPlayed = true;
  }

  /** The game's last position. */
  get end() {
    return this.#end;
  }

  set end(node) {
    for (const old of this.#end.path) old.isPlayed = false;
    for (const played of node.path) {
      played.isPlayed = true;
      if (played.parent) played.parent.result = null;
    }
    this.#end = node;
  }

  /** Null while the game is unfinished. */
  get result() {
    return this.end.result ?? this.end.state?.outcome ?? null;
  }

  /** @returns {ViewName} */
  get view() {
    return this.isPlaying ? "play" : "study";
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
  seatOf = (player) =>
    this.seats[player - 1] ?? (player === 1 ? "human" : this.seats.includes("adaptive") ? "adaptive" : DEFAULT_LEVEL);

  get humans() {
    return this.players.filter((player) => this.seatOf(player) === "human");
  }

  /** Whether the result tells how one person fares against the adaptive opponent. */
  get isRated() {
    return !this.start.position && this.humans.length === 1 && this.players.map(this.seatOf).includes("adaptive");
  }

  /** The player whose move the game waits for, if it is in play and on the screen. */
  get awaited() {
    return this.isPlaying && this.cursor === this.end && !this.result ? (this.end.state?.to_move ?? null) : null;
  }

  get isEngineTurn() {
    return this.awaited !== null && this.seatOf(this.awaited) !== "human";
  }

  /** Out of play, the user may move for either side. */
  get canMove() {
    return this.isPlaying ? this.awaited !== null && !this.isEngineTurn : Boolean(this.cursor.state?.to_move);
  }

  /** The directions of a simultaneous round that is not complete. */
  get secrets() {
    const { state, children } = this.end;
    const count = state && children.length === 0 ? secretMoves(state) : 0;
    return count > 0 ? this.end.path.slice(-count) : [];
  }

  /** The line through the cursor, to its end, without secrets. */
  get line() {
    const { secrets } = this;
    return this.cursor.last.path.filter((node) => !secrets.includes(node));
  }

  /** The position before a person's last choice. A resignation stands, and so does a finished game between named players. */
  get undoTarget() {
    if (!this.isPlaying || this.end.result || (this.result && this.names.some(Boolean))) return null;
    const isChoice = (/** @type {TreeNode} */ { mover, parent }) =>
      this.seatOf(mover) === "human" && !(parent?.state && isBoxedIn(parent.state));
    return this.cursor.path.findLast(isChoice)?.parent;
  }

  /** @param {boolean} isPlaying */
  setPlaying(isPlaying) {
    if (isPlaying) this.lesson = this.undoEdit = null;
    if (isPlaying && !(this.isPlaying && this.cursor.isPlayed)) this.goTo(this.end);
    this.isPlaying = isPlaying;
  }

  /** @param {TreeNode | null | undefined} node */
  goTo(node) {
    this.cursor = node ?? this.cursor;
    this.premoves = [];
    if (!this.lesson?.covers(this.cursor)) this.lesson = null;
  }

  /** The game goes on from an earlier position, and the moves after it become a side line. @param {TreeNode | null | undefined} node */
  takeBackTo(node) {
    if (!node) return;
    this.end = node;
    this.goTo(node);
  }

  /** Tries a person's move. @param {string} move */
  async play(move) {
    const from = this.cursor;
    /** @type {Validation} */
    const reply = await post("validate-move", { ...(await load(this, from)).resume, move });
    if (!reply.valid) {
      this.refusal = reply.reason.message;
      this.premoves = [];
    } else if (!this.isPlaying) {
      if (!this.lesson?.isHidden) this.lesson = null;
      this.goTo(this.#add(from, reply));
    } else if (from === this.end && (await this.accepts(reply))) {
      this.advance(reply);
    } else {
      this.premoves = [];
    }
  }

  /** Adds a move to the game. @param {Played} played */
  advance(played) {
    this.cursor = this.end = Object.assign(this.#add(this.end, played), { result: null });
  }

  /** Adds a line of the engine's beside the game, and returns its nodes. @param {TreeNode} from @param {string[]} line */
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
    const { end } = this;
    const { result } = end;
    this.end = this.cursor.last;
    this.undoEdit = () => {
      this.end = Object.assign(end, { result });
    };
  }

  /** Deletes the innermost side line that holds the cursor. */
  deleteLine() {
    const { cursor, reviews } = this;
    const first = cursor.branches.at(-1);
    const parent = first?.parent;
    if (!first || !parent) return;
    const index = parent.children.indexOf(first);
    parent.children.splice(index, 1);
    this.reviews = reviews.filter(({ nodes }) => !nodes.includes(first));
    this.lesson = null;
    this.goTo(parent);
    this.undoEdit = () => {
      if (parent.find(first.move)) return;
      parent.children.splice(index, 0, first);
      this.reviews = [...new Set([...reviews, ...this.reviews])];
      this.goTo(cursor);
    };
  }

  /** @param {number} player @param {Seat} seat */
  seat(player, seat) {
    this.seats = this.players.map((other) => (other === player ? seat : this.seatOf(other)));
  }

  /** Ends a game for two. @param {number} player */
  resign(player) {
    if (this.result) return;
    this.end.result = { winner: 3 - player, reason: "resignation" };
    this.goTo(this.end);
  }

  /** @param {TreeNode} parent @param {Played} played */
  #add(parent, played) {
    this.undoEdit = null;
    return Object.assign(parent.child(played.move, parent.state?.to_move ?? 0), { played, state: played.state });
  }
}
