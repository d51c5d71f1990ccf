// Shows the position as text, and takes a pasted one or a file.

/** @import { Session } from "../session.js" */
import { byId, find, onSubmit, update } from "../dom.js";
import { fromFile, fromText } from "../import.js";
import { secretMoves } from "../requests.js";

/** @param {Session} session */
export function loadPanel(session) {
  onSubmit("paste-form", () => {
    const { value } = find("pasted", HTMLTextAreaElement);
    session.open((signal) => fromText(value, session.setup, signal));
  });

  const chooser = find("file", HTMLInputElement);
  byId("choose-file").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    if (file) session.open((signal) => fromFile(file, session.setup, signal));
    // Otherwise choosing the same file again would be no change.
    chooser.value = "";
  });

  return () => {
    const { state } = session;
    update(byId("position"), [secretMoves(state) > 0 ? "Hidden until everyone has moved." : state.position]);
  };
}
