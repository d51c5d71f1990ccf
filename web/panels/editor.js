// The pieces and buttons for setting up a position.

/** @import { App } from "../app.js" */
/** @import { Editor } from "../study/editor.js" */
/** @import { Study } from "../study/study.js" */
import { Grid } from "../board/grid.js";
import { svg } from "../dom.js";
import { pieceName, sideName, viewOf } from "../games/index.js";
import { t } from "../language.js";
import { html } from "../vendor/lit-html.js";
import { capitalised } from "../words.js";
import { button } from "./parts.js";

/** The pieces of those who are in the game, by player. @param {App} app @param {Study} study */
export const piecesOf = ({ info }, { players }) =>
  Object.entries(info.legend)
    .filter(([, { player }]) => player === null || players.includes(player))
    .sort(([, left], [, right]) => (left.player ?? Infinity) - (right.player ?? Infinity));

/** The same elements each time, so that a redraw cannot swallow a click. @type {WeakMap<Editor, SVGElement[]>} */
const pictures = new WeakMap();

/** @param {App} app @param {Study} study @param {Editor} editor */
export function palette(app, study, editor) {
  const view = viewOf(study.game);
  const pieces = piecesOf(app, study);
  const scene = { state: editor.state, legend: app.info.legend, grid: new Grid([[""]], false) };
  const drawn =
    pictures.get(editor) ??
    pieces.map(([text]) => svg("svg", { viewBox: "-50 -50 100 100" }, ...view.pieces(text, scene)));
  pictures.set(editor, drawn);
  /** @param {string} text @param {unknown} label @param {string} [name] */
  const brush = (text, label, name) => {
    const take = () => {
      editor.brush = text;
      app.changed();
    };
    return button(label, take, { name, kind: name && "piece", isPressed: editor.brush === text });
  };
  const brushes = pieces.map(([text, piece], index) =>
    brush(text, drawn[index], capitalised(pieceName(study.game, piece))),
  );
  return [...brushes, brush("", t("erase"))];
}

/** @param {App} app @param {Study} study @param {Editor} editor */
export function editorActions(app, study, editor) {
  /** @param {Event} event */
  const choose = ({ target }) => {
    editor.toMove = Number(/** @type {HTMLSelectElement} */ (target).value);
  };
  const leave = () =>
    app.act(() => {
      app.editor = null;
    });
  const option = (/** @type {number} */ player) =>
    html`<option value=${player} ?selected=${player === editor.toMove}>${t("to-move", { player: sideName(study.game, player) })}</option>`;
  return [
    html`<select aria-label=${t("side-to-move")} @change=${choose}>${study.players.map(option)}</select>`,
    button(t("clear"), () => app.act(() => editor.clear())),
    button(t("cancel"), leave),
    button(t("done"), () => app.open(() => editor.finish()), { kind: "primary" }),
  ];
}
