// Who plays each side: a person, or the engine at a level.

/** @import { Session } from "../session.js" */
import { byId, html, swatch, update } from "../dom.js";
import { viewOf } from "../games/index.js";
import { LEVELS, playersOf, seatOf } from "../setup.js";

/** @param {Session} session */
export function seatsPanel(session) {
  const panel = byId("seats");
  let drawnFor = "";

  return () => {
    const { state, setup } = session;
    const players = playersOf(state);
    // The menus outlive the moves, so that one can be used while engines play.
    if (drawnFor !== `${state.game} ${players}`) panel.replaceChildren(...players.map((one) => seatRow(session, one)));
    drawnFor = `${state.game} ${players}`;
    for (const player of players) {
      const row = panel.children[player - 1];
      const [menu] = row.getElementsByTagName("select");
      const seat = String(seatOf(setup, player));
      if (menu.value !== seat) menu.value = seat;
      update(row.getElementsByTagName("small")[0], [viewOf(state.game).seatNote?.(state, player) ?? ""]);
    }
  };
}

/** @param {Session} session @param {number} player */
function seatRow(session, player) {
  const name = viewOf(session.state.game).names[player - 1];
  const levels = LEVELS.map((level) => html("option", { value: level }, `Engine, level ${level}`));
  const menu = html("select", { "aria-label": name }, html("option", { value: "human" }, "Human"), ...levels);
  menu.addEventListener("change", () => session.seat(player, Number(menu.value) || "human"));
  return html("div", { class: "field" }, html("span", {}, swatch(player), name), menu, html("small"));
}
