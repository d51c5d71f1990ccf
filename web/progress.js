// How strong an opponent and how hard a puzzle suit the user, in each game. Both rise with success and fall with failure.

/** @import { Study } from "./study/study.js" */
/** @import { GameInfo } from "./types.js" */
import { changeSetting, setting } from "./storage.js";

/** Level 1's, which a beginner can beat. */
const FIRST_RATING = 800;
/** Long steps find the user's strength soon, and short ones then stay near it. */
const RATING_STEPS = [200, 200, 150, 150, 100, 100, 75];
const HARDEST = 5;
/** Three puzzles solved undo two that are failed, so the stream settles where three in five are solved. */
const PUZZLE_STEPS = { solved: 1 / 3, failed: -1 / 2 };

/** @param {number} value @param {number} least @param {number} most */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @param {string} game @returns {{ rating: number, games: number }} */
export const opponentOf = (game) => setting(`opponent:${game}`) ?? { rating: FIRST_RATING, games: 0 };

/** Counts a game's first result, if one person played it out against the adaptive opponent. @param {Study} study @param {GameInfo} info */
export function countGame(study, { levels }) {
  const { result, humans, game } = study;
  if (!result || study.isCounted) return;
  study.isCounted = true;
  if (!study.isPlaying || !study.isRated) return;
  const { rating, games } = opponentOf(game);
  const way = result.winner === null ? 0 : result.winner === humans[0] ? 1 : -1;
  const step = RATING_STEPS[Math.min(games, RATING_STEPS.length - 1)];
  const next = clamp(rating + way * step, levels[0].rating, levels[levels.length - 1].rating);
  changeSetting(`opponent:${game}`, { rating: next, games: games + 1 });
}

/** @param {string} game @returns {number} */
const skillOf = (game) => setting(`puzzles:${game}`) ?? 1;

/** @param {string} game */
export const difficultyOf = (game) => Math.round(skillOf(game));

/** @param {string} game @param {boolean} isSolved */
export function countPuzzle(game, isSolved) {
  changeSetting(`puzzles:${game}`, clamp(skillOf(game) + PUZZLE_STEPS[isSolved ? "solved" : "failed"], 1, HARDEST));
}
