// The evaluation bar.

/** @import { App } from "../app.js" */
/** @import { Study } from "../study/study.js" */
import { nameOf } from "../games/index.js";
import { language, t } from "../language.js";
import { colourOf } from "../state.js";
import { html } from "../vendor/lit-html.js";
import { scoreText } from "../words.js";

/** @param {App} app @param {Study} study */
export function evaluationBar(app, study) {
  const { state, players } = study;
  // In a person's own game, the engine keeps its opinion to itself.
  if (app.view !== "study" && study.humans.length > 0) return null;
  const isOff = app.editor || study.lesson?.isHidden || (app.view === "study" && !app.analysis.isOn("bar"));
  const isDuel = players.length === 2;
  const { player, expected, text } = reading(app, study);
  // Two players share the bar, player 1 on the left. With more, it shows one player's chance alone.
  const share = Math.round(100 * (isDuel && player === 2 ? 1 - expected : expected));
  return html`<div class=${isOff ? "off" : ""}>
    <div id="bar" class=${isDuel ? `p${colourOf(state, 2)}` : ""} role="meter" aria-label=${t("evaluation")} aria-valuenow=${share}>
      <div id="share" class="p${colourOf(state, isDuel ? 1 : player)}" .style=${`width: ${share}%`}></div>
    </div>
    <p id="evaluation-text" class="quiet">${text}</p>
  </div>`;
}

/** @param {App} app @param {Study} study */
function reading({ analysis }, study) {
  const { state, players } = study;
  const even = { player: 1, expected: 1 / players.length };
  if (state.outcome) {
    const { winner } = state.outcome;
    return { ...(winner ? { player: winner, expected: 1 } : even), text: t("game-over") };
  }
  const evaluation = analysis.latest.get(study);
  if (!evaluation) return { ...even, text: t("not-evaluated") };
  const { player, score, search } = evaluation;
  const nodes = search.nodes.toLocaleString(language, { notation: "compact" });
  const text = t("evaluation-text", {
    player: nameOf(state, player),
    score: scoreText(score, players),
    depth: search.depth,
    nodes,
  });
  return { player, expected: score.expected, text };
}
