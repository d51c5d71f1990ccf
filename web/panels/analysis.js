// The switches for what the engine shows, and its best lines.

/** @import { App } from "../app.js" */
/** @import { Study } from "../study/study.js" */
/** @import { Line } from "../types.js" */
import { LINES } from "../study/analysis.js";
import { html } from "../vendor/lit-html.js";
import { scoreText } from "../words.js";
import { button, lineButtons } from "./parts.js";

const SWITCHES = /** @type {const} */ ([
  ["bar", "Evaluate"],
  ["lines", "Lines"],
  ["heat", "Heat map"],
  ["threats", "Threats"],
]);

/** @param {App} app @param {Study} study */
export function analysisCard(app, study) {
  const { analysis } = app;
  const switches = SWITCHES.map(([name, label]) => {
    const isPressed = analysis.shows[name];
    return button(label, () => analysis.show(name, !analysis.shows[name]), { isPressed });
  });
  return html`<h2>Analysis</h2>
    <div class="row small">${switches}</div>
    ${analysis.shows.lines ? lines(app, study) : null}
    ${study.lesson?.isHidden ? null : forcedWin(app, study)}`;
}

/** @param {App} app @param {Study} study */
function lines(app, { shown, lesson, canMove }) {
  const { evaluation } = shown;
  const found = evaluation && !lesson?.isHidden ? [evaluation, ...(evaluation.alternatives ?? [])] : [];
  /** @param {Line} line */
  const row = ({ score, line, explanation }) => {
    const enter = (/** @type {number} */ index) =>
      app.act(async (study) => study.goTo((await study.addLine(shown, line))[index]));
    return html`<li title=${explanation?.message ?? ""}><b>${scoreText(score)}</b>${lineButtons(line, enter)}</li>`;
  };
  const deepen = () =>
    app.act(() => {
      app.analysis.deepened = shown;
    });
  const note = app.analysis.isSearching ? "Searching…" : found[0]?.explanation?.message;
  return html`<ol id="lines">${found.slice(0, LINES).map(row)}</ol>
    <div class="row spread small">
      <span class="quiet">${note}</span>
      ${button("Deeper", deepen, { isDisabled: !canMove || app.analysis.deepened === shown })}
    </div>`;
}

/** @param {App} app @param {Study} study */
function forcedWin(app, { shown }) {
  const { evaluation } = shown;
  // Only the final line of a search runs to the end of the game.
  if (!evaluation?.done || !["win", "loss"].includes(evaluation.score.proven ?? "")) return null;
  const playOut = () => app.act(async (study) => app.playback.play(study, await study.addLine(shown, evaluation.line)));
  return html`<div class="row small">${button("Play out the forced win", playOut)}</div>`;
}
