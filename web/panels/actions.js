// The buttons that go with the notice: what there is to do next.

/** @import { App } from "../app.js" */
/** @import { Study } from "../study/study.js" */
import { linkAt } from "../import/position.js";
import { t } from "../language.js";
import { newLink } from "../link.js";
import { Lesson } from "../study/lesson.js";
import { load } from "../study/positions.js";
import { isFault, pendingReview, Review, reviewOf } from "../study/review.js";
import { isFirstMove, isResignationOffered } from "./notice.js";
import { button, offer } from "./parts.js";
import { puzzleActions } from "./puzzle.js";

const PRIMARY = { kind: "primary" };

/** @param {App} app @param {Study} study */
export function actions(app, study) {
  const { view, puzzles } = app;
  if (view === "puzzles") return puzzles.current && puzzleActions(app, puzzles.current);
  return view === "play" ? playActions(app, study) : studyActions(app, study);
}

/** @param {App} app @param {Study} study */
function playActions(app, study) {
  const { cursor, end, result } = study;
  if (cursor !== end) {
    return [
      offer(app, t("back-to-game"), (now) => now.goTo(now.end), PRIMARY),
      result ? playFromHere(app) : offer(app, t("take-back-to-here"), (now) => now.takeBackTo(now.cursor)),
    ];
  }
  if (result) {
    /** @param {Study} now */
    function review(now) {
      app.changeView("study");
      if (!now.end.judged) Review.ask(now);
    }
    const again = () => app.open((now) => newLink(now.game, { ...now.start, seats: nextSeats(now) }));
    return [end.parent && offer(app, t("review-game"), review, PRIMARY), button(t("play-again"), again)];
  }
  if (isResignationOffered(study)) return offer(app, t("accept"), (now) => now.resign(end.mover));
  if (study.isEngineTurn && !app.opponent.isThinking) return offer(app, t("let-engine-move"), () => {}, PRIMARY);
  const learn = () => app.changeView("learn");
  return isFirstMove(study) ? offer(app, t("new-to-game", { game: app.info.name }), learn, { kind: "link" }) : null;
}

/** The people named in a file do not stay for the next game. @param {Study} study @returns {Study["seats"]} */
export const nextSeats = ({ names, seats }) => (names.some(Boolean) ? ["human", "adaptive"] : seats);

/** Begins another game at the cursor, and leaves this one as it is. @param {App} app */
function playFromHere(app) {
  /** @param {Study} study */
  const prepare = async (study) => {
    const link = await linkAt(await load(study, study.cursor), study, "adaptive");
    return { ...link, view: /** @type {const} */ ("play") };
  };
  return button(t("play-from-here"), () => app.open(prepare));
}

/** @param {App} app @param {Study} study */
function studyActions(app, study) {
  const { lesson, cursor, state, undoEdit } = study;
  if (pendingReview(study)) return offer(app, t("stop-review"), Review.stop);
  /** @param {"previous" | "next"} way */
  const jump = (way) =>
    offer(app, t(`fault-${way}-short`), (now) => Lesson.open(now, Lesson.neighbours(now)[way], now.lesson?.isHidden), {
      name: t(`fault-${way}`),
      isDisabled: !Lesson.neighbours(study)[way],
    });
  const worst = reviewOf(study)?.worstOf(study.humans);
  const jumps = worst ? [jump("previous"), jump("next")] : null;
  if (lesson) return [jumps, lessonActions(app, study, lesson)];
  const [branch] = cursor.branches;
  const isLive = cursor === study.end && !study.result;
  /** @param {Study} now */
  function undo(now) {
    now.undoEdit?.();
    now.undoEdit = null;
  }
  return [
    undoEdit && offer(app, t("undo-edit"), undo),
    worst && !branch ? offer(app, t("worst-move"), (now) => Lesson.open(now, worst), PRIMARY) : null,
    jumps,
    isFault(cursor) ? offer(app, t("show-better"), (now) => Lesson.open(now, cursor)) : null,
    branch ? offer(app, t("back-to-game"), (now) => now.goTo(branch.parent)) : null,
    isLive ? offer(app, t("play-on"), () => app.changeView("play")) : state.to_move && playFromHere(app),
  ];
}

/** @param {App} app @param {Study} study @param {Lesson} lesson */
function lessonActions(app, { cursor }, lesson) {
  const { fault, before, judged, isHidden, hasBetter } = lesson;
  if (!hasBetter) return null;
  const again = isHidden && cursor === before ? null : offer(app, t("try-it"), (now) => Lesson.open(now, fault, true));
  if (isHidden) return [again, offer(app, t("show-answer"), (now) => Lesson.open(now, fault))];
  return [
    again,
    offer(app, t("better-line"), (now) => lesson.stepInto(now, judged.best.line)),
    judged.line.length > 1 ? offer(app, t("refutation"), (now) => lesson.stepInto(now, judged.line, 1)) : null,
    cursor.isPlayed ? null : offer(app, t("back-to-game"), (now) => Lesson.open(now, fault)),
  ];
}
