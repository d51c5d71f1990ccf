// The evaluation bar.

/** @import { App } from "../app.js" */
/** @import { Study } from "../study/study.js" */
import { colourOf, nameOf } from "../games/index.js";
import { html } from "../vendor/lit-html.js";
import { scoreText } from "../words.js";

const compact = new Intl.NumberFormat("en", { notation: "compact" });

/** @param {App} app @param {Study} study */
export function evaluationBar(app, study) {
  const { state, players } = study;
  const isDuel = players.length === 2;
  const { player, expected, text } = reading(app, study);
  // Two players share the bar, player 1 on the left. With more, it shows one player's chance alone.
  const share = Math.round(100 * (isDuel && player === 2 ? 1 - expected : expected));
  return html`<div class=${app.analysis.shows.bar && !app.editor ? "" : "off"}>
    <div id="bar" class=${isDuel ? `p${colourOf(state, 2)}` : ""} role="meter" aria-label="Evaluation" aria-valuenow=${share}>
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
    return { ...(winner ? { player: winner, expected: 1 } : even), text: "Game over" };
  }
  const evaluation = analysis.latest.get(study);
  if (!evaluation) return { ...even, text: "Not evaluated yet" };
  const { player, score, search } = evaluation;
  const nodes = search.nodes === 1 ? "1 node" : `${compact.format(search.nodes)} nodes`;
  const text = `${nameOf(state, player)}: ${scoreText(score)} · depth ${search.depth} · ${nodes}`;
  return { player, expected: score.expected, text };
}
