// Draws any game's board through its view, and passes a player's picks to its picker.

/** @import { Session } from "../session.js" */
/** @import { Piece, Picker, Scene, Selection } from "../types.js" */
import { byId, find, svg, update } from "../dom.js";
import { viewOf } from "../games/index.js";
import { spaced } from "../words.js";
import { animate } from "./animate.js";
import { listen, OFFSETS } from "./gestures.js";
import { Grid, square } from "./grid.js";
import { marksOver, marksUnder } from "./marks.js";

/** @param {string} id */
const part = (id) => find(id, SVGElement);

export class Board {
  #session;
  #legend = /** @type {Record<string, Piece>} */ ({});
  /** @type {{ scene: Scene, picker: Picker, ply: number } | null} */
  #shown = null;
  /** What the pieces were last drawn with, beside the position. */
  #hand = "";
  #cursor = "";
  /** A direction given before its turn came. */
  #early = "";

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    listen(part("board"), {
      isSteered: () => Boolean(this.#view.steered),
      // A held key must not leave one more move waiting when it is let go.
      steer: (direction, isRepeat) => (isRepeat ? session.play(direction) : this.#steer(direction)),
      moveCursor: (direction) => this.#moveCursor(this.#shown?.scene.grid.beside(this.#cursor, OFFSETS[direction])),
      pick: (cell = this.#cursor) => {
        this.#moveCursor(cell);
        if (session.awaitsHuman) this.#shown?.picker.pick(cell);
        this.draw();
      },
      cancel: () => {
        this.#shown?.picker.cancel?.();
        this.draw();
      },
    });
    // The tray's buttons change the picker, and their clicks bubble to here afterwards.
    byId("tray").addEventListener("click", () => this.draw());
  }

  get #view() {
    return viewOf(this.#session.state.game);
  }

  draw(legend = this.#legend) {
    this.#legend = legend;
    const { state, last, hint, awaitsHuman } = this.#session;
    const view = this.#view;
    const { scene, picker } = this.#shown?.scene.state === state ? this.#shown : this.#enter();
    const humanToMove = this.#session.isHuman(state.to_move);
    const selection = humanToMove ? picker.selection() : { targets: [] };
    if (handOf(selection) !== this.#hand) this.#drawPieces(scene, selection);

    // A steered move's cells would give away a secret direction, and the heads show the last move anyway.
    update(part("under"), marksUnder(scene, view.steered ? null : last, selection));
    update(part("over"), marksOver(scene, view, selection, hint));
    const targets = new Set(selection.targets);
    for (const cell of part("cells").children) {
      cell.classList.toggle("legal", targets.has(cell.getAttribute("data-cell") ?? ""));
    }
    update(byId("tray"), picker.tray?.() ?? []);

    if (this.#early && awaitsHuman) {
      const direction = this.#early;
      this.#early = "";
      queueMicrotask(() => this.#session.play(direction));
    }
  }

  /** Draws what changes only with the position. */
  #enter() {
    const { state, last, setup } = this.#session;
    const view = this.#view;
    const grid = new Grid(state.board, !view.steered);
    const scene = { state, legend: this.#legend, grid };
    const before = this.#shown;
    const play = (/** @type {string} */ move) => (view.steered ? this.#steer(move) : this.#session.play(move));
    this.#shown = { scene, picker: view.picker(scene, play), ply: setup.ply };

    const { x, y, width, height } = grid.bounds;
    part("board").setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    part("board").style.setProperty("--aspect", String(width / height));
    part("ground").replaceChildren(grid.frame(), ...view.ground(scene));
    const cells = view.steered ? [] : grid.names.map((name) => clickable(grid, name));
    update(part("cells"), cells);
    // The last picker's buttons may look like the new one's, but must not outlive it.
    if (!view.steered) byId("tray").replaceChildren();
    if (!grid.cells.has(this.#cursor)) this.#cursor = grid.name(grid.width >> 1, grid.height >> 1);
    part("cursor").setAttribute("transform", grid.transform(this.#cursor));

    const groups = this.#drawPieces(scene, { targets: [] });
    if (before?.ply !== setup.ply - 1) this.#early = "";
    // A move that was laid out by hand has been seen already.
    else if (last && !before.picker.selection().preview) {
      animate(view.effects?.(last, scene) ?? last.effects, groups, part("pieces"), view, scene);
    }
    return this.#shown;
  }

  /** @param {Scene} scene @param {Selection} selection */
  #drawPieces(scene, selection) {
    const { held, preview } = selection;
    /** @type {Map<string, SVGElement>} */
    const groups = new Map();
    for (const [name, cell] of scene.grid.cells) {
      const text = preview?.get(name) ?? cell.text;
      const pieces = this.#view.pieces(text, scene).map((shape) => svg("g", {}, shape));
      if (pieces.length === 0) continue;
      if (held?.cell === name) for (const piece of pieces.slice(-held.count)) piece.classList.add("held");
      const group = scene.grid.at(name, ...pieces);
      Object.assign(group.dataset, { at: name, text });
      groups.set(name, group);
    }
    part("pieces").replaceChildren(...groups.values());
    this.#hand = handOf(selection);
    return groups;
  }

  /** Keys come faster than replies, so a lone player's next direction waits for its turn. @param {string} direction */
  #steer(direction) {
    const { awaitsHuman, humans, state, looksBack } = this.#session;
    if (awaitsHuman) this.#session.play(direction);
    else if (humans.length === 1 && !state.outcome && !looksBack) this.#early = direction;
  }

  /** @param {string | undefined} cell */
  #moveCursor(cell) {
    if (!cell || !this.#shown) return;
    const { grid, legend, state } = this.#shown.scene;
    this.#cursor = cell;
    part("cursor").setAttribute("transform", grid.transform(cell));
    const { text } = grid.cell(cell);
    const piece = legend[text];
    const content = piece?.player ? `${this.#view.names[piece.player - 1]} ${piece.kind}` : text && `stack ${text}`;
    byId("spoken").textContent = `${cell}, ${content || spaced(state.details.forbidden?.[cell] ?? "empty")}`;
  }
}

/** @param {Selection} selection */
const handOf = ({ held, preview }) => JSON.stringify([held, [...(preview ?? [])]]);

/** @param {Grid} grid @param {string} name */
function clickable(grid, name) {
  const area = square("cell", 100, 10);
  area.setAttribute("transform", grid.transform(name));
  area.dataset.cell = name;
  return area;
}
