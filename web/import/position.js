// Makes a link that starts at a position.

/** @import { Study } from "../study/study.js" */
/** @import { Seat, State } from "../types.js" */
import { isRefusal, post } from "../api.js";
import { newLink } from "../link.js";
import { isDimension, playersOf } from "../state.js";

/**
 * A person takes the side to move, against the current game's engine.
 *
 * @param {State} state @param {Study} current @param {Seat} otherwise The opponent if that game has no engine.
 */
export async function linkAt(state, current, otherwise = "human") {
  const { game, to_move } = state;
  const options = Object.entries(state.rules);
  const dimensions = Object.fromEntries(options.filter(([option]) => isDimension(option)));
  const usual = await usualStart(game, dimensions);
  // Defaults are left out, so that they go on following the board's size.
  const unusual = options.filter(([option, value]) => usual?.rules[option] !== value);
  const rules = { ...dimensions, ...Object.fromEntries(unusual) };
  const start = unusual.length > 0 ? await usualStart(game, rules) : usual;
  const level = current.players.map(current.seatOf).find((seat) => seat !== "human") ?? otherwise;
  const seats = playersOf(state).map((player) => (player === to_move ? "human" : level));
  const position = start?.position === state.position ? undefined : state.position;
  return newLink(game, { rules, position, seats, view: current.view });
}

/** @param {string} game @param {object} rules @returns {Promise<State | null>} */
function usualStart(game, rules) {
  return post("state", { game, rules, legal_moves: false }, { unlisted: true }).catch((error) => {
    if (isRefusal(error)) return null;
    throw error;
  });
}
