// A review's chart, its verdict on the move shown, and each player's accuracy.

/** @import { Review } from "../review.js" */
/** @import { Session } from "../session.js" */
/** @import { Judged, Tally } from "../types.js" */
import { byId, find, html, svg, update } from "../dom.js";
import { nameOf, swatch } from "../games/index.js";
import { playersOf } from "../setup.js";
import { percent, scoreText } from "../words.js";
import { FAULT_SIGNS } from "./moves.js";

const WIDTH = 360;
const HEIGHT = 110;
const INSET = 6;

/** @param {Session} session @param {Review | null} review */
export function drawReview(session, review) {
  byId("review-card").hidden = !review;
  if (!review) return;
  byId("review-progress").textContent = review.players ? "" : percent(review.progress);
  update(find("chart", SVGElement), chart(session, review));
  const { ply } = session.setup;
  const isUnreviewed = review.players && ply >= 1 && ply <= review.plies && !review.judged.has(ply);
  update(byId("verdict"), [isUnreviewed ? "The time did not reach this move." : verdictText(review.judged.get(ply))]);
  update(byId("accuracy"), review.players ? table(review.players, session.state) : []);
}

/** @param {Session} session @param {Review} review */
function chart(session, { judged, plies }) {
  const moves = [...judged.values()].sort((a, b) => a.ply - b.ply);
  const players = playersOf(session.state);
  const isDuel = players.length === 2;
  const x = (/** @type {number} */ ply) => (WIDTH * (ply - 0.5)) / plies;
  /** A score is its mover's. Two players' scores add up to 1, so both go on player 1's curve. @param {Judged} move */
  const y = ({ player, score: { expected } }) =>
    INSET + (HEIGHT - 2 * INSET) * (isDuel && player === 2 ? expected : 1 - expected);
  const points = (/** @type {Judged[]} */ some) => some.map((move) => `${x(move.ply)},${y(move)}`).join(" ");

  const shapes = [svg("rect", { class: isDuel ? "area p2" : "plot", width: WIDTH, height: HEIGHT })];
  if (!isDuel) {
    for (const player of players) {
      const own = moves.filter((move) => move.player === player);
      shapes.push(svg("polyline", { class: `curve p${player}`, points: points(own) }));
    }
  } else if (moves.length > 0) {
    const [first, last] = [moves[0], moves[moves.length - 1]];
    const left = x(first.ply - 0.5);
    const outline = `${left},${HEIGHT} ${left},${y(first)} ${points(moves)} ${WIDTH},${y(last)} ${WIDTH},${HEIGHT}`;
    shapes.push(svg("polygon", { class: "area p1", points: outline }));
  }
  shapes.push(svg("path", { class: "even", d: `M0 ${HEIGHT / 2}H${WIDTH}` }));
  shapes.push(svg("path", { class: "now", d: `M${x(session.setup.ply)} 0V${HEIGHT}` }));

  for (const move of moves) {
    const { ply, verdict } = move;
    if (FAULT_SIGNS[verdict]) shapes.push(svg("circle", { class: `fault ${verdict}`, cx: x(ply), cy: y(move), r: 4 }));
    const box = { class: "ply", x: x(ply - 0.5), width: WIDTH / plies, height: HEIGHT };
    const strip = svg("rect", box, svg("title", {}, verdictText(move)));
    strip.addEventListener("click", () => session.goTo({ ...session.publicSetup, ply }));
    shapes.push(strip);
  }
  return shapes;
}

/** @param {Judged | undefined} judged */
function verdictText(judged) {
  if (!judged) return "Pick a move in the chart or the list.";
  const { ply, move, score, best, verdict } = judged;
  const better = FAULT_SIGNS[verdict] ? ` Best was ${best.move} (${scoreText(best.score)}).` : "";
  return `${ply}. ${move}: ${verdict} (${scoreText(score)}).${better}`;
}

/** @param {Tally[]} tallies @param {Session["state"]} state */
function table(tallies, state) {
  const faults = Object.entries(FAULT_SIGNS).map(([verdict, sign = ""]) =>
    html("th", { class: verdict, title: verdict, "aria-label": verdict }, sign),
  );
  const rows = tallies.map(({ player, accuracy, inaccuracies, mistakes, blunders }) => {
    const figures = [accuracy === null ? "–" : percent(accuracy), inaccuracies, mistakes, blunders];
    const cells = figures.map((figure) => html("td", {}, String(figure)));
    return html("tr", {}, html("th", { scope: "row" }, swatch(state, player), nameOf(state, player)), ...cells);
  });
  return [html("tr", {}, html("td"), html("th", {}, "Accuracy"), ...faults), ...rows];
}
