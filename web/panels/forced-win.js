// Asks whether a player can force a win, and gives the answer.

/** @import { App } from "../app.js" */
/** @import { Study } from "../study/study.js" */
/** @import { TreeNode } from "../study/tree.js" */
import { nameOf } from "../games/index.js";
import { t } from "../language.js";
import { isUnsettled } from "../state.js";
import { html } from "../vendor/lit-html.js";
import { movesIn } from "../words.js";
import { fieldValue, lineButtons, offer } from "./parts.js";

const BOUNDS = [0, 1, 2, 3, 4, 5, 7, 10];

/** @param {App} app @param {Study} study */
export function forcedWinPart(app, study) {
  const { forcedWin } = app;
  const { state, players, canMove } = study;
  /** @param {Event} event */
  function bound(event) {
    forcedWin.bound = Number(fieldValue(event));
    app.act((now) => forcedWin.question && forcedWin.ask(now, forcedWin.question.player));
  }
  const option = (/** @type {number} */ moves) =>
    html`<option value=${moves} ?selected=${moves === forcedWin.bound}>${t(moves ? "within-moves" : "within-any", { moves })}</option>`;
  const askers = players.map((player) =>
    offer(app, t("forced-win-for", { player: nameOf(state, player) }), (now) => forcedWin.ask(now, player), {
      isPressed: forcedWin.question?.player === player,
      isDisabled: !canMove || isUnsettled(state),
    }),
  );
  return html`<div class="row spread small">
      <h2>${t("forced-win")}</h2>
      <select aria-label=${t("forced-win-bound")} @change=${bound}>${BOUNDS.map(option)}</select>
    </div>
    <div class="row small">${askers}</div>
    <div id="forced-win" aria-live="polite">${answer(app, study)}</div>`;
}

/** @param {App} app @param {Study} study */
function answer(app, { state, players }) {
  const { question } = app.forcedWin;
  if (!question) return null;
  const { node, bound, proof } = question;
  if (!proof) return t("searching");
  const player = nameOf(state, question.player);
  const isMover = question.player === state.to_move;
  if (proof.result === "none") return t(bound ? "forced-win-none-within" : "forced-win-none", { player, moves: bound });
  if (proof.result === "unknown") {
    const moves = Math.floor(proof.search.depth / players.length);
    return `${t("forced-win-unknown")} ${moves > 0 ? t("forced-win-none-short", { player, moves }) : ""}`;
  }
  const text = t(isMover ? "forced-win-yes" : "forced-win-yes-if", {
    player,
    moves: movesIn(proof.plies ?? 1, players),
  });
  // A line that skips the mover's turn has no place in the tree.
  if (!isMover) return html`<p>${text}</p><code>${proof.line.join(" ")}</code>`;
  const enter = (/** @type {number} */ index) =>
    app.act(async (study) => study.goTo((await study.addLine(node, proof.line))[index]));
  return html`<p>${text}</p>${lineButtons(proof.line, enter)}${playOutButton(app, node, proof.line)}`;
}

/** @param {App} app @param {TreeNode} from @param {string[]} line */
export function playOutButton(app, from, line) {
  const playOut = async (/** @type {Study} */ study) => app.playback.play(study, await study.addLine(from, line));
  return html`<div class="row small">${offer(app, t("play-out"), playOut)}</div>`;
}
