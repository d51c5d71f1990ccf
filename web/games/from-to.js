/** @import { Picker, Scene } from "../types.js" */

/**
 * Picks moves that are two cells, as in Jungle and Quixo. A pick that leads to no legal move is still
 * sent, since the service then says why not.
 *
 * @param {Scene} scene
 * @returns {Picker}
 */
export function fromToPicker({ state, grid, legend }) {
  let from = "";
  /** @param {string} cell */
  const movesFrom = (cell) => state.legal_moves.filter(({ cells }) => cells[0] === cell);

  return {
    pick(cell) {
      const chosen = movesFrom(from).find(({ cells }) => cells[1] === cell);
      const isOwn = legend[grid.cell(cell).text]?.player === state.to_move;
      if (chosen) return chosen.move;
      if (cell === from) from = "";
      else if (movesFrom(cell).length > 0) from = cell;
      else if (isOwn && state.game === "jungle") from = cell;
      else return (from || cell) + cell;
    },
    cancel() {
      from = "";
    },
    selection: () =>
      from
        ? { held: { cell: from, count: 1 }, targets: movesFrom(from).map(({ cells }) => cells[1]) }
        : { targets: state.legal_moves.map(({ cells }) => cells[0]) },
  };
}
