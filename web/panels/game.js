// Who plays, under which rules and with what result, and the ways to start, open and save a game.

/** @import { App } from "../app.js" */
/** @import { Study } from "../study/study.js" */
/** @import { Option, Seat } from "../types.js" */
import { libraryDialog } from "../dialogs/library.js";
import { openDialog } from "../dialogs/open.js";
import { resignDialog } from "../dialogs/resign.js";
import { rulesDialog } from "../dialogs/rules.js";
import { saveDialog } from "../dialogs/save.js";
import { nameOf, swatch, viewOf } from "../games/index.js";
import { t } from "../language.js";
import { SEATS, seatFrom } from "../link.js";
import { isDimension } from "../state.js";
import { Editor } from "../study/editor.js";
import { html } from "../vendor/lit-html.js";
import { piecesOf } from "./editor.js";
import { dialogButton, fieldValue, offer } from "./parts.js";
import { resultText } from "./status.js";

/** @param {App} app @param {Study} study */
export function gameCard(app, study) {
  /** @param {Study} now */
  function setUp(now) {
    app.editor ??= new Editor(now, piecesOf(app, now)[0][0]);
    scrollTo({ top: 0 });
  }
  const { end, result, isPlaying } = study;
  const canResign = study.players.length === 2 && !result && study.humans.length > 0;
  const tags = ["Event", "Site", "Date"].map((name) => study.tags[name]);
  return html`<section id="game-card" class="card" aria-label=${t("players-and-rules")}>
    <div id="seats">${study.players.map((player) => seat(app, study, player))}</div>
    <p id="rules">${rulesText(app, study)}</p>
    <p id="result">${result ? resultText(end.state ?? study.state, result) : ""}</p>
    <p id="tags" class="quiet">${tags.filter(Boolean).join(" · ")}</p>
    <div class="row tools">
      ${dialogButton(app, t("new-game"), rulesDialog)}
      ${isPlaying ? dialogButton(app, t("resign"), resignDialog, { isDisabled: !canResign }) : offer(app, t("set-up"), setUp)}
      ${dialogButton(app, t("my-games"), libraryDialog)}
      ${dialogButton(app, t("open"), openDialog)}
      ${dialogButton(app, t("save"), saveDialog)}
    </div>
  </section>`;
}

/** @param {Study} study @param {Seat} seat */
function seatText({ rating }, seat) {
  if (seat === "human") return t("seat-human");
  return seat === "adaptive" ? t("seat-adaptive", { rating: String(rating) }) : t("seat-level", { level: seat });
}

/** @param {App} app @param {Study} study @param {number} player */
function seat(app, study, player) {
  const { state } = study;
  const name = nameOf(state, player);
  const chosen = study.seatOf(player);
  // Not queued: the menu shows the choice at once, and a move under way lands either way.
  const change = (/** @type {Event} */ event) => {
    study.seat(player, seatFrom(fieldValue(event)));
    app.act(() => {});
  };
  const option = (/** @type {Seat} */ seat) =>
    html`<option value=${seat} .selected=${seat === chosen}>${seatText(study, seat)}</option>`;
  // Who played a finished game is part of its record.
  const control =
    study.isPlaying && !study.result
      ? html`<select aria-label=${name} @change=${change}>${SEATS.map(option)}</select>`
      : html`<span class="quiet">${study.names[player - 1] ? name : seatText(study, chosen)}</span>`;
  return html`<div class="field">
    <span>${swatch(state, player)}${study.names[player - 1] || name}</span>
    ${control}
    <small>${viewOf(state.game).seatNote?.(state, player)}</small>
  </div>`;
}

/** The board's size, and each option that is not the usual one. @param {App} app @param {Study} study */
export function rulesText({ info }, { rules, start, state: { board } }) {
  const unusual = info.options.filter(({ name, default: usual }) => {
    const isChosen = usual === null ? name in start.rules || `${name}1` in start.rules : rules[name] !== usual;
    return name in rules && !isDimension(name) && (isChosen || name === "komi" || name === "variant");
  });
  /** @param {Option} option */
  function optionText({ name, title, choices }) {
    const given = rules[name];
    const value = choices?.find((choice) => choice.value === given)?.title ?? given;
    if (name === "variant") return value;
    return t("option-value", { title, value: typeof value === "boolean" ? t(value ? "yes" : "no") : value });
  }
  return [`${info.name} ${board[0].length}×${board.length}`, ...unusual.map(optionText)].join(" · ");
}
