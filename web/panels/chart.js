// A review's chart of the expected score after each move.

/** @import { App } from "../app.js" */
/** @import { Review } from "../study/review.js" */
/** @import { Study } from "../study/study.js" */
/** @import { TreeNode } from "../study/tree.js" */
import { t } from "../language.js";
import { colourOf } from "../state.js";
import { Lesson } from "../study/lesson.js";
import { isFault } from "../study/review.js";
import { html, svg } from "../vendor/lit-html.js";
import { verdictText } from "./notice.js";

const WIDTH = 360;
const HEIGHT = 90;
const INSET = 6;

/** @param {TreeNode} node */
const isReached = ({ judged }) => Boolean(judged && judged.verdict !== "unreviewed");

/** @param {App} app @param {Study} study @param {Review} review */
export function chart(app, study, { nodes }) {
  const { players, cursor, lesson } = study;
  const reached = nodes.filter(isReached);
  const isDuel = players.length === 2;
  const colour = (/** @type {number} */ player) => `p${colourOf(nodes[nodes.length - 1].state ?? study.state, player)}`;
  const x = (/** @type {number} */ ply) => (WIDTH * (ply - 0.5)) / nodes.length;
  /** A score is its mover's. Two players' scores add up to 1, so both go on player 1's curve. @param {TreeNode} node */
  function y({ mover, judged }) {
    const expected = judged?.score.expected ?? 0.5;
    return INSET + (HEIGHT - 2 * INSET) * (isDuel && mover === 2 ? expected : 1 - expected);
  }
  const points = (/** @type {TreeNode[]} */ some) => some.map((node) => `${x(node.ply)},${y(node)}`).join(" ");

  const shapes = [svg`<rect class=${isDuel ? `area ${colour(2)}` : "plot"} width=${WIDTH} height=${HEIGHT} />`];
  if (!isDuel) {
    for (const player of players) {
      const own = reached.filter(({ mover }) => mover === player);
      shapes.push(svg`<polyline class="curve ${colour(player)}" points=${points(own)} />`);
    }
  } else if (reached.length > 0) {
    const [first, last] = [reached[0], reached[reached.length - 1]];
    const left = x(first.ply - 0.5);
    const outline = `${left},${HEIGHT} ${left},${y(first)} ${points(reached)} ${WIDTH},${y(last)} ${WIDTH},${HEIGHT}`;
    shapes.push(svg`<polygon class="area ${colour(1)}" points=${outline} />`);
  }
  const now = lesson?.fault ?? cursor.path.findLast((node) => nodes[node.ply - 1] === node);
  /** @param {TreeNode} node */
  const strip = (node) => {
    const go = () => app.act((now) => (isFault(node) ? Lesson.open(now, node) : now.goTo(node)));
    const dot = svg`<circle class="fault ${node.judged?.verdict}" cx=${x(node.ply)} cy=${y(node)} r="4" />`;
    return svg`${isFault(node) ? dot : null}
      <rect class="ply" x=${x(node.ply - 0.5)} width=${WIDTH / nodes.length} height=${HEIGHT} @click=${go}>
        <title>${verdictText(study, node)}</title>
      </rect>`;
  };
  return html`<svg id="chart" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${t("chart")}>
    ${shapes}
    <path class="even" d="M0 ${HEIGHT / 2}H${WIDTH}" />
    <path class="now" d="M${x(now?.ply ?? 0)} 0V${HEIGHT}" />
    ${reached.map(strip)}
  </svg>`;
}
