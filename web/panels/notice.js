// What the page has to say about the position, under the board.

/** @import { App } from "../app.js" */
/** @import { Lesson } from "../study/lesson.js" */
/** @import { Study } from "../study/study.js" */
/** @import { TreeNode } from "../study/tree.js" */
import { nameOf, viewOf } from "../games/index.js";
import { t } from "../language.js";
import { opponentOf } from "../progress.js";
import { HINT_STEPS } from "../study/hints.js";
import { isFault, pendingReview } from "../study/review.js";
import { html } from "../vendor/lit-html.js";
import { listed, percent, scoreText } from "../words.js";
import { commentOf } from "./note.js";
import { numbered } from "./parts.js";
import { puzzleNotice } from "./puzzle.js";

/** More defences than this are counted and not named. */
const MOST_DEFENCES = 4;

/** @param {Study} study @param {TreeNode} node */
export function verdictText(study, node) {
  const { judged } = node;
  const move = numbered(study, node);
  if (!judged || judged.verdict === "unreviewed") return t("verdict-unreviewed", { move });
  const verdict = t(`verdict-${judged.verdict}`, { move, score: scoreText(judged.score, study.players) });
  return `${verdict} ${judged.explanation?.message ?? ""}`.trim();
}

/** Whether the person has yet to make a move in a game in play. @param {Study} study */
export const isFirstMove = ({ end, canMove, humans }) =>
  canMove && end.path.every(({ mover }) => !humans.includes(mover));

/** @param {Study} study */
export const isResignationOffered = (study) => study.awaited && study.end.offersResignation;

/** @param {App} app @param {Study} study */
export function notice(app, study) {
  const { hints, view, puzzles } = app;
  if (study.refusal) return html`<span class="refusal">${study.refusal}</span>`;
  if (study.notice) return study.notice;
  if (hints.step > 0) {
    return hints.shown ? html`<b>${hints.step}/${HINT_STEPS}</b> ${hints.shown.message}` : t("hint-searching");
  }
  if (view === "puzzles" && puzzles.current) return puzzleNotice(puzzles.current);
  return view === "play" ? playNotice(app, study) : studyNotice(app, study);
}

/** @param {App} app @param {Study} study */
function playNotice(app, study) {
  const { game, shown, state, result } = study;
  if (shown !== study.end) return t("looking-back");
  if (isResignationOffered(study)) return t("offers-resignation", { player: nameOf(state, shown.mover) });
  const { rating } = opponentOf(game);
  const adapted = result && study.isRated && rating !== study.rating && t("next-rating", { rating: String(rating) });
  const guide = viewOf(game).guide?.(study);
  const help = isFirstMove(study) && !guide && t(`help-${game}`);
  return [crashText(app, study), adapted, guide, help].filter(Boolean).join(" ");
}

/** @param {App} app @param {Study} study */
function studyNotice(app, study) {
  const { lesson, shown } = study;
  if (lesson) return lessonText(study, lesson);
  const review = pendingReview(study);
  if (review) return t("reviewing", { progress: percent(review.progress) });
  const verdict = shown.judged && html`<span class=${shown.judged.verdict}>${verdictText(study, shown)}</span>`;
  const comment = commentOf(shown) && html`<q>${commentOf(shown)}</q>`;
  const threats = app.analysis.isOn("threats") && threatText(study);
  const parts = [verdict || crashText(app, study) || viewOf(study.game).guide?.(study), threats, comment];
  return parts.filter(Boolean).flatMap((part, index) => (index > 0 ? [" ", part] : [part]));
}

/** @param {Study} study @param {Lesson} lesson */
function lessonText(study, lesson) {
  const { shown, state, players } = study;
  const { fault, before, judged, isHidden, explanation } = lesson;
  const verdict = html`<span class=${judged.verdict}>${verdictText(study, fault)}</span>`;
  const best = { move: judged.best.move, score: scoreText(judged.best.score, players) };
  if (!lesson.hasBetter) return verdict;
  if (!isHidden)
    return html`${verdict} <span class="better">${t("lesson-better", best)} ${explanation?.message}</span>`;
  if (shown === before) return t("lesson-find", { move: numbered(study, fault), player: nameOf(state, fault.mover) });
  if (shown === fault) return html`${t("lesson-same")} ${verdict}`;
  if (shown.move === best.move) return html`<span class="better">${t("lesson-found", best)}</span>`;
  if (!shown.judged) return t("lesson-judging", { move: shown.move });
  return html`<span class=${isFault(shown) ? shown.judged.verdict : "better"}>${verdictText(study, shown)}</span>`;
}

/** @param {Study} study */
function threatText({ shown: { threats }, state, players }) {
  if (!threats) return "";
  const sentences = threats.flatMap(({ player, move, plies, defences }) => [
    t("threat", {
      player: nameOf(state, player),
      move,
      score: scoreText({ expected: 1, proven: "win", plies }, players),
    }),
    defences.length > MOST_DEFENCES
      ? t("defences-many", { count: defences.length })
      : t(defences.length > 0 ? "defences" : "defences-none", { moves: listed(defences, "disjunction") }),
  ]);
  return sentences.join(" ") || t("no-threats");
}

/** @param {App} app @param {Study} study */
function crashText({ info }, { shown, state }) {
  const lost = (shown.played?.effects ?? []).filter(({ to }) => !to).map(({ piece }) => info.legend[piece]);
  const names = lost.flatMap((piece) => (piece?.kind === "head" && piece.player ? [nameOf(state, piece.player)] : []));
  return names.length > 0 ? t("crashed", { players: listed(names), count: names.length }) : "";
}
