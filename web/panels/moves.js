// The tree of moves as text, with side lines set in under the move that they replace.

/** @import { App } from "../app.js" */
/** @import { Study } from "../study/study.js" */
/** @import { TreeNode } from "../study/tree.js" */
import { byId } from "../dom.js";
import { load } from "../study/positions.js";
import { html, nothing } from "../vendor/lit-html.js";
import { button, numberOf, onSubmit, signed } from "./parts.js";
import { resultText } from "./status.js";

/** @param {App} app @param {Study} study */
export function movesCard(app, study) {
  const type = onSubmit((fields, _, form) => {
    form.reset();
    app.act(async (now) => {
      await load(now, now.cursor);
      if (now.isEngineTurn) now.refusal = "It is the engine’s turn.";
      else await now.play(String(fields.get("move")));
    });
  });
  // Each gets a history entry, so that the browser's Back undoes it.
  const edit = (/** @type {(study: Study) => void} */ change) => () =>
    app.act((now) => {
      app.address.push(now);
      change(now);
    });
  const isOnGame = study.cursor.branches.length === 0;
  return html`<div class="row spread small">
      <h2>Moves</h2>
      <div class="row">
        ${button(
          "Make main line",
          edit((now) => now.promoteLine()),
          { isDisabled: isOnGame },
        )}
        ${button(
          "Delete line",
          edit((now) => now.deleteLine()),
          { isDisabled: isOnGame },
        )}
      </div>
    </div>
    <div id="moves">${tree(app, study)}</div>
    <form class="row" @submit=${type}>
      <input id="typed" name="move" aria-label="Type a move" placeholder="Type a move" autocomplete="off"
        autocapitalize="off" spellcheck="false" required>
      <button>Play</button>
    </form>`;
}

/** @param {App} app @param {Study} study */
function tree(app, study) {
  const { secrets, root, cursor } = study;
  /** @param {TreeNode} node @param {boolean} isFirst */
  function entry(node, isFirst) {
    const number = numberOf(study, node);
    return html`<button type="button" class=${node.judged?.verdict ?? ""} aria-current=${node === cursor ? "step" : nothing}
      @click=${() => app.act((now) => now.goTo(node))}><small>${isFirst || number.endsWith(".") ? number : ""}</small><span>${secrets.includes(node) ? "hidden" : signed(node)}</span></button>`;
  }
  /** @param {TreeNode} parent @returns {unknown[]} */
  const sideLines = (parent) => parent.sideLines.map((first) => html`<div class="side-line">${line(first)}</div>`);
  /** @param {TreeNode} node */
  const ending = (node) =>
    node.result ? [html`<em>${resultText(node.state ?? study.state, node.result)}</em>`, ...sideLines(node)] : [];
  /** @param {TreeNode | undefined} first */
  function line(first) {
    const parts = [];
    let isFirst = true;
    for (let node = first; node; node = node.continuation) {
      const others = node.parent?.continuation === node ? sideLines(node.parent) : [];
      parts.push(entry(node, isFirst), ...others, ...ending(node));
      isFirst = others.length > 0;
    }
    return parts;
  }
  return [...line(root.continuation), ...ending(root)];
}

/** @type {TreeNode | null} */
let scrolledTo = null;

/** Not by `scrollIntoView`, which would also pull the page away from the board. @param {Study} study */
export function scrollToCursor({ cursor }) {
  if (scrolledTo === cursor) return;
  scrolledTo = cursor;
  const list = byId("moves");
  const current = list.querySelector("[aria-current]");
  list.scrollTop = current instanceof HTMLElement ? current.offsetTop - list.clientHeight / 2 : 0;
}
