// Finds the wins that the user missed, in the reviews of their games.

/** @import { Link } from "../types.js" */
/** @import { Problem } from "./puzzle.js" */

/** As long as the built-in puzzles get. A longer win is no fair task. */
const MOST_PLIES = 9;

/** @param {Link} link @returns {Problem[]} */
export function missedWins({ game, rules, position, seats, reviews = [], moves: played }) {
  // In simultaneous play a win may depend on a direction that the user could not see.
  if (rules.simultaneous) return [];
  const isOwn = (/** @type {number} */ player) => (seats[player - 1] ?? (player === 1 && "human")) === "human";
  return reviews.flatMap(({ moves }) =>
    moves.flatMap(({ ply, player, move, score, best }) => {
      const { proven, plies } = best.score;
      if (!isOwn(player) || proven !== "win" || score.proven === "win" || !plies || plies > MOST_PLIES) return [];
      const upTo = moves.slice(0, ply).map((judged) => judged.move);
      if (upTo.some((other, index) => other !== played[index])) return [];
      return [{ resume: { game, rules, position, moves: upTo.slice(0, -1) }, plies, line: best.line, played: move }];
    }),
  );
}
