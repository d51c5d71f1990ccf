// A study as a request for a game file.

/** @import { Study } from "./study.js" */
/** @import { TreeNode } from "./tree.js" */
import { isFault } from "./review.js";
import { hasNote, linesOf, movesOf } from "./save.js";

/** @param {Study} study @param {string} format @param {{ withLines: boolean, withReview: boolean }} parts */
export function exportRequest(study, format, { withLines, withReview }) {
  const lines = linesOf(study, study.secrets);
  const played = lines[0].nodes;
  // A file may have tags that a request may not.
  const tags = Object.entries(study.tags).filter(([name]) => /^\w{1,40}$/.test(name));
  return {
    ...study.start,
    moves: movesOf(played),
    legal_moves: false,
    export: format,
    players: study.players.map((player) => nameOf(study, player)),
    tags: Object.fromEntries(tags),
    result: claimOf(study.end),
    ...(withLines && annotations(study, lines)),
    ...(withReview && { review: played.flatMap(assessment) }),
  };
}

/** @param {Study} study @param {number} player */
function nameOf({ names, seatOf, rating }, player) {
  const seat = seatOf(player);
  if (names[player - 1] || seat === "human") return names[player - 1] ?? "";
  return seat === "adaptive" ? `bestmove rating ${rating}` : `bestmove level ${seat}`;
}

/** A file may claim a road that its board does not show, and a request may not. @param {TreeNode} end */
function claimOf({ result, state }) {
  if (!result || state?.outcome) return undefined;
  return ["resignation", "time", "forfeit", "agreement"].includes(result.reason)
    ? result
    : { ...result, reason: "unknown" };
}

/** @param {Study} study @param {ReturnType<typeof linesOf>} lines */
function annotations({ root }, lines) {
  const lineOf = new Map([[root, 0]]);
  for (const [number, { nodes }] of lines.entries()) for (const node of nodes) lineOf.set(node, number);
  const noted = [...lineOf].filter(([node]) => hasNote(node));
  return {
    variations: lines
      .slice(1)
      .map(({ from, nodes }) => ({ parent: lineOf.get(from), ply: from.ply + 1, moves: movesOf(nodes) })),
    notes: noted.map(([{ ply, note }, variation]) => ({ variation, ply, ...note })),
  };
}

/** @param {TreeNode} node */
function assessment(node) {
  if (!node.judged) return [];
  const { verdict, score, best, explanation } = node.judged;
  const better = { best_line: best.line, best_expected: best.score.expected, explanation: explanation?.message };
  return [{ ply: node.ply, verdict, expected: score.expected, ...(isFault(node) && best.line.length > 0 && better) }];
}
