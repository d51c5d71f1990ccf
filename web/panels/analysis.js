// The switches for what the engine shows, and its best lines.

/** @import { App } from "../app.js" */
/** @import { Study } from "../study/study.js" */
/** @import { Line } from "../types.js" */
import { t } from "../language.js";
import { SWITCHES } from "../link.js";
import { LINES } from "../study/analysis.js";
import { html } from "../vendor/lit-html.js";
import { scoreText } from "../words.js";
import { forcedWinPart, playOutButton } from "./forced-win.js";
import { button, lineButtons, offer } from "./parts.js";

/** @param {App} app @param {Study} study */
export function analysisCard(app, study) {
  const { analysis } = app;
  const switches = SWITCHES.map((name) =>
    button(t(`show-${name}`), () => analysis.toggle(name), { isPressed: analysis.isOn(name) }),
  );
  return html`<section id="analysis-card" class="card">
    <h2>${t("analysis")}</h2>
    <div class="row small">${switches}</div>
    ${analysis.isOn("lines") ? lines(app, study) : null}
    ${study.lesson?.isHidden ? null : [forcedWinPart(app, study), provenLine(app, study)]}
  </section>`;
}

/** @param {App} app @param {Study} study */
function lines(app, { shown, lesson, canMove, players }) {
  const { evaluation } = shown;
  const found = evaluation && !lesson?.isHidden ? [evaluation, ...(evaluation.alternatives ?? [])] : [];
  /** @param {Line} line */
  const row = ({ score, line, explanation }) => {
    const enter = (/** @type {number} */ index) =>
      app.act(async (study) => study.goTo((await study.addLine(shown, line))[index]));
    return html`<li title=${explanation?.message ?? ""}><b>${scoreText(score, players)}</b>${lineButtons(line, enter)}</li>`;
  };
  const deepen = () => {
    app.analysis.deepened = shown;
  };
  const note = app.analysis.isSearching ? t("searching") : found[0]?.explanation?.message;
  return html`<ol id="lines">${found.slice(0, LINES).map(row)}</ol>
    <div class="row spread small">
      <span class="quiet">${note}</span>
      ${offer(app, t("deeper"), deepen, { isDisabled: !canMove || app.analysis.deepened === shown })}
    </div>`;
}

/** @param {App} app @param {Study} study */
function provenLine(app, { shown }) {
  const { evaluation } = shown;
  // Only the final line of a search runs to the end of the game.
  if (app.forcedWin.question || !evaluation?.done || !["win", "loss"].includes(evaluation.score.proven ?? ""))
    return null;
  return playOutButton(app, shown, evaluation.line);
}
