// Facts that are read off a state.

/** @import { State } from "./types.js" */

/** @param {State} state */
export const playersOf = (state) => Array.from({ length: Number(state.rules.players ?? 2) }, (_, index) => index + 1);

/**
 * How many of the latest moves are still secret. In simultaneous Tron they wait at the end of the position, after
 * the rows and the player to move.
 *
 * @param {State} state
 */
export const secretMoves = (state) => (state.rules.simultaneous ? state.position.split(/[ ,]/).slice(2).length : 0);

/** Whether every move is a crash. @param {State} state */
export const isBoxedIn = ({ legal_moves }) => legal_moves.length > 0 && legal_moves.every(({ fatal }) => fatal);

/** The cells that a legal move touches. @param {State} state @param {string} move */
export const cellsOf = (state, move) => state.legal_moves.find((legal) => legal.move === move)?.cells ?? [];

/** Whether an option is one that a position decides for itself. @param {string} option */
export const isDimension = (option) => ["size", "width", "height"].includes(option);

/** The number of the colour that a player has, which a swap changes. @param {State} state @param {number} player */
export const colourOf = (state, player) => (state.details.colours?.[0] === "white" ? 3 - player : player);

/** Whether the colours are yet to be chosen. @param {State} state */
export const isUnsettled = (state) => state.details.colours?.length === 0;
