// Starts the page, and draws each part of it from the app's state.

/** @import { Study } from "./study/study.js" */
/** @import { Dialog } from "./types.js" */
import { retries } from "./api.js";
import { App } from "./app.js";
import { Board } from "./board/board.js";
import { listenToKeys, listenToPointer } from "./board/gestures.js";
import { listenToPasteAndDrop } from "./dialogs/open.js";
import { byId, find } from "./dom.js";
import { t } from "./language.js";
import { actions } from "./panels/actions.js";
import { analysisCard } from "./panels/analysis.js";
import { editorActions, palette } from "./panels/editor.js";
import { evaluationBar } from "./panels/evaluation.js";
import { failureBanner, storageBanner } from "./panels/failure.js";
import { gameCard } from "./panels/game.js";
import { gameTabs, viewTabs } from "./panels/header.js";
import { learnPage } from "./panels/learn.js";
import { movesCard, scrollToCursor } from "./panels/moves.js";
import { notice } from "./panels/notice.js";
import { noPuzzle, puzzleCard, puzzleKinds } from "./panels/puzzle.js";
import { requestCard } from "./panels/request.js";
import { reviewCard } from "./panels/review.js";
import { status } from "./panels/status.js";
import { steps, tray } from "./panels/steps.js";
import { render } from "./vendor/lit-html.js";

const app = new App(draw);
const board = new Board(app);
const modal = find("dialog", HTMLDialogElement);
/** @type {Dialog | null} */
let drawnDialog = null;
let drawnRefusal = "";

/** @param {Record<string, unknown>} parts By the id of the element that each fills. */
function fill(parts) {
  for (const [id, content] of Object.entries(parts)) render(content, byId(id));
}

function draw() {
  const { study, onBoard, view } = app;
  const isLearning = Boolean(study) && view === "learn";
  const isPuzzling = Boolean(study) && view === "puzzles";
  Object.assign(document.body.dataset, { view, game: study?.game ?? "" });
  for (const element of document.querySelectorAll("[data-label]"))
    element.ariaLabel = t(element.getAttribute("data-label") ?? "");
  byId("loading").hidden = Boolean(study || app.failure);
  byId("main").hidden = !study;
  byId("main").ariaBusy = String(app.isBusy || !study || onBoard?.shown !== onBoard?.cursor);
  byId("desk").hidden = !onBoard;
  fill({
    "loading-text": t("loading"),
    games: gameTabs(app),
    views: viewTabs(app),
    strips: storageBanner(app),
    kinds: isPuzzling ? puzzleKinds(app) : null,
    empty: isPuzzling && !onBoard ? noPuzzle(app) : null,
    learn: isLearning ? learnPage(app) : null,
  });
  if (onBoard) drawDesk(onBoard);
  drawDialog();
}

/** The board, and what stands around it. @param {Study} study */
function drawDesk(study) {
  const { editor, view } = app;
  const puzzle = view === "puzzles" ? app.puzzles.current : null;
  document.body.classList.toggle("editing", Boolean(editor));
  byId("analysis").inert = Boolean(editor);
  board.draw(study);
  fill({
    status: status(app, study),
    evaluation: evaluationBar(app, study),
    tray: editor ? palette(app, study, editor) : tray(board),
    steps: editor ? editorActions(app, study, editor) : steps(app, study),
    notice: editor ? t("setting-up-about") : notice(app, study),
    actions: editor ? null : actions(app, study),
    keys: t("help-keys"),
    setup: puzzle ? puzzleCard(app, puzzle) : gameCard(app, study),
    analysis: view === "study" ? [reviewCard(app, study), analysisCard(app, study)] : null,
    record: puzzle ? null : movesCard(app, study),
    request: requestCard(app, study),
  });
  scrollToCursor();
  // On a phone the control that caused a refusal may be far from the notice.
  if (study.refusal && study.refusal !== drawnRefusal) byId("notice").scrollIntoView({ block: "nearest" });
  drawnRefusal = study.refusal;
}

function drawDialog() {
  const { dialog } = app;
  // A form that was used before must not keep what was typed into it.
  if (dialog !== drawnDialog) fill({ "dialog-body": null });
  drawnDialog = dialog;
  // Nothing outside an open dialog can be used.
  const banner = failureBanner(app);
  fill({
    "dialog-title": dialog?.title,
    "dialog-body": dialog?.body(),
    "dialog-banner": dialog ? banner : null,
    banner: dialog ? null : banner,
  });
  if (dialog && !modal.open) modal.showModal();
  if (!dialog) modal.close();
}

function closeDialog() {
  app.dialog = app.failure = null;
  app.changed();
}

byId("close").addEventListener("click", closeDialog);
modal.addEventListener("cancel", closeDialog);
addEventListener("popstate", () => app.followAddress());
// Another tab may have changed the list of games, or made room.
addEventListener("storage", () => (app.dialog || app.library.trouble) && app.changed());
retries.onChange = app.changed;
listenToKeys(app, board);
listenToPointer(app, board);
listenToPasteAndDrop(app);
app.followAddress();
