// Turns pointers and keys into what a player means by them.

const SWIPE_PIXELS = 24;

/** @type {Record<string, string | undefined>} */
const ARROW_KEYS = { ArrowUp: "UP", ArrowDown: "DOWN", ArrowLeft: "LEFT", ArrowRight: "RIGHT" };

/** Columns to the right and rows down. @type {Record<string, number[]>} */
export const OFFSETS = { UP: [0, -1], DOWN: [0, 1], LEFT: [-1, 0], RIGHT: [1, 0] };

/**
 * @param {SVGElement} board
 * @param {object} handler
 * @param {() => boolean} handler.isSteered
 * @param {(direction: string, isRepeat?: boolean) => void} handler.steer
 * @param {(direction: string) => void} handler.moveCursor
 * @param {(cell?: string) => void} handler.pick Without a cell, the one under the cursor.
 * @param {() => void} handler.cancel
 */
export function listen(board, handler) {
  board.addEventListener("click", ({ target }) => {
    if (target instanceof SVGElement && target.dataset.cell) handler.pick(target.dataset.cell);
  });

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const typing = target instanceof Element && target.matches("input:not([type=checkbox]), textarea, select, pre");
    if (typing || event.altKey || event.ctrlKey || event.metaKey) return;
    const direction = ARROW_KEYS[key];
    if (key === "Escape") handler.cancel();
    // Steering needs no focus, so that the first key press already moves.
    else if (direction && handler.isSteered()) handler.steer(direction, event.repeat);
    else if (direction && target === board) handler.moveCursor(direction);
    else if ((key === "Enter" || key === " ") && target === board) handler.pick();
    else return;
    event.preventDefault();
  });

  /** @type {PointerEvent | null} */
  let start = null;
  board.addEventListener("pointerdown", (event) => {
    start = handler.isSteered() ? event : null;
  });
  document.addEventListener("pointerup", (end) => {
    if (!start) return;
    const [right, down] = [end.clientX - start.clientX, end.clientY - start.clientY];
    start = null;
    if (Math.hypot(right, down) < SWIPE_PIXELS) return;
    if (Math.abs(right) > Math.abs(down)) handler.steer(right > 0 ? "RIGHT" : "LEFT");
    else handler.steer(down > 0 ? "DOWN" : "UP");
  });
}
