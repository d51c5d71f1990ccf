// A study as plain data: a link, or all that the library stores.

/** @import { Link } from "../types.js" */
/** @import { Study } from "./study.js" */
/** @import { TreeNode } from "./tree.js" */

/**
 * The tree as lines: the game first, and each side line after the one that it leaves.
 *
 * @param {Study} study @param {TreeNode[]} hidden
 * @returns {{ from: TreeNode, nodes: TreeNode[] }[]}
 */
export function linesOf({ root }, hidden) {
  const branches = root.sideLines;
  /** @param {TreeNode} from @param {TreeNode | undefined} first */
  function follow(from, first) {
    const nodes = [];
    for (let node = first; node && !hidden.includes(node); node = node.continuation) {
      branches.push(...node.sideLines);
      nodes.push(node);
    }
    return { from, nodes };
  }
  const lines = [follow(root, root.continuation)];
  // Following a line adds its own branches to the list.
  for (const first of branches) lines.push(follow(first.parent ?? root, first));
  return lines;
}

/** @param {TreeNode[]} nodes */
export const movesOf = (nodes) => nodes.map(({ move }) => move);

/** @param {TreeNode} node */
export const hasNote = ({ note }) => Object.keys(note).length > 0;

/** @param {Study} study @param {TreeNode[]} hidden @returns {Link} */
export function linkOf(study, hidden = study.secrets) {
  const { root, start, seats, names, tags, view, isTurned } = study;
  const [game, ...others] = linesOf(study, hidden);
  const nodes = [root, ...[game, ...others].flatMap((line) => line.nodes)];
  const numbers = new Map(nodes.map((node, number) => [node, number]));
  /** @param {TreeNode | null} node @returns {number} */
  const numberOf = (node) => (node ? (numbers.get(node) ?? numberOf(node.parent)) : 0);
  return {
    ...start,
    seats,
    names,
    tags,
    moves: movesOf(game.nodes),
    lines: others.map((line) => ({ from: numberOf(line.from), moves: movesOf(line.nodes) })),
    results: [...nodes, ...hidden].flatMap((node) => (node.result ? [{ at: numberOf(node), ...node.result }] : [])),
    notes: nodes.filter(hasNote).map((node) => ({ at: numberOf(node), ...node.note })),
    movers: nodes.map(({ mover }) => mover),
    at: numberOf(study.cursor),
    view,
    isTurned,
  };
}

/** With what an address leaves out. @param {Study} study @returns {Link} */
export function wholeLinkOf(study) {
  const { rating, isCounted } = study;
  return { ...linkOf(study, []), rating, isCounted, reviews: study.reviews.flatMap(({ reply }) => reply ?? []) };
}
