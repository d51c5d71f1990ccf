// Cell names, and where they lie in the picture.

import { svg } from "../dom.js";

/** A cell's side, in the picture's units. */
export const CELL = 100;

/** @param {number} column From 0: a to z, then aa. @returns {string} */
const columnName = (column) =>
  (column >= 26 ? columnName(Math.floor(column / 26) - 1) : "") + String.fromCharCode(97 + (column % 26));

export class Grid {
  /** In reading order. @type {Map<string, { column: number, row: number, text: string }>} */
  cells = new Map();

  /** @param {string[][]} board Rows from the top. @param {boolean} isLabelled @param {boolean} isTurned */
  constructor(board, isLabelled, isTurned = false) {
    this.isTurned = isTurned;
    this.height = board.length;
    this.width = board[0].length;
    /** The frame's width. It grows with the board, so that its letters keep their size on the screen. */
    this.margin = Math.max(this.width, this.height) * (isLabelled ? 4.4 : 1.5);
    for (const [row, texts] of board.entries()) {
      for (const [column, text] of texts.entries()) this.cells.set(this.name(column, row), { column, row, text });
    }
  }

  get names() {
    return [...this.cells.keys()];
  }

  /** @param {number} column @param {number} row */
  name(column, row) {
    return `${columnName(column)}${this.height - row}`;
  }

  /** @param {string} name */
  cell(name) {
    const cell = this.cells.get(name);
    if (!cell) throw new Error(`${name} is not on the board.`);
    return cell;
  }

  /** The columns to the right and the rows down from one cell to another. @param {string} from @param {string} to */
  offset(from, to) {
    const [start, end] = [this.cell(from), this.cell(to)];
    return [end.column - start.column, end.row - start.row];
  }

  /** Turns an offset on the board into one on the screen, or back. @param {number[]} offset */
  onScreen(offset) {
    return offset.map((distance) => (this.isTurned ? 0 - distance : distance));
  }

  /** The cell so far away, if it is on the board. @param {string} from @param {number[]} offset */
  beside(from, [right, down]) {
    const { column, row } = this.cell(from);
    const name = this.name(column + right, row + down);
    return this.cells.has(name) ? name : undefined;
  }

  /** The transform that moves (0, 0) to a cell's centre. @param {string} name */
  transform(name) {
    const { column, row } = this.cell(name);
    return `translate(${this.#centre(column, this.width)} ${this.#centre(row, this.height)})`;
  }

  /** @param {string} name @param {SVGElement[]} shapes Drawn around (0, 0). */
  at(name, ...shapes) {
    return svg("g", { transform: this.transform(name) }, ...shapes);
  }

  /** The whole picture, frame included. */
  get bounds() {
    const { margin } = this;
    return { x: -margin, y: -margin, width: this.width * CELL + 2 * margin, height: this.height * CELL + 2 * margin };
  }

  get viewBox() {
    return Object.values(this.bounds).join(" ");
  }

  frame() {
    return svg("rect", { class: "frame", ...this.bounds, rx: this.margin / 2 });
  }

  labels() {
    const { width, height, margin } = this;
    const columns = Array.from({ length: width }, (_, column) =>
      svg("text", { x: this.#centre(column, width), y: height * CELL + margin / 2 }, columnName(column)),
    );
    const rows = Array.from({ length: height }, (_, row) =>
      svg("text", { x: -margin / 2, y: this.#centre(row, height) }, String(height - row)),
    );
    return svg("g", { class: "labels", "font-size": margin * 0.58, "aria-hidden": "true" }, ...columns, ...rows);
  }

  /** @param {number} index @param {number} count */
  #centre(index, count) {
    return (this.isTurned ? count - index - 0.5 : index + 0.5) * CELL;
  }
}

/** A square around (0, 0). @param {string} className @param {number} side */
export const square = (className, side, radius = 0) =>
  svg("rect", { class: className, x: -side / 2, y: -side / 2, width: side, height: side, rx: radius });
