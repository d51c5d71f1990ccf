// Turns the history of a game file into a link: its moves, variations, notes and review.

/** @import { Study } from "../study/study.js" */
/** @import { Assessment, History, Judged, Link, ReviewReply, State } from "../types.js" */
import { playersOf } from "../state.js";
import { linkAt } from "./position.js";

/** @param {State & { history: History }} end @param {Study} current @returns {Promise<Link>} */
export async function unfold(end, current) {
  const { history } = end;
  const { start, moves, players, tags, result, variations, notes, review, illegal_moves } = history;
  const link = await linkAt({ ...end, position: start.position, to_move: history.movers[0] ?? end.to_move }, current);
  const numberOf = numbering(history);
  const isGame = moves.length + variations.length > 0;
  return {
    ...link,
    // With people in every seat, the engine does not play on in an unfinished record.
    ...(isGame && { seats: playersOf(end).map(() => "human"), view: "study" }),
    moves,
    lines: variations.map(({ parent, ply, moves }) => ({ from: numberOf(parent, ply - 1), moves })),
    notes: notes.map(({ variation = 0, ply, ...note }) => ({ at: numberOf(variation, ply), ...note })),
    results: result && result.winner !== end.outcome?.winner ? [{ at: moves.length, ...result }] : [],
    reviews: review.length > 0 ? [reviewIn(history, playersOf(end))] : [],
    dropped: illegal_moves.map(({ move }) => move),
    at: moves.length,
    names: players,
    tags,
  };
}

/** Gives the link's number for the position after a ply of a line. @param {History} history */
function numbering({ moves, variations }) {
  let count = moves.length;
  const lines = variations.map((variation) => {
    const shift = count + 1 - variation.ply;
    count += variation.moves.length;
    return { ...variation, shift };
  });
  return (/** @type {number} */ number, /** @type {number} */ ply) => {
    let line = lines[number - 1];
    while (line && ply < line.ply) line = lines[line.parent - 1];
    return ply + (line?.shift ?? 0);
  };
}

/** A file holds the verdicts, and not the accuracy or the rating. @param {History} history @param {number[]} players @returns {ReviewReply} */
function reviewIn({ moves, movers, review }, players) {
  const byPly = new Map(review.map((assessment) => [assessment.ply, assessment]));
  const judged = moves.map((move, index) =>
    verdictOn(move, movers[index], byPly.get(index + 1) ?? { ply: index + 1, verdict: "unreviewed", expected: 0.5 }),
  );
  /** @param {number} player @param {string} verdict */
  const count = (player, verdict) => judged.filter((move) => move.player === player && move.verdict === verdict).length;
  const tallies = players.map((player) => ({
    player,
    accuracy: null,
    rating: null,
    inaccuracies: count(player, "inaccuracy"),
    mistakes: count(player, "mistake"),
    blunders: count(player, "blunder"),
  }));
  return { moves: judged, players: tallies };
}

/** @param {string} move @param {number} player @param {Assessment} assessment @returns {Judged} */
function verdictOn(move, player, { ply, verdict, expected, best_line = [], best_expected = expected, explanation }) {
  const score = (/** @type {number} */ expected) => ({ expected, proven: null, plies: null });
  return {
    ply,
    player,
    move,
    verdict,
    score: score(expected),
    line: [],
    explanation: explanation ? { message: explanation, cells: [] } : null,
    best: { move: best_line[0] ?? move, score: score(best_expected), line: best_line },
  };
}
