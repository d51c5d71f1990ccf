// Picks Tak moves as a hand makes them: lift a stack, then let go of one piece with each pick.

/** @import { Choice, Hand, Move, Scene, Selection } from "../types.js" */
import { t } from "../language.js";
import { capitalised } from "../words.js";

/** How PTN spells a placement and a direction. Only a move that is not listed needs spelling, to ask why not. */
const PREFIXES = /** @type {Record<string, string>} */ ({ flat: "", wall: "S", capstone: "C" });
const SIGNS = /** @type {Record<string, string | undefined>} */ ({ "1,0": ">", "-1,0": "<", "0,-1": "+", "0,1": "-" });

/** A stack's pieces from the bottom. @param {string} stack @returns {string[]} */
export const piecesOf = (stack) => stack.match(/\d\D?/g) ?? [];

/** The cell on which each carried piece lands, from the bottom one up. @param {Move} spread */
const landings = ({ cells, drops = [] }) => drops.flatMap((count, index) => Array(count).fill(cells[index + 1]));

export class TakPicker {
  #scene;
  #hand;
  #origin = "";
  #carried = 0;
  /** Where each piece let go so far has landed. @type {string[]} */
  #dropped = [];

  /** @param {Scene} scene @param {Hand} hand */
  constructor(scene, hand) {
    this.#scene = scene;
    this.#hand = hand;
  }

  /** @param {string} cell */
  pick(cell) {
    if (!this.#origin) return this.#begin(cell);
    if (cell !== this.#origin) return this.#drop(cell);
    if (this.#dropped.length > 0) this.#dropped = [];
    else if (--this.#carried === 0) this.cancel();
  }

  /** @returns {undefined} */
  cancel() {
    this.#origin = "";
    this.#dropped = [];
  }

  /** @returns {Selection} */
  selection() {
    if (!this.#origin) {
      const moves = this.#scene.state.legal_moves.filter(({ drops, piece }) => drops || piece === this.#piece);
      return { targets: moves.map(({ cells }) => cells[0]) };
    }
    const done = this.#dropped.length;
    return {
      targets: [...new Set(this.#candidates().map((spread) => landings(spread)[done]))],
      held: { cell: this.#handCell, count: this.#carried - done },
      preview: done > 0 ? this.#preview() : undefined,
    };
  }

  /** @param {boolean} canMove */
  tray(canMove) {
    return this.#origin ? this.#spreadTray() : this.#placementTray(canMove);
  }

  get #piece() {
    return this.#hand.piece ?? "flat";
  }

  get #handCell() {
    return this.#dropped.at(-1) ?? this.#origin;
  }

  /** @param {string} cell */
  #spreadsFrom(cell) {
    return this.#scene.state.legal_moves.filter(({ drops, cells }) => drops && cells[0] === cell);
  }

  /** The legal spreads that begin with these drops. */
  #candidates(dropped = this.#dropped) {
    return this.#spreadsFrom(this.#origin).filter((spread) => {
      const cells = landings(spread);
      return cells.length === this.#carried && dropped.every((cell, index) => cell === cells[index]);
    });
  }

  /** The numbers of pieces that can be lifted, ascending. */
  #carries() {
    const counts = this.#spreadsFrom(this.#origin).map((spread) => landings(spread).length);
    return [...new Set(counts)].sort((a, b) => a - b);
  }

  /** @param {string} cell */
  #begin(cell) {
    const { state, grid } = this.#scene;
    if (this.#spreadsFrom(cell).length > 0) {
      this.#origin = cell;
      this.#carried = Math.max(...this.#carries());
    } else if (grid.cell(cell).text && this.#piece === "flat") {
      return cell + (grid.beside(cell, [1, 0]) ? ">" : "<");
    } else {
      const placement = state.legal_moves.find(({ piece, cells }) => piece === this.#piece && cells[0] === cell);
      const move = placement?.move ?? PREFIXES[this.#piece] + cell;
      this.#hand.piece = undefined;
      return move;
    }
  }

  /** @param {string} cell */
  #drop(cell) {
    const dropped = [...this.#dropped, cell];
    const [spread] = this.#candidates(dropped);
    if (!spread) return this.#askWhyNot(cell);
    if (dropped.length === this.#carried) return spread.move;
    this.#dropped = dropped;
  }

  /** A pick straight ahead is sent for its reason. Any other puts the stack back. @param {string} cell */
  #askWhyNot(cell) {
    const { grid } = this.#scene;
    const sign = SIGNS[grid.offset(this.#handCell, cell).join()];
    const heading = SIGNS[grid.offset(this.#origin, this.#dropped[0] ?? cell).join()];
    if (!sign || sign !== heading) return this.cancel();
    const drops = [...new Set(this.#dropped)].map((at) => this.#dropped.filter((other) => other === at).length);
    return `${this.#carried}${this.#origin}${sign}${drops.join("")}${this.#carried - this.#dropped.length}`;
  }

  /** The stacks as they stand, with the pieces still in the hand on top of the last. */
  #preview() {
    const { grid } = this.#scene;
    const stack = piecesOf(grid.cell(this.#origin).text);
    const hand = stack.splice(-this.#carried);
    const preview = new Map([[this.#origin, stack.join("")]]);
    for (const [index, piece] of hand.entries()) {
      const cell = this.#dropped[index] ?? this.#handCell;
      preview.set(cell, (preview.get(cell) ?? grid.cell(cell).text) + piece);
    }
    return preview;
  }

  /** @param {boolean} canMove While the engine thinks, the legal moves are its own. @returns {Choice[]} */
  #placementTray(canMove) {
    const choices = Object.keys(PREFIXES).map((piece) => ({
      label: capitalised(t(`piece-${piece}`)),
      isPressed: piece === this.#piece,
      isDisabled: canMove && !this.#scene.state.legal_moves.some((move) => move.piece === piece),
      choose: () => {
        this.#hand.piece = piece;
        return undefined;
      },
    }));
    return [{ label: t("tak-place") }, ...choices];
  }

  /** @returns {Choice[]} */
  #spreadTray() {
    const cancel = { label: t("cancel"), choose: () => this.cancel() };
    if (this.#dropped.length > 0) {
      const rest = this.#candidates().find(({ cells }) => cells.at(-1) === this.#handCell);
      const dropAll = { label: t("tak-drop-rest"), isDisabled: !rest, choose: () => rest?.move };
      return [{ label: t("tak-in-hand", { count: this.#carried - this.#dropped.length }) }, dropAll, cancel];
    }
    const choices = this.#carries().map((count) => ({
      label: String(count),
      isPressed: count === this.#carried,
      choose: () => {
        this.#carried = count;
        return undefined;
      },
    }));
    return [{ label: t("tak-carry") }, ...choices, cancel];
  }
}
