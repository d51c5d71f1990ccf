// The parts of the page that are a puzzle's own.

/** @import { App } from "../app.js" */
/** @import { Puzzle } from "../puzzles/puzzle.js" */
import { nameOf, swatch } from "../games/index.js";
import { t } from "../language.js";
import { newLink, toFragment } from "../link.js";
import { KINDS } from "../puzzles/puzzles.js";
import { html } from "../vendor/lit-html.js";
import { movesIn } from "../words.js";
import { rulesText } from "./game.js";
import { moveForm } from "./moves.js";
import { offer } from "./parts.js";

const STARS = 5;

/** @param {App} app */
export function puzzleKinds(app) {
  const { puzzles } = app;
  return KINDS.map((kind) => {
    const label = t(`puzzles-${kind}`) + (kind === "daily" && puzzles.isDailySolved ? " ✓" : "");
    const isPressed = kind === puzzles.wish.kind;
    return offer(app, label, () => isPressed || puzzles.choose(kind), { isPressed });
  });
}

/** What stands in the board's place while there is no puzzle. @param {App} app */
export function noPuzzle(app) {
  if (app.puzzles.missed !== 0) return app.failure ? null : html`<progress aria-label=${t("loading")}></progress>`;
  return html`<p>${t("puzzles-none-missed", { game: app.info.name })}</p>
    ${offer(app, t("go-to-study"), () => app.changeView("study"), { kind: "primary" })}`;
}

/** @param {App} app @param {Puzzle} puzzle */
export function puzzleCard(app, { problem: { id, difficulty = 0 }, study, isOver }) {
  const { wish, missed } = app.puzzles;
  const stars = html`<span role="img" aria-label=${t("difficulty", { difficulty, most: STARS })}>${"★".repeat(difficulty).padEnd(STARS, "☆")}</span>`;
  const link = html`<a href=${toFragment(newLink(wish.game, { view: "puzzles", puzzle: id }))}>${t("puzzle-link")}</a>`;
  return html`<section id="puzzle-card" class="card">
    <div class="row spread"><h2 id="rules">${rulesText(app, study)}</h2>${id ? stars : missed && `${(wish.index % missed) + 1}/${missed}`}</div>
    <p class="quiet">${t(`puzzles-${wish.kind}-about`)} ${id ? link : null}</p>
    ${isOver ? null : moveForm(app)}
  </section>`;
}

/** @param {Puzzle} puzzle */
export function puzzleStatus({ study, solver, pliesLeft, isSolved, isOver }) {
  const { state, players } = study;
  if (isOver) return t(isSolved ? "puzzle-solved" : "puzzle-solution");
  return [
    swatch(state, solver),
    t("puzzle-task", { player: nameOf(state, solver), moves: movesIn(pliesLeft, players) }),
  ];
}

/** @param {Puzzle} puzzle */
export function puzzleNotice({ study, problem, played, isSolved, isFailed, isOver }) {
  if (isSolved)
    return html`<span class="better">${t(isFailed ? "puzzle-solved-helped" : "puzzle-solved-clean")}</span>`;
  if (isOver) return "";
  if (played.length > 0) return html`<span class="better">${t("puzzle-right")}</span>`;
  return problem.played ? t("puzzle-you-played", { move: problem.played }) : t(`help-${study.game}`);
}

/** @param {App} app @param {Puzzle} puzzle */
export function puzzleActions(app, puzzle) {
  const { puzzles } = app;
  const { kind } = puzzles.wish;
  const next = () => puzzles.choose(kind === "missed" ? kind : "stream");
  if (puzzle.isOver) return offer(app, t("puzzle-next"), next, { kind: "primary" });
  const reveal = async () => puzzle.isOver || app.playback.play(puzzle.study, await puzzle.reveal());
  return [offer(app, t("puzzle-reveal"), reveal), offer(app, t("puzzle-skip"), next)];
}
