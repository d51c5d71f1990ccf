// The tabs that choose a game, and the button that starts it again.

/** @import { Session } from "../session.js" */
/** @import { GameInfo } from "../types.js" */
import { button, byId, update } from "../dom.js";
import { VIEWS, viewOf } from "../games/index.js";
import { newSetup } from "../setup.js";

/** @param {Session} session @param {GameInfo[]} games */
export function gamesPanel(session, games) {
  const listed = Object.keys(VIEWS).flatMap((id) => games.filter((game) => game.id === id));
  byId("new-game").addEventListener("click", () => {
    const { game, rules, seats } = session.setup;
    session.open(() => newSetup(game, { rules, seats }));
  });

  return () => {
    const current = session.state.game;
    const tabs = listed.map(({ id, name }) => {
      const open = () => id === session.state.game || session.open(() => newSetup(id));
      return button({ "aria-pressed": String(id === current) }, open, name);
    });
    update(byId("games"), tabs);
    update(byId("help"), [viewOf(current).help]);
  };
}
