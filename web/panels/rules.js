// The form of rule options, built from what `GET /games` lists.

/** @import { Session } from "../session.js" */
/** @import { GameInfo, Option, Rules } from "../types.js" */
import { byId, html, update } from "../dom.js";
import { isDimension, newSetup } from "../setup.js";
import { capitalised, spaced } from "../words.js";

/** @param {Session} session @param {() => GameInfo} info */
export function rulesPanel(session, info) {
  /** @param {string} name @param {Rules[string] | undefined} value Undefined for the default. */
  function change(name, value) {
    const { game, position, seats } = session.setup;
    const resolved = session.state.rules;
    // A link may give a size in shorthand, which would contradict a new width, so the dimensions are spelt out.
    const isKept = (/** @type {string} */ option) => option in session.setup.rules || isDimension(option);
    const rules = Object.fromEntries(Object.entries(resolved).filter(([option]) => isKept(option)));
    if (value === undefined) delete rules[name];
    else rules[name] = value;
    // A pasted position survives any change but one to its own shape.
    const keepsPosition = !isDimension(name) && name !== "players";
    session.open(() => newSetup(game, { rules, seats, position: keepsPosition ? position : undefined }));
  }

  // The mark makes the form differ from a fresh one, so a refused value is put back.
  byId("rules").addEventListener("change", ({ target }) => target instanceof Element && target.classList.add("edited"));

  return () => {
    if (session.busy) return;
    const { state, setup } = session;
    // An option that the state does not repeat is only shorthand for others.
    const options = info().options.filter(({ name }) => name in state.rules);
    const fields = options.map((option) => {
      const { name, description } = option;
      const input = control(option, state.rules[name], name in setup.rules, (value) => change(name, value));
      const label = html("span", {}, capitalised(spaced(name)));
      return html("label", { class: "field" }, label, input, html("small", {}, description));
    });
    update(byId("rules"), fields);
  };
}

/**
 * @param {Option} option
 * @param {Rules[string]} value
 * @param {boolean} chosen
 * @param {(value: Rules[string] | undefined) => void} change
 */
function control({ name, type, values, minimum, maximum, step }, value, chosen, change) {
  if (values) {
    const choices = values.map((one) => html("option", { value: one, selected: one === value }, spaced(one)));
    const menu = html("select", { name }, ...choices);
    menu.addEventListener("change", () => change(menu.value));
    return menu;
  }
  if (type === "boolean") {
    const box = html("input", { name, type: "checkbox", checked: value });
    box.addEventListener("change", () => change(box.checked));
    return box;
  }
  const input = html("input", { name, type: "number", min: minimum, max: maximum, step, value });
  input.classList.toggle("quiet", !chosen);
  input.addEventListener("change", () => change(input.value === "" ? undefined : input.valueAsNumber));
  return input;
}
