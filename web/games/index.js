/** @import { Piece, State, View } from "../types.js" */
import { t } from "../language.js";
import { colourOf, isUnsettled } from "../state.js";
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

/** @param {number | null} colour */
export const dot = (colour) => (colour ? html`<span class="swatch p${colour}"></span>` : null);

/** A dot in a player's colour, if they have one yet. @param {State} state @param {number} player */
export const swatch = (state, player) => dot(isUnsettled(state) ? null : colourOf(state, player));

/** @param {string} game @param {number} colour */
export const sideName = (game, colour) => t(`side-${viewOf(game).sides[colour - 1]}`);

/** @param {State} state @param {number} player */
export const nameOf = (state, player) =>
  isUnsettled(state) ? t("player-number", { player }) : sideName(state.game, colourOf(state, player));

/** @param {string} game @param {Piece} piece */
export function pieceName(game, { player, kind }) {
  const piece = t(`piece-${kind}`);
  return player ? t("piece-of", { side: sideName(game, player), piece }) : piece;
}
