/** @import { State, View } from "../types.js" */
import { html } from "../vendor/lit-html.js";
import { gomoku } from "./gomoku.js";
import { jungle } from "./jungle.js";
import { quixo } from "./quixo.js";
import { tak } from "./tak.js";
import { tron } from "./tron.js";

/** In the order of the page's tabs. @type {Record<string, View>} */
export const VIEWS = { tak, gomoku, tron, jungle, quixo };

/** @param {string} game */
export const viewOf = (game) => VIEWS[game];

/** The number of the colour that a player has, which a swap changes. @param {State} state @param {number} player */
export const colourOf = (state, player) => (state.details.colours?.[0] === "white" ? 3 - player : player);

/** A dot in a player's colour. @param {State} state @param {number} player */
export const swatch = (state, player) => html`<span class="swatch p${colourOf(state, player)}"></span>`;

/** @param {State} state @param {number} player */
export function nameOf(state, player) {
  const isUnsettled = state.details.colours?.length === 0;
  return isUnsettled ? `Player ${player}` : viewOf(state.game).names[colourOf(state, player) - 1];
}
