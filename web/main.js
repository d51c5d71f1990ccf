// Starts the page, and joins the session to the board, the panels and the address.

/** @import { GameInfo, Setup } from "./types.js" */
import { listGames, Problem } from "./api.js";
import { Board } from "./board/board.js";
import { byId } from "./dom.js";
import { evaluationPanel } from "./panels/evaluation.js";
import { clearFailure, showFailure } from "./panels/failure.js";
import { gamesPanel } from "./panels/games.js";
import { loadPanel } from "./panels/load.js";
import { movesPanel } from "./panels/moves.js";
import { requestPanel } from "./panels/request.js";
import { drawReview } from "./panels/review.js";
import { rulesPanel } from "./panels/rules.js";
import { seatsPanel } from "./panels/seats.js";
import { statusPanel } from "./panels/status.js";
import { load } from "./requests.js";
import { Review } from "./review.js";
import { Session } from "./session.js";
import { DEFAULT_GAME, fromFragment, newSetup, toFragment } from "./setup.js";

/** Browsers refuse to rewrite the address hundreds of times a minute, as engines at Tron would ask. */
const ADDRESS_INTERVAL_MS = 400;

async function start() {
  clearFailure();
  try {
    const games = await listGames();
    const { signal } = new AbortController();
    const setup = fromFragment(location.hash);
    try {
      play(games, setup, await load(setup, signal));
    } catch (error) {
      if (!(error instanceof Problem && error.status === 422)) throw error;
      // A broken link still leads to a board.
      const fresh = newSetup(games.some(({ id }) => id === setup.game) ? setup.game : DEFAULT_GAME);
      play(games, fresh, await load(fresh, signal));
      showFailure(error, start);
    }
  } catch (error) {
    showFailure(error, start);
  }
}

/** @param {GameInfo[]} games @param {Setup} setup @param {Awaited<ReturnType<typeof load>>} shown */
function play(games, setup, shown) {
  /** @type {Review | null} */
  let review = null;
  let addressWritten = -Infinity;
  let addressTimer = 0;

  const session = new Session(setup, shown, {
    changed: draw,
    acted() {
      clearFailure();
      draw();
    },
    opened() {
      dropReview();
      // Each game gets its own entry in the history, so Back returns to the one before.
      const fragment = toFragment(session.publicSetup);
      if (fragment !== toFragment(fromFragment(location.hash))) history.pushState(null, "", fragment);
    },
    failed(error, retry) {
      showFailure(error, retry);
      draw();
    },
  });
  const info = () => games.find(({ id }) => id === session.state.game) ?? games[0];
  const board = new Board(session);
  const drawMoves = movesPanel(session);
  const panels = [
    gamesPanel(session, games),
    statusPanel(session),
    evaluationPanel(session),
    seatsPanel(session),
    rulesPanel(session, info),
    loadPanel(session),
    requestPanel(session),
  ];

  function draw() {
    if (review && !review.fits(session.setup)) dropReview();
    document.body.dataset.game = session.state.game;
    byId("table").ariaBusy = String(session.busy);
    board.draw(info().legend);
    for (const drawPanel of panels) drawPanel();
    drawMoves(review);
    drawReview(session, review);
    writeAddress();
  }

  function writeAddress() {
    clearTimeout(addressTimer);
    const fragment = toFragment(session.publicSetup);
    // While a game is being opened, the address may be ahead of the session.
    if (session.busy || fragment === location.hash) return;
    const wait = addressWritten + ADDRESS_INTERVAL_MS - performance.now();
    if (wait > 0 && session.state.game === "tron" && !session.state.outcome) {
      addressTimer = setTimeout(writeAddress, wait);
      return;
    }
    addressWritten = performance.now();
    history.replaceState(null, "", fragment);
  }

  function dropReview() {
    review?.cancel();
    review = null;
  }

  function startReview() {
    clearFailure();
    dropReview();
    review = new Review(session.publicSetup);
    review.run(draw).catch((error) => {
      dropReview();
      showFailure(error, startReview);
      draw();
    });
    draw();
    byId("review-card").scrollIntoView({ block: "nearest" });
  }

  byId("review").addEventListener("click", startReview);
  addEventListener("popstate", () => {
    const wanted = fromFragment(location.hash);
    session.open(() => wanted);
  });
  document.querySelector("main")?.removeAttribute("hidden");
  session.resume();
}

start();
