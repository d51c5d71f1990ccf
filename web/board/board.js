// Draws any game's board through its view, and passes a player's picks to its picker.

/** @import { App } from "../app.js" */
/** @import { Study } from "../study/study.js" */
/** @import { TreeNode } from "../study/tree.js" */
/** @import { Choice, Hand, Picker, Scene, Selection } from "../types.js" */
import { byId, find, svg, update } from "../dom.js";
import { pieceName, viewOf } from "../games/index.js";
import { language, t } from "../language.js";
import { load } from "../study/positions.js";
import { animate } from "./animate.js";
import { annotations } from "./annotations.js";
import { Grid, square } from "./grid.js";
import { marksOver, marksUnder } from "./marks.js";

/** @type {Record<string, number[]>} */
const OFFSETS = { UP: [0, -1], DOWN: [0, 1], LEFT: [-1, 0], RIGHT: [1, 0] };
const MOST_PREMOVES = 8;
/** A finger often misses a cell that is smaller than this. */
const FINGER_PIXELS = 32;

/** @param {string} id */
const part = (id) => find(id, SVGElement);

export class Board {
  #app;
  /** @type {{ scene: Scene, picker: Picker, node: TreeNode, study: Study, language: string } | null} */
  #shown = null;
  /** @type {Hand} */
  #hand = {};
  /** The selection that the pieces were last drawn with. */
  #drawnFor = "";
  #cursor = "";

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  get isSteered() {
    return Boolean(this.#shown && this.#app.onBoard && !this.#app.editor && viewOf(this.#shown.study.game).steered);
  }

  /** @returns {Choice[]} */
  get tray() {
    return this.#shown?.picker.tray?.(this.#shown.study.canMove) ?? [];
  }

  /** Without a cell, it picks the one under the keyboard's cursor. */
  pick(cell = this.#cursor, { isDragged = false, isTouch = false } = {}) {
    const { editor, changed } = this.#app;
    if (!this.#shown) return;
    this.#moveCursor(cell);
    if (editor) {
      const { column, row } = this.#shown.scene.grid.cell(cell);
      editor.paint(column, row, isDragged);
      changed();
    } else if (!isDragged) {
      const isRough = isTouch && part("board").clientWidth / this.#shown.scene.grid.width < FINGER_PIXELS;
      this.#choose((study) => (study.canMove ? this.#shown?.picker.pick(cell, isRough) : undefined));
    }
  }

  /** @param {Choice} choice */
  press({ choose }) {
    const picker = this.#shown?.picker;
    if (this.isSteered) this.steer(choose?.() ?? "");
    else {
      this.#choose(() => {
        const move = choose?.();
        // A second press must not repeat the move in the next position.
        return picker === this.#shown?.picker ? move : undefined;
      });
    }
  }

  cancel() {
    this.#choose(() => void this.#shown?.picker.cancel?.());
  }

  /** Keys come faster than replies, so directions wait for their turns. @param {string} direction */
  steer(direction, isRepeat = false) {
    // A held key must not leave more moves waiting when it is let go.
    if (isRepeat && (this.#app.isBusy || !this.#app.onBoard?.canMove)) return;
    this.#app.act(async (study) => {
      await load(study, study.cursor);
      const { premoves } = study;
      if (study.canMove && premoves.length === 0) await study.play(direction);
      else if (study.awaited && study.humans.length > 0 && premoves.length < MOST_PREMOVES) premoves.push(direction);
    });
  }

  /** @param {string} direction */
  moveCursor(direction) {
    const grid = this.#shown?.scene.grid;
    this.#moveCursor(grid?.beside(this.#cursor, grid.onScreen(OFFSETS[direction])));
  }

  /** @param {Study} study */
  draw(study) {
    const { editor } = this.#app;
    const view = viewOf(study.game);
    const state = editor?.state ?? study.state;
    const old = this.#shown;
    const isDrawn =
      old?.scene.state === state && old.scene.grid.isTurned === isTurned(study) && old.language === language;
    const { scene, picker, node } = old && isDrawn ? old : this.#enter(study);
    const selection = study.canMove && !editor ? picker.selection() : { targets: [] };
    if (keyOf(selection) !== this.#drawnFor) this.#drawPieces(scene, selection);

    const last = editor ? null : node.played;
    // A steered move's cells would give away a secret direction, and the heads show the last move anyway.
    update(part("under"), [
      ...marksUnder(scene, view.steered ? null : last, selection),
      ...((last && view.aftermath?.(last, scene)) ?? []),
    ]);
    const notes = editor ? [] : annotations(this.#app, study, scene, selection);
    update(part("over"), [...marksOver(scene, view, selection), ...notes]);
    const targets = new Set(selection.targets);
    for (const cell of part("cells").children) {
      cell.classList.toggle("legal", Boolean(editor) || targets.has(cell.getAttribute("data-cell") ?? ""));
    }
  }

  /** Runs a step of making a move, in the position that earlier actions leave. @param {(study: Study) => string | undefined} step */
  #choose(step) {
    /** Kept for a retry, since the step changes the picker. @type {string | undefined} */
    let move;
    this.#app.act(async (study) => {
      if (study !== this.#app.onBoard) return;
      await load(study, study.cursor);
      this.draw(study);
      move ??= step(study);
      if (!move || !study.canMove) return;
      await study.play(move);
      // An undo that is next in line would otherwise find the piece still in hand.
      if (study === this.#app.onBoard) this.draw(study);
    });
  }

  /** Draws what changes only with the position. @param {Study} study */
  #enter(study) {
    const { editor, info } = this.#app;
    const { shown: node } = study;
    const view = viewOf(study.game);
    const state = editor?.state ?? study.state;
    const grid = new Grid(state.board, !view.steered, isTurned(study));
    const scene = { state, legend: info.legend, grid };
    const before = this.#shown;
    const followsEngine = before?.node === node.parent && study.isPlaying && study.seatOf(node.mover) !== "human";
    if (!followsEngine && before?.node !== node) this.#hand = {};
    this.#shown = { scene, picker: view.picker(scene, this.#hand), node, study, language };

    const { width, height } = grid.bounds;
    part("board").setAttribute("viewBox", grid.viewBox);
    document.body.style.setProperty("--aspect", String(width / height));
    part("ground").replaceChildren(grid.frame(), ...view.ground(scene));
    update(part("cells"), this.isSteered ? [] : grid.names.map((name) => clickable(grid, name)));
    if (!grid.cells.has(this.#cursor)) this.#cursor = grid.name(grid.width >> 1, grid.height >> 1);
    part("cursor").setAttribute("transform", grid.transform(this.#cursor));

    const groups = this.#drawPieces(scene, { targets: [] });
    // A move that was laid out by hand has been seen already.
    if (node.played && before?.node === node.parent && !before.picker.selection().preview) {
      animate(view.effects?.(node.played, scene) ?? node.played.effects, groups, part("pieces"), view, scene);
    }
    return this.#shown;
  }

  /** @param {Scene} scene @param {Selection} selection */
  #drawPieces(scene, selection) {
    const { held, preview } = selection;
    const view = viewOf(scene.state.game);
    /** @type {Map<string, SVGElement>} */
    const groups = new Map();
    for (const [name, cell] of scene.grid.cells) {
      const text = preview?.get(name) ?? cell.text;
      const pieces = view.pieces(text, scene).map((shape) => svg("g", {}, shape));
      if (pieces.length === 0) continue;
      if (held?.cell === name) for (const piece of pieces.slice(-held.count)) piece.classList.add("held");
      const group = scene.grid.at(name, ...pieces);
      Object.assign(group.dataset, { at: name, text });
      groups.set(name, group);
    }
    part("pieces").replaceChildren(...groups.values());
    this.#drawnFor = keyOf(selection);
    return groups;
  }

  /** @param {string | undefined} cell */
  #moveCursor(cell) {
    if (!cell || !this.#shown) return;
    const { grid, legend, state } = this.#shown.scene;
    this.#cursor = cell;
    part("cursor").setAttribute("transform", grid.transform(cell));
    const { text } = grid.cell(cell);
    const piece = legend[text];
    const foul = state.details.forbidden?.[cell];
    const content = piece
      ? pieceName(state.game, piece)
      : t(text ? "cell-stack" : foul ? "cell-foul" : "cell-empty", { text });
    byId("spoken").textContent = `${cell}, ${content}`;
  }
}

/** A person's own pieces start near them. A steered board stays put, so that up is up. @param {Study} study */
function isTurned({ game, humans, isTurned }) {
  const { steered, hasHomeSides } = viewOf(game);
  return !steered && isTurned !== Boolean(hasHomeSides && humans.join() === "2");
}

/** @param {Selection} selection */
const keyOf = ({ held, preview }) => JSON.stringify([held, [...(preview ?? [])]]);

/** @param {Grid} grid @param {string} name */
function clickable(grid, name) {
  const area = square("cell", 100, 10);
  area.setAttribute("transform", grid.transform(name));
  area.dataset.cell = name;
  return area;
}
