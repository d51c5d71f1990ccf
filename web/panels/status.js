// The lines above and below the board: whose turn it is, the result, a refusal or a hint.

/** @import { Session } from "../session.js" */
import { byId, find, update } from "../dom.js";
import { nameOf, swatch } from "../games/index.js";
import { scoreText, spaced } from "../words.js";

/** @type {Record<string, string | undefined>} */
const ENDINGS = {
  all_crashed: "as everyone crashed",
  board_full: "on a full board",
  den: "by reaching the den",
  flats: "on flats",
  last_alive: "as the last one riding",
  line: "with a line",
  no_moves: "as the opponent cannot move",
  no_pieces: "by taking every piece",
  no_progress: "for want of captures",
  repetition: "by repetition",
  road: "with a road",
};

/** @param {Session} session */
export function statusPanel(session) {
  byId("hint").addEventListener("click", () => session.askHint());

  return () => {
    update(byId("status"), status(session));
    update(byId("notice"), [session.refusal || hintText(session)]);
    byId("notice").classList.toggle("refusal", Boolean(session.refusal));
    const { to_move } = session.state;
    find("hint", HTMLButtonElement).disabled = !to_move || !(session.isHuman(to_move) || session.looksBack);
  };
}

/** @param {Session} session */
function status({ state, isHuman, looksBack }) {
  if (state.outcome) {
    const { winner, reason } = state.outcome;
    const how = ENDINGS[reason] ?? `(${spaced(reason)})`;
    return winner ? [swatch(state, winner), `${nameOf(state, winner)} wins ${how}`] : [`Draw ${how}`];
  }
  const player = state.to_move ?? 1;
  const doing = isHuman(player) || looksBack ? "to move" : "is thinking…";
  const threatened = state.details.tak?.some((other) => other !== player);
  return [swatch(state, player), `${nameOf(state, player)} ${doing}${threatened ? " · Tak!" : ""}`];
}

/** @param {Session} session */
function hintText({ hint, seeksHint }) {
  if (seeksHint) return "Looking for a hint…";
  if (!hint) return "";
  const [best, ...others] = [hint, ...(hint.alternatives ?? [])].map(
    ({ move, score }) => `${move} (${scoreText(score)})`,
  );
  return `Try ${best}.${others.length > 0 ? ` Next best: ${others.join(", ")}.` : ""}`;
}
