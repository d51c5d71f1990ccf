// What the page has to say about the position, under the board, and the buttons that go with it.

/** @import { App } from "../app.js" */
/** @import { Study } from "../study/study.js" */
/** @import { TreeNode } from "../study/tree.js" */
import { nameOf } from "../games/index.js";
import { LINES } from "../study/analysis.js";
import { Lesson } from "../study/lesson.js";
import { isFault, reviewOf } from "../study/review.js";
import { html } from "../vendor/lit-html.js";
import { counted, percent, scoreText } from "../words.js";
import { button, numberOf, signed } from "./parts.js";

/** @type {Record<string, string | undefined>} */
const VERDICTS = {
  forced: "is forced",
  best: "is best",
  good: "is good",
  inaccuracy: "is an inaccuracy",
  mistake: "is a mistake",
  blunder: "is a blunder",
};

/** @param {Study} study @param {TreeNode} node */
export function verdictText(study, node) {
  const { judged } = node;
  const move = `${numberOf(study, node)} ${signed(node)}`;
  const verdict = judged && VERDICTS[judged.verdict];
  if (!verdict) return `The review did not reach ${move}.`;
  return `${move} ${verdict} (${scoreText(judged.score)}). ${judged.explanation?.message ?? ""}`.trim();
}

/** @param {App} app @param {Study} study */
export function notice(app, study) {
  const { refusal, lesson, shown } = study;
  if (refusal) return html`<span class="refusal">${refusal}</span>`;
  if (lesson) return lessonText(study, lesson);
  if (app.analysis.hinted === shown) return hintText(app, shown);
  const review = reviewOf(study);
  if (review && !review.reply) return `Reviewing… ${percent(review.progress)}`;
  const threats = app.analysis.shows.threats ? threatText(study) : "";
  if (shown.judged) return html`<span class=${shown.judged.verdict}>${verdictText(study, shown)}</span> ${threats}`;
  if (isResignationOffered(study)) return `${nameOf(study.state, shown.mover)} offers to resign. ${threats}`;
  return crashText(app, study) || threats;
}

/** @param {Study} study */
const isResignationOffered = (study) => study.awaited && study.live.offersResignation;

/** @param {Study} study @param {Lesson} lesson */
function lessonText(study, lesson) {
  const { shown, state } = study;
  const { fault, before, judged, isHidden, explanation } = lesson;
  const verdict = html`<span class=${judged.verdict}>${verdictText(study, fault)}</span>`;
  const better = `${judged.best.move} (${scoreText(judged.best.score)})`;
  if (!isHidden) return html`${verdict} <span class="better">Better is ${better}. ${explanation?.message}</span>`;
  if (shown === before) {
    return `${numberOf(study, fault)} ${signed(fault)} was played. Find a better move for ${nameOf(state, fault.mover)}.`;
  }
  if (shown === fault) return html`That was the game’s move. ${verdict}`;
  if (shown.move === judged.best.move) return html`<span class="better">Yes: ${better} is the best move.</span>`;
  if (!shown.judged) return `Judging ${shown.move}…`;
  return html`<span class=${isFault(shown) ? shown.judged.verdict : "better"}>${verdictText(study, shown)}</span>`;
}

/** @param {App} app @param {TreeNode} node */
function hintText(app, { evaluation }) {
  if (!evaluation?.done?.alternatives) return app.analysis.isSearching ? "Looking for a hint…" : "";
  const lines = [evaluation, ...(evaluation.alternatives ?? [])].slice(0, LINES);
  const [best, ...others] = lines.map(({ move, score }) => `${move} (${scoreText(score)})`);
  const rest = others.length > 0 ? `Next best: ${others.join(", ")}.` : "";
  return [`Try ${best}.`, evaluation.explanation?.message, rest].filter(Boolean).join(" ");
}

/** @param {Study} study */
function threatText({ shown: { threats }, state }) {
  if (!threats) return "";
  const sentences = threats.map(({ player, move, plies, defences }) => {
    const answers =
      defences.length > 4 ? `${counted(defences.length, "move")} defend` : `Defend with ${defences.join(" or ")}`;
    return `${nameOf(state, player)} threatens ${move}, which wins in ${plies}. ${defences.length > 0 ? answers : "Nothing stops it"}.`;
  });
  return sentences.join(" ") || "No threats.";
}

/** @param {App} app @param {Study} study */
function crashText({ info }, { shown, state }) {
  const lost = (shown.played?.effects ?? []).filter(({ to }) => !to).map(({ piece }) => info.legend[piece]);
  const names = lost.flatMap((piece) => (piece?.kind === "head" && piece.player ? [nameOf(state, piece.player)] : []));
  return names.length > 0 ? `${names.join(" and ")} crashed.` : "";
}

/** @param {App} app @param {Study} study */
export function actions(app, study) {
  const { lesson, cursor, state } = study;
  /** @param {string} label @param {(study: Study) => unknown} action */
  const offer = (label, action, options = {}) => button(label, () => app.act(action), options);
  /** @param {string} label @param {"previous" | "next"} way */
  const jump = (label, way) =>
    offer(label, (now) => Lesson.open(now, Lesson.neighbours(now)[way], now.lesson?.isHidden), {
      name: `${way === "next" ? "Next" : "Previous"} fault`,
      isDisabled: !Lesson.neighbours(study)[way],
    });
  const hasFaults = reviewOf(study)?.reply && reviewOf(study)?.faults.length;
  const [branch] = cursor.branches;
  const isEngines = state.to_move && study.seatOf(state.to_move) !== "human";
  const waits = !lesson && isEngines && !app.opponent.isThinking && !app.playback.isRunning;
  return [
    hasFaults ? [jump("‹ Fault", "previous"), jump("Fault ›", "next")] : null,
    lesson ? lessonActions(study, lesson, offer) : null,
    !lesson && isFault(cursor) ? offer("Show the better move", (now) => Lesson.open(now, cursor)) : null,
    branch && !lesson ? offer("Back to the game", (now) => now.goTo(branch.parent)) : null,
    waits && !cursor.result ? offer("Play from here", (now) => now.playOn(), { kind: "primary" }) : null,
    isResignationOffered(study) ? offer("Accept", (now) => now.resign(cursor.mover)) : null,
  ];
}

/** @param {Study} study @param {Lesson} lesson @param {(label: string, action: (study: Study) => unknown) => unknown} offer */
function lessonActions({ cursor }, lesson, offer) {
  const { fault, before, judged, isHidden } = lesson;
  const again = isHidden && cursor === before ? null : offer("Try again", (now) => Lesson.open(now, fault, true));
  if (isHidden) return [again, offer("Show the answer", (now) => Lesson.open(now, fault))];
  return [
    again,
    offer("Better line", (now) => lesson.stepInto(now, judged.best.line)),
    judged.line.length > 1 ? offer("Refutation", (now) => lesson.stepInto(now, judged.line, 1)) : null,
    cursor.branches.length > 0 ? offer("Back to the game", (now) => Lesson.open(now, fault)) : null,
  ];
}
