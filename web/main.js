// Starts the page, and draws each part of it from the app's state.

/** @import { Study } from "./study/study.js" */
/** @import { Dialog } from "./types.js" */
import { App } from "./app.js";
import { Board } from "./board/board.js";
import { listenToKeys, listenToPointer } from "./board/gestures.js";
import { listenToPasteAndDrop } from "./dialogs/open.js";
import { byId, find } from "./dom.js";
import { viewOf } from "./games/index.js";
import { analysisCard } from "./panels/analysis.js";
import { editorActions, palette } from "./panels/editor.js";
import { evaluationBar } from "./panels/evaluation.js";
import { failureBanner } from "./panels/failure.js";
import { gameCard } from "./panels/game.js";
import { gameTabs } from "./panels/games.js";
import { movesCard, scrollToCursor } from "./panels/moves.js";
import { actions, notice } from "./panels/notice.js";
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
  const { study, dialog } = app;
  byId("study").hidden = !study;
  if (study) drawStudy(study);
  // A form that was used before must not keep what was typed into it.
  if (dialog !== drawnDialog) fill({ "dialog-body": null });
  drawnDialog = dialog;
  fill({ "dialog-title": dialog?.title, "dialog-body": dialog?.body(), games: gameTabs(app) });
  // Nothing outside an open dialog can be used.
  const banner = failureBanner(app);
  fill({ banner: dialog ? null : banner, "dialog-banner": dialog ? banner : null });
  if (dialog && !modal.open) modal.showModal();
  if (!dialog) modal.close();
}

/** @param {Study} study */
function drawStudy(study) {
  const { editor } = app;
  document.body.dataset.game = study.game;
  document.body.classList.toggle("editing", Boolean(editor));
  byId("analysis").inert = Boolean(editor);
  byId("table").ariaBusy = String(app.isBusy || study.shown !== study.cursor);
  board.draw(study);
  const review = reviewCard(app, study);
  byId("review-card").hidden = !review;
  fill({
    status: status(app, study),
    evaluation: evaluationBar(app, study),
    tray: editor ? palette(app, study, editor) : tray(board),
    steps: editor ? editorActions(app, study, editor) : steps(app, study),
    notice: editor ? "Choose a piece, and pick the cells for it." : notice(app, study),
    actions: editor ? null : actions(app, study),
    "game-card": gameCard(app, study),
    help: viewOf(study.game).help,
    "review-card": review,
    "analysis-card": analysisCard(app, study),
    "moves-card": movesCard(app, study),
    "request-card": requestCard(app, study),
  });
  scrollToCursor(study);
  // On a phone the control that caused a refusal may be far from the notice.
  if (study.refusal && study.refusal !== drawnRefusal) byId("notice").scrollIntoView({ block: "nearest" });
  drawnRefusal = study.refusal;
}

function closeDialog() {
  app.dialog = app.failure = null;
  app.changed();
}

byId("close").addEventListener("click", closeDialog);
modal.addEventListener("cancel", closeDialog);
addEventListener("popstate", () => app.followAddress());
listenToKeys(app, board);
listenToPointer(app, board);
listenToPasteAndDrop(app);
app.followAddress();
