// A study as a link, and its current line as a request for a file.

/** @import { Link } from "../types.js" */
/** @import { Study } from "./study.js" */
/** @import { TreeNode } from "./tree.js" */

/** @param {Study} study @returns {Link} */
export function linkOf(study, { withSecrets = false } = {}) {
  const { root, start, seats, names, tags } = study;
  const hidden = withSecrets ? [] : study.secrets;
  const numbers = new Map([[root, 0]]);
  const branches = root.sideLines;
  /** @param {TreeNode | undefined} first */
  function write(first) {
    const moves = [];
    for (let node = first; node && !hidden.includes(node); node = node.continuation) {
      numbers.set(node, numbers.size);
      branches.push(...node.sideLines);
      moves.push(node.move);
    }
    return moves;
  }
  /** @param {TreeNode | null} node @returns {number} */
  const numberOf = (node) => (node ? (numbers.get(node) ?? numberOf(node.parent)) : 0);

  const moves = write(root.continuation);
  const lines = [];
  // Writing a line adds its own branches to the list.
  for (const first of branches) {
    if (!hidden.includes(first)) lines.push({ from: numberOf(first.parent), moves: write(first) });
  }
  const results = [...numbers.keys(), ...hidden].flatMap((node) =>
    node.result ? [{ at: numberOf(node), ...node.result }] : [],
  );
  return {
    ...start,
    seats,
    names,
    tags,
    moves,
    lines,
    results,
    at: numberOf(study.cursor),
    live: numberOf(study.live),
  };
}

/** A file may claim a road that its board does not show, and a request may not. @param {TreeNode} end */
function claimOf({ result, state }) {
  if (!result || state?.outcome) return undefined;
  return ["resignation", "time", "forfeit", "agreement"].includes(result.reason)
    ? result
    : { ...result, reason: "unknown" };
}

/** The fields that ask for the line through the cursor as a file. @param {Study} study @param {string} format */
export function exportFields(study, format) {
  const nameOf = (/** @type {number} */ player) =>
    study.names[player - 1] || (study.seatOf(player) === "human" ? "" : `bestmove level ${study.seatOf(player)}`);
  // A file may have tags that a request may not.
  const tags = Object.entries(study.tags).filter(([name]) => /^\w{1,40}$/.test(name));
  return {
    export: format,
    players: study.players.map(nameOf),
    tags: Object.fromEntries(tags),
    result: claimOf(study.cursor.end),
  };
}
