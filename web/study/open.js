// Builds a study from a link, whose every part the service checks.

/** @import { Link, State } from "../types.js" */
/** @import { TreeNode } from "./tree.js" */
import { isRefusal, post } from "../api.js";
import { t } from "../language.js";
import { refusalText, sentence, spaced } from "../words.js";
import { load, replay } from "./positions.js";
import { Review } from "./review.js";
import { Study } from "./study.js";

/** How many lines are checked at once. A file may have thousands. */
const BATCH = 16;

/**
 * With `repairs`, an illegal move ends its line and a field that is no rule is passed over, and the study says so.
 *
 * @param {Link} link @param {{ repairs?: boolean }} [options]
 */
export async function openStudy(link, { repairs = false } = {}) {
  /** @type {string[] | null} */
  const faults = repairs ? [] : null;
  const study = await begin(link, faults);
  const nodes = link.movers ? regrow(study, link, link.movers) : await grow(study, link, faults);
  for (const { at, winner, reason } of link.results) {
    const node = nodes[at];
    if (node && (winner === null || study.players.includes(winner))) node.result = { winner, reason };
  }
  for (const { at, comments = [], ...rest } of link.notes) {
    const note = nodes[at]?.note ?? {};
    // Lines that begin alike share their nodes, and each may have said something.
    Object.assign(note, rest, comments.length > 0 && { comments: [...(note.comments ?? []), ...comments] });
  }
  const played = nodes.slice(0, link.moves.length + 1).filter((node) => node !== undefined);
  study.end = played.find(({ result }) => result) ?? played[played.length - 1];
  study.cursor = nodes[link.at] ?? study.end;
  study.reviews = (link.reviews ?? []).flatMap((reply) => Review.restore(study, reply));
  await Promise.all([load(study, study.end, true), load(study, study.cursor)]);
  study.isCounted = link.isCounted ?? Boolean(study.result);
  study.refusal =
    faults?.[0] ??
    (link.dropped?.length ? t("file-moves-dropped", { moves: link.dropped.slice(0, 5).join(", ") }) : "");
  return study;
}

/** @param {Link} link @param {string[] | null} faults @returns {Promise<Study>} */
async function begin(link, faults) {
  const { game, rules, position } = link;
  try {
    return new Study(link, /** @type {State} */ (await post("state", { game, rules, position })));
  } catch (error) {
    const name = isRefusal(error) && Object.keys(rules).find((option) => error.body.pointer === `/rules/${option}`);
    if (!name || !faults) throw error;
    faults.push(`${t("link-left-out", { field: spaced(name) })} ${sentence(error.message)}`);
    const { [name]: _, ...others } = rules;
    return begin({ ...link, rules: others }, faults);
  }
}

/**
 * Adds the link's lines, and returns the nodes in the link's order, with gaps for those that were cut off.
 *
 * @param {Study} study @param {Link} link @param {string[] | null} faults
 */
async function grow(study, link, faults) {
  /** For each node, the moves of a line through it, and how many of them lead to it. */
  const places = [{ path: link.moves, ply: 0 }];
  const lines = [{ from: 0, moves: link.moves }, ...link.lines].flatMap(({ from, moves }) => {
    const place = places[from];
    if (!place || moves.length === 0) return [];
    const path = [...place.path.slice(0, place.ply), ...moves];
    places.push(...moves.map((_, index) => ({ path, ply: place.ply + index + 1 })));
    return [path];
  });
  const histories = [];
  for (let first = 0; first < lines.length; first += BATCH) {
    const batch = lines.slice(first, first + BATCH);
    histories.push(...(await Promise.all(batch.map((path) => legalPart(study, path, faults)))));
  }
  const grown = histories.map(({ moves, movers }, line) => {
    const nodes = [study.root];
    for (const [ply, move] of moves.entries()) nodes.push(nodes[ply].child(move, movers[ply]));
    return /** @type {[string[], TreeNode[]]} */ ([lines[line], nodes]);
  });
  const byPath = new Map(grown);
  return places.map(({ path, ply }) => (ply === 0 ? study.root : byPath.get(path)?.[ply]));
}

/** The same for a tree that was checked before, with no request. @param {Study} study @param {Link} link @param {number[]} movers */
function regrow({ root }, link, movers) {
  const nodes = [root];
  for (const { from, moves } of [{ from: 0, moves: link.moves }, ...link.lines]) {
    let node = nodes[from];
    for (const move of moves) {
      node = node.child(move, movers[nodes.length]);
      nodes.push(node);
    }
  }
  return nodes;
}

/** @param {Study} study @param {string[]} moves @param {string[] | null} faults */
async function legalPart(study, moves, faults) {
  try {
    return await replay(study, moves);
  } catch (error) {
    const index = isRefusal(error) && error.body.pointer?.match(/^\/moves\/(\d+)$/)?.[1];
    if (!isRefusal(error) || !index || !faults) throw error;
    faults.push(`${refusalText(error)} ${t("link-moves-kept")}`);
    return replay(study, moves.slice(0, Number(index)));
  }
}
