// Who plays, under which rules and with what result, and the ways to start, open and save a game.

/** @import { App } from "../app.js" */
/** @import { Study } from "../study/study.js" */
/** @import { Dialog } from "../types.js" */
import { openDialog } from "../dialogs/open.js";
import { resignDialog } from "../dialogs/resign.js";
import { rulesDialog } from "../dialogs/rules.js";
import { saveDialog } from "../dialogs/save.js";
import { nameOf, swatch, viewOf } from "../games/index.js";
import { LEVELS, seatFrom } from "../link.js";
import { isDimension } from "../state.js";
import { Editor } from "../study/editor.js";
import { html } from "../vendor/lit-html.js";
import { optionName, spaced } from "../words.js";
import { piecesOf } from "./editor.js";
import { button } from "./parts.js";
import { resultText } from "./status.js";

/** @param {App} app @param {Study} study */
export function gameCard(app, study) {
  const show = (/** @type {(app: App, study: Study) => Dialog} */ dialog) => () =>
    app.act((now) => {
      app.dialog = dialog(app, now);
    });
  const setUp = () =>
    app.act((now) => {
      app.editor ??= new Editor(now, piecesOf(app, now)[0][0]);
      scrollTo({ top: 0 });
    });
  const { end } = study.root;
  const result = end.result ?? end.state?.outcome;
  const canResign = study.players.length === 2 && study.awaited && study.humans.length > 0 && !app.editor;
  const tags = ["Event", "Site", "Date"].map((name) => study.tags[name]);
  return html`<div class="row tools">
      ${button("New game", show(rulesDialog))} ${button("Open", show(openDialog))} ${button("Save", show(saveDialog))}
      ${button("Set up", setUp)} ${button("Resign", show(resignDialog), { isDisabled: !canResign })}
    </div>
    <div id="seats">${study.players.map((player) => seat(app, study, player))}</div>
    <p id="rules">${rulesText(app, study)}</p>
    <p id="result">${result ? resultText(end.state ?? study.state, result) : ""}</p>
    <p id="tags" class="quiet">${tags.filter(Boolean).join(" · ")}</p>`;
}

/** @param {App} app @param {Study} study @param {number} player */
function seat(app, study, player) {
  const { state } = study;
  const name = nameOf(state, player);
  const chosen = study.seatOf(player);
  // Not queued: the menu shows the choice at once, and a move under way lands either way.
  const change = (/** @type {Event} */ { target }) => {
    study.seat(player, seatFrom(/** @type {HTMLSelectElement} */ (target).value));
    app.act(() => {});
  };
  const option = (/** @type {"human" | number} */ seat) =>
    html`<option value=${seat} .selected=${seat === chosen}>${seat === "human" ? "Human" : `Engine, level ${seat}`}</option>`;
  return html`<div class="field">
    <span>${swatch(state, player)}${study.names[player - 1] || name}</span>
    <select aria-label=${name} @change=${change}>${option("human")}${LEVELS.map(option)}</select>
    <small>${viewOf(state.game).seatNote?.(state, player)}</small>
  </div>`;
}

/** The board's size, and each option that is not the usual one. @param {App} app @param {Study} study */
function rulesText({ info }, { rules, start, state: { board } }) {
  const unusual = info.options.filter(({ name, default: usual }) => {
    const isChosen = usual === null ? name in start.rules || `${name}1` in start.rules : rules[name] !== usual;
    return name in rules && !isDimension(name) && (isChosen || name === "komi" || name === "variant");
  });
  const words = unusual.map(({ name }) => {
    const value = rules[name];
    if (typeof value === "boolean") return `${optionName(name)}: ${value ? "yes" : "no"}`;
    return name === "variant" ? spaced(String(value)) : `${optionName(name)} ${spaced(String(value))}`;
  });
  return [`${info.name} ${board[0].length}×${board.length}`, ...words].join(" · ");
}
