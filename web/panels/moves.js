// The moves as text. In a study, side lines are set in under the move that they replace, and comments follow theirs.

/** @import { App } from "../app.js" */
/** @import { Study } from "../study/study.js" */
/** @import { TreeNode } from "../study/tree.js" */
import { t } from "../language.js";
import { load } from "../study/positions.js";
import { html, nothing } from "../vendor/lit-html.js";
import { commentOf, noteForm } from "./note.js";
import { numberOf, offer, onSubmit, signed } from "./parts.js";
import { resultText } from "./status.js";

/** @param {App} app @param {Study} study */
export function movesCard(app, study) {
  const isDisabled = study.cursor.isPlayed;
  const edits = html`<div class="row">
    ${offer(app, t("make-main-line"), (now) => now.promoteLine(), { isDisabled })}
    ${offer(app, t("delete-line"), (now) => now.deleteLine(), { isDisabled })}
  </div>`;
  return html`<section id="moves-card" class="card">
    <div class="row spread small"><h2>${t("moves")}</h2>${study.isPlaying ? null : edits}</div>
    <div id="moves">${tree(app, study)}</div>
    ${study.isPlaying ? null : noteForm(app, study)}
    ${moveForm(app)}
  </section>`;
}

/** @param {App} app */
export function moveForm(app) {
  const type = onSubmit((fields, _, form) => {
    form.reset();
    app.act(async (study) => {
      await load(study, study.cursor);
      if (study.canMove || !study.isPlaying) await study.play(String(fields.get("move")));
      else study.refusal = t(study.isEngineTurn ? "engines-turn" : study.result ? "game-is-over" : "looking-back");
    });
  });
  return html`<form class="row" @submit=${type}>
    <input id="typed" name="move" aria-label=${t("type-move")} placeholder=${t("type-move")} autocomplete="off"
      autocapitalize="off" spellcheck="false" required>
    <button>${t("make-move")}</button>
  </form>`;
}

/** @param {App} app @param {Study} study */
function tree(app, study) {
  const { secrets, root, cursor, isPlaying } = study;
  /** @param {TreeNode} node @param {boolean} isFirst */
  function entry(node, isFirst) {
    const number = numberOf(study, node);
    return html`<button type="button" class=${node.judged?.verdict ?? ""} aria-current=${node === cursor ? "step" : nothing}
      @click=${() => app.act((now) => now.goTo(node))}><small>${isFirst || number.endsWith(".") ? number : ""}</small><span>${secrets.includes(node) ? t("hidden") : signed(node)}</span></button>`;
  }
  /** @param {TreeNode} node */
  const comment = (node) => (!isPlaying && commentOf(node) ? [html`<q>${commentOf(node)}</q>`] : []);
  /** @param {TreeNode} parent @returns {unknown[]} */
  const sideLines = (parent) =>
    isPlaying ? [] : parent.sideLines.map((first) => html`<div class="side-line">${line(first)}</div>`);
  /** @param {TreeNode} node */
  const ending = (node) => [
    ...(node.result ? [html`<em>${resultText(node.state ?? study.state, node.result)}</em>`] : []),
    ...(node.continuation ? [] : sideLines(node)),
  ];
  /** @param {TreeNode | undefined} first */
  function line(first) {
    const parts = [];
    let isFirst = true;
    for (let node = first; node; node = node.continuation) {
      const after = [...comment(node), ...(node.parent?.continuation === node ? sideLines(node.parent) : [])];
      parts.push(entry(node, isFirst), ...after, ...ending(node));
      isFirst = after.length > 0;
    }
    return parts;
  }
  return [...comment(root), ...line(root.continuation), ...ending(root)];
}

/** @type {Element | null} */
let scrolledTo = null;

/** Not by `scrollIntoView`, which would also pull the page away from the board. */
export function scrollToCursor() {
  const list = document.getElementById("moves");
  const current = list?.querySelector("[aria-current]") ?? null;
  if (!list || scrolledTo === current) return;
  scrolledTo = current;
  list.scrollTop = current instanceof HTMLElement ? current.offsetTop - list.clientHeight / 2 : 0;
}
