// The evaluation bar.

/** @import { Session } from "../session.js" */
import { byId, find } from "../dom.js";
import { colourOf, nameOf } from "../games/index.js";
import { playersOf } from "../setup.js";
import { scoreText } from "../words.js";

const compact = new Intl.NumberFormat("en", { notation: "compact" });

/** @param {Session} session */
export function evaluationPanel(session) {
  const toggle = find("evaluate", HTMLInputElement);
  session.evaluates = toggle.checked;
  toggle.addEventListener("change", () => {
    session.evaluates = toggle.checked;
    session.resume();
  });

  return () => {
    const isDuel = playersOf(session.state).length === 2;
    const { player, expected, text } = reading(session);
    // Two players share the bar, player 1 on the left. With more, it shows one player's chance alone.
    const share = isDuel && player === 2 ? 1 - expected : expected;
    byId("evaluation").classList.toggle("off", !session.evaluates);
    byId("bar").className = isDuel ? `p${colourOf(session.state, 2)}` : "";
    byId("bar").ariaValueNow = String(Math.round(share * 100));
    byId("share").className = `p${colourOf(session.state, isDuel ? 1 : player)}`;
    byId("share").style.setProperty("width", `${share * 100}%`);
    byId("evaluation-text").textContent = text;
  };
}

/** @param {Session} session */
function reading({ state, evaluation }) {
  const even = { player: 1, expected: 1 / playersOf(state).length };
  if (state.outcome) {
    const { winner } = state.outcome;
    return { ...(winner ? { player: winner, expected: 1 } : even), text: "Game over" };
  }
  if (!evaluation) return { ...even, text: "Not evaluated yet" };
  const { player, score, search } = evaluation;
  const name = nameOf(state, player);
  const nodes = search.nodes === 1 ? "1 node" : `${compact.format(search.nodes)} nodes`;
  const text = `${name}: ${scoreText(score)} · depth ${search.depth} · ${nodes}`;
  return { player, expected: score.expected, text };
}
