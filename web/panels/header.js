// The tabs that choose a game and a view.

/** @import { App } from "../app.js" */
import { settingsDialog } from "../dialogs/settings.js";
import { VIEWS } from "../games/index.js";
import { t } from "../language.js";
import { VIEW_NAMES } from "../link.js";
import { dialogButton, offer } from "./parts.js";

/** Each returns to that game as it was left. @param {App} app */
export function gameTabs(app) {
  const listed = Object.keys(VIEWS).flatMap((id) => app.games.filter((game) => game.id === id));
  return listed.map(({ id, name }) => {
    const open = async () => id === app.study?.game || app.visit(await app.library.openLatest(id), { view: app.view });
    return offer(app, name, open, { isPressed: id === app.study?.game });
  });
}

/** @param {App} app */
export const viewTabs = (app) =>
  app.study && [
    VIEW_NAMES.map((view) =>
      offer(app, t(`view-${view}`), () => app.changeView(view), { isPressed: view === app.view }),
    ),
    dialogButton(app, "⋯", settingsDialog, { name: t("settings"), kind: "more" }),
  ];
