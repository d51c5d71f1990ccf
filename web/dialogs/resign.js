/** @import { App } from "../app.js" */
/** @import { Study } from "../study/study.js" */
/** @import { Dialog } from "../types.js" */
import { nameOf } from "../games/index.js";
import { t } from "../language.js";
import { button } from "../panels/parts.js";

/** Asks before a person gives up: the only one, or the one to move. @param {App} app @param {Study} study @returns {Dialog} */
export function resignDialog(app, study) {
  const player = study.humans.find((human) => human === study.end.state?.to_move) ?? study.humans[0];
  const resign = () =>
    app.act((now) => {
      now.resign(player);
      app.dialog = null;
    });
  const body = () =>
    button(t("resigns", { player: nameOf(study.end.state ?? study.state, player) }), resign, { kind: "primary" });
  return { title: t("resign-ask"), body };
}
