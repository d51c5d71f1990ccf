// The list of moves, and the ways of going back through it.

/** @import { Review } from "../review.js" */
/** @import { Session } from "../session.js" */
import { button, byId, find, html, onSubmit, update } from "../dom.js";
import { cutAt } from "../setup.js";

/** @type {Record<string, string | undefined>} */
export const FAULT_SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** @param {Session} session */
export function movesPanel(session) {
  /** Secret moves are dropped first, or looking back would show them. @param {number} ply */
  function goTo(ply) {
    const setup = session.publicSetup;
    session.goTo({ ...setup, ply: Math.min(ply, setup.moves.length) });
  }
  const actions = {
    "to-start": () => goTo(0),
    back: () => goTo(Math.max(session.publicSetup.ply - 1, 0)),
    forward: () => goTo(session.setup.ply + 1),
    "to-end": () => goTo(Infinity),
    undo: () => session.undo(),
    "play-on": () => session.goTo(cutAt(session.setup, session.setup.ply)),
  };
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);

  const typed = find("typed", HTMLInputElement);
  onSubmit("move-form", () => {
    if (!session.awaitsHuman) return;
    session.play(typed.value);
    typed.value = "";
  });

  const list = byId("moves");
  let scrolledTo = -1;

  return (/** @type {Review | null} */ review) => {
    const { setup, looksBack, humans } = session;
    const known = session.publicSetup.moves;
    const items = setup.moves.map((_, index) => {
      const ply = index + 1;
      const verdict = review?.judged.get(ply)?.verdict ?? "";
      const attributes = { class: verdict, "aria-current": ply === setup.ply && "step" };
      const text = (known[index] ?? "hidden") + (FAULT_SIGNS[verdict] ?? "");
      const move = button(attributes, () => goTo(ply), html("small", {}, String(ply)), html("span", {}, text));
      return html("li", {}, move);
    });
    update(list, items);
    if (scrolledTo !== setup.ply) {
      // Not scrollIntoView, which would also pull the page away from the board.
      const current = list.children[setup.ply - 1];
      list.scrollTop = current instanceof HTMLElement ? current.offsetTop - list.clientHeight / 2 : 0;
      scrolledTo = setup.ply;
    }

    const enabled = {
      "to-start": setup.ply > 0,
      back: setup.ply > 0,
      forward: looksBack,
      "to-end": looksBack,
      undo: setup.ply > 0 && humans.length > 0,
      review: known.length > 0,
    };
    for (const [id, isEnabled] of Object.entries(enabled)) find(id, HTMLButtonElement).disabled = !isEnabled;
    byId("play-on").hidden = !looksBack;
  };
}
