// Turns pointers and keys into what a player means by them.

/** @import { App } from "../app.js" */
/** @import { Board } from "./board.js" */
import { find } from "../dom.js";
import { isSolving, STEPS } from "../panels/steps.js";

const SWIPE_PIXELS = 24;

/** @type {Record<string, string | undefined>} */
const ARROW_KEYS = { ArrowUp: "UP", ArrowDown: "DOWN", ArrowLeft: "LEFT", ArrowRight: "RIGHT" };
/** @type {Record<string, keyof typeof STEPS | undefined>} */
const STEP_KEYS = { ArrowLeft: "back", ArrowRight: "forward", ",": "back", ".": "forward", Home: "start", End: "end" };

/** @param {App} app @param {Board} board */
export function listenToKeys(app, board) {
  const picture = find("board", SVGElement);
  /** A menu or the board keeps the arrows only for someone who came to it by keyboard. */
  let cameByKeyboard = false;
  document.addEventListener("pointerdown", () => {
    cameByKeyboard = false;
  });

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const isPick = target === picture && (key === "Enter" || key === " ");
    if (key === "Tab" || isPick) cameByKeyboard = true;
    const isMenu = target instanceof HTMLSelectElement;
    const isField = target instanceof Element && target.matches("input:not([type=checkbox]), textarea, pre");
    if (
      app.dialog ||
      !app.onBoard ||
      isField ||
      (isMenu && cameByKeyboard) ||
      event.altKey ||
      event.ctrlKey ||
      event.metaKey
    )
      return;
    const [direction, step] = [ARROW_KEYS[key], STEP_KEYS[key]];
    // Firefox changes a menu even if the key's default is prevented.
    if (isMenu && direction) target.blur();
    if (key === "Escape") board.cancel();
    else if (isPick) board.pick();
    // Steering needs no focus, so that the first key press already moves.
    else if (direction && board.isSteered) board.steer(direction, event.repeat);
    else if (direction && target === picture && cameByKeyboard) board.moveCursor(direction);
    else if (step && !app.editor && !isSolving(app)) app.act(STEPS[step]);
    else return;
    event.preventDefault();
  });
}

/** @param {App} app @param {Board} board */
export function listenToPointer(app, board) {
  const picture = find("board", SVGElement);
  /** @param {MouseEvent} event */
  function cellAt({ clientX, clientY }) {
    const element = document.elementFromPoint(clientX, clientY);
    return element instanceof SVGElement ? element.dataset.cell : undefined;
  }
  /** @type {{ down: PointerEvent, cell?: string } | null} */
  let stroke = null;
  let isTouch = false;

  picture.addEventListener("click", ({ target }) => {
    if (!app.editor && target instanceof SVGElement && target.dataset.cell)
      board.pick(target.dataset.cell, { isTouch });
  });
  picture.addEventListener("pointerdown", (down) => {
    isTouch = down.pointerType === "touch";
    stroke = down.button === 0 ? { down, cell: cellAt(down) } : null;
    if (app.editor && stroke?.cell) board.pick(stroke.cell);
  });
  picture.addEventListener("pointermove", (event) => {
    const cell = stroke && app.editor ? cellAt(event) : undefined;
    if (!stroke || !cell || cell === stroke.cell) return;
    stroke.cell = cell;
    board.pick(cell, { isDragged: true });
  });
  document.addEventListener("pointerup", (up) => {
    const start = stroke?.down;
    stroke = null;
    if (!start || !board.isSteered) return;
    const [right, down] = [up.clientX - start.clientX, up.clientY - start.clientY];
    if (Math.hypot(right, down) < SWIPE_PIXELS) return;
    if (Math.abs(right) > Math.abs(down)) board.steer(right > 0 ? "RIGHT" : "LEFT");
    else board.steer(down > 0 ? "DOWN" : "UP");
  });
}
