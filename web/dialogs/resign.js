/** @import { App } from "../app.js" */
/** @import { Study } from "../study/study.js" */
/** @import { Dialog } from "../types.js" */
import { nameOf } from "../games/index.js";
import { button } from "../panels/parts.js";

/** Asks before a person gives up: the only one, or the one to move. @param {App} app @param {Study} study @returns {Dialog} */
export function resignDialog(app, study) {
  const player = study.humans.find((human) => human === study.awaited) ?? study.humans[0];
  const resign = () =>
    app.act((now) => {
      now.resign(player);
      app.dialog = null;
    });
  const body = () => button(`${nameOf(study.state, player)} resigns`, resign, { kind: "primary" });
  return { title: "Give up this game?", body };
}
