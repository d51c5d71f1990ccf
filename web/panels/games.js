// The tabs that choose a game. Each returns to that game as it was left.

/** @import { App } from "../app.js" */
import { latestLink } from "../address.js";
import { VIEWS } from "../games/index.js";
import { button } from "./parts.js";

/** @param {App} app */
export function gameTabs(app) {
  const listed = Object.keys(VIEWS).flatMap((id) => app.games.filter((game) => game.id === id));
  return listed.map(({ id, name }) => {
    const open = () => app.open(({ game }) => (game === id ? null : latestLink(id)));
    return button(name, open, { isPressed: id === app.study?.game });
  });
}
