// A position that is being set up by hand. The service judges it when it is done.

/** @import { Link, State } from "../types.js" */
/** @import { Study } from "./study.js" */
import { post } from "../api.js";
import { viewOf } from "../games/index.js";
import { linkAt } from "../import/position.js";

export class Editor {
  /** The piece that a pick puts down, as `board` writes it. The empty one takes a piece away. */
  brush;
  #study;

  /** @param {Study} study @param {string} brush */
  constructor(study, brush) {
    const { state } = study;
    this.#study = study;
    this.brush = brush;
    this.toMove = state.to_move ?? 1;
    /** @type {State} */
    this.state = { ...state, outcome: null, legal_moves: [], details: { ...state.details, forbidden: {} } };
  }

  /** @param {number} column @param {number} row @param {boolean} isDragged A drag only ever paints. */
  paint(column, row, isDragged) {
    const { edit, isSingle } = viewOf(this.state.game);
    if (edit && isDragged) return;
    const { brush } = this;
    const old = this.state.board[row][column];
    const text = edit?.(old, brush) ?? (old === brush && !isDragged ? "" : brush);
    const board = this.state.board.map((cells) =>
      cells.map((cell) => (cell === brush && isSingle?.(brush) ? "" : cell)),
    );
    board[row][column] = text;
    this.state = { ...this.state, board };
  }

  clear() {
    this.state = { ...this.state, board: this.state.board.map((cells) => cells.map(() => "")) };
  }

  /** @returns {Promise<Link>} */
  async finish() {
    const { game, rules } = this.#study.start;
    /** @type {State} */
    const state = await post("state", { game, rules, board: this.state.board, to_move: this.toMove });
    return linkAt(state, this.#study);
  }
}
