// A review: each player's accuracy and rating, the key moments, and the lines of the fault in view.

/** @import { App } from "../app.js" */
/** @import { Review } from "../study/review.js" */
/** @import { Study } from "../study/study.js" */
/** @import { Tally } from "../types.js" */
import { nameOf, swatch } from "../games/index.js";
import { t } from "../language.js";
import { missedWins } from "../puzzles/missed.js";
import { Lesson } from "../study/lesson.js";
import { FAULT_SIGNS, isFault, reviewOf } from "../study/review.js";
import { movesOf, wholeLinkOf } from "../study/save.js";
import { html } from "../vendor/lit-html.js";
import { percent } from "../words.js";
import { chart } from "./chart.js";
import { lineButtons, numbered, offer } from "./parts.js";

/** How much of the game to set beside a fault's other lines. */
const PLAYED_PLIES = 12;

/** @param {App} app @param {Study} study */
export function reviewCard(app, study) {
  const review = reviewOf(study);
  if (!review) return null;
  const { reply } = review;
  const { lesson } = study;
  return html`<section id="review-card" class="card">
    <h2>${t("review-title")} <span class="quiet">${reply ? "" : percent(review.progress)}</span></h2>
    ${chart(app, study, review)}
    ${reply ? [table(study, review, reply.players), keyMoments(app, study, review), practice(app, study, review)] : null}
    ${lesson && !lesson.isHidden ? lessonLines(app, review, lesson) : null}
  </section>`;
}

/** @param {Study} study @param {Review} review @param {Tally[]} tallies */
function table(study, { nodes }, tallies) {
  const state = nodes[nodes.length - 1].state ?? study.state;
  const heads = Object.entries(FAULT_SIGNS).map(
    ([verdict, sign]) => html`<th class=${verdict} title=${t(verdict)} aria-label=${t(verdict)}>${sign}</th>`,
  );
  const rows = tallies.map(({ player, accuracy, rating, inaccuracies, mistakes, blunders }) => {
    const figures = [accuracy === null ? "–" : percent(accuracy), rating ?? "–", inaccuracies, mistakes, blunders];
    return html`<tr>
      <th scope="row">${swatch(state, player)}${study.names[player - 1] || nameOf(state, player)}</th>
      ${figures.map((figure) => html`<td>${figure}</td>`)}
    </tr>`;
  });
  return html`<table id="accuracy"><tbody>
      <tr><td></td><th>${t("accuracy")}</th><th>${t("rating")}</th>${heads}</tr>${rows}
    </tbody></table>
    ${tallies.some(({ rating }) => rating !== null) ? html`<p class="quiet">${t("rating-about")}</p>` : null}`;
}

/** @param {App} app @param {Study} study @param {Review} review */
function keyMoments(app, study, review) {
  const moments = review.keyMoments
    .toSorted((left, right) => left.ply - right.ply)
    .map((node) =>
      offer(app, numbered(study, node), (now) => (isFault(node) ? Lesson.open(now, node) : now.goTo(node)), {
        kind: node.judged?.verdict,
      }),
    );
  if (moments.length === 0) return null;
  return html`<h2>${t("key-moments")}</h2><div id="key-moments" class="row small">${moments}</div>`;
}

/** @param {App} app @param {Study} study @param {Review} review */
function practice(app, study, { faults }) {
  // The user's own faults come first, if they played the engine.
  const first = faults.find(({ mover }) => study.humans.includes(mover)) ?? faults[0];
  const count = missedWins(wholeLinkOf(study)).length;
  return html`<div class="row small">
    ${first ? offer(app, t("try-faults"), (now) => Lesson.open(now, first, true)) : null}
    ${count > 0 ? offer(app, t("find-missed", { count }), (now) => app.visit(now, { view: "puzzles", puzzle: "missed" })) : null}
  </div>`;
}

/** @param {App} app @param {Review} review @param {Lesson} lesson */
function lessonLines(app, { nodes }, lesson) {
  const { fault, judged } = lesson;
  const played = nodes.includes(fault) ? nodes.slice(fault.ply - 1, fault.ply - 1 + PLAYED_PLIES) : [fault];
  /** @param {string} name @param {string[]} moves */
  const row = (name, moves) =>
    html`<li><b>${name}</b>${lineButtons(moves, (index) => app.act((study) => lesson.stepInto(study, moves, index)))}</li>`;
  return html`<ol id="lesson-lines">
    ${row(t("line-played"), movesOf(played))}
    ${lesson.hasBetter ? row(t("line-better"), judged.best.line) : null}
    ${judged.line.length > 1 ? row(t("refutation"), judged.line) : null}
  </ol>`;
}
