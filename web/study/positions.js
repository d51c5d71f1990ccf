// Fetches the positions of a tree's nodes, each once.

/** @import { History, State, Validation } from "../types.js" */
/** @import { Study } from "./study.js" */
/** @import { TreeNode } from "./tree.js" */
import { post, refusal } from "../api.js";

/** How many moves on each side of the cursor are fetched before they are asked for. */
const REACH = 8;

/** @type {WeakMap<TreeNode, Promise<State>>} */
const loading = new WeakMap();

/** @param {Study} study @param {TreeNode} node @returns {Promise<State>} */
export async function load(study, node, unlisted = false) {
  if (node.state) return node.state;
  const pending = loading.get(node) ?? fetchPosition(study, node, unlisted).finally(() => loading.delete(node));
  loading.set(node, pending);
  return pending;
}

/**
 * The last move is sent apart, to learn its effects.
 *
 * @param {Study} study @param {TreeNode} node @param {boolean} unlisted
 */
async function fetchPosition(study, node, unlisted) {
  const before = node.parent?.state?.resume ?? { ...study.start, moves: node.parent?.path.map(({ move }) => move) };
  /** @type {Validation} */
  const reply = await post("validate-move", { ...before, move: node.move }, { unlisted });
  if (!reply.valid) throw refusal(reply.reason.message);
  node.played = reply;
  node.state = reply.state;
  return reply.state;
}

/** Loads the cursor and the game's end, and then the cursor's neighbours. @param {Study} study @param {AbortSignal} signal @param {() => void} show */
export async function preload(study, signal, show) {
  const { cursor } = study;
  await Promise.all([load(study, cursor), load(study, study.end, true)]);
  show();
  const line = cursor.last.path;
  for (let distance = 1; distance <= REACH && !signal.aborted; distance++) {
    const nodes = [line[cursor.ply - 1 - distance], line[cursor.ply - 1 + distance]].filter(Boolean);
    try {
      await Promise.all(nodes.map((node) => load(study, node, true)));
    } catch {
      // The failure is reported if the user goes there.
      return;
    }
  }
}

/** Checks a line from the start, and tells who makes each move. @param {Study} study @param {string[]} moves */
export async function replay({ start }, moves) {
  /** @type {{ history: History }} */
  const { history } = await post("state", { ...start, moves, history: true, legal_moves: false }, { unlisted: true });
  return history;
}
