// Who plays each side: a person, or the engine at a level.

/** @import { Session } from "../session.js" */
import { byId, html, update } from "../dom.js";
import { nameOf, swatch, viewOf } from "../games/index.js";
import { LEVELS, playersOf, seatOf } from "../setup.js";

/** @param {Session} session */
export function seatsPanel(session) {
  const panel = byId("seats");
  let drawnFor = "";

  return () => {
    const { state, setup } = session;
    const players = playersOf(state);
    // The menus outlive the moves, so that one can be used while engines play.
    const key = `${state.game} ${players.map((player) => nameOf(state, player))}`;
    if (drawnFor !== key) panel.replaceChildren(...players.map((player) => seatRow(session, player)));
    drawnFor = key;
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
  const name = nameOf(session.state, player);
  const levels = LEVELS.map((level) => html("option", { value: level }, `Engine, level ${level}`));
  const menu = html("select", { "aria-label": name }, html("option", { value: "human" }, "Human"), ...levels);
  menu.addEventListener("change", () => session.seat(player, menu.value === "human" ? "human" : Number(menu.value)));
  return html("div", { class: "field" }, html("span", {}, swatch(session.state, player), name), menu, html("small"));
}
