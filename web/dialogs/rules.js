// The form of rule options, built from what `GET /games` lists. Nothing is sent until it is submitted.

/** @import { App } from "../app.js" */
/** @import { Study } from "../study/study.js" */
/** @import { Dialog, Option, Rules } from "../types.js" */
import { newLink } from "../link.js";
import { onSubmit } from "../panels/parts.js";
import { linkOf } from "../study/save.js";
import { html, nothing } from "../vendor/lit-html.js";
import { capitalised, optionName, sentence, spaced } from "../words.js";

/** @param {App} app @param {Study} study @returns {Dialog} */
export function rulesDialog(app, study) {
  const { game, rules, start } = study;
  // The options that are only shorthand for others are left out.
  const options = app.info.options.filter(({ name }) => name in rules || name.endsWith("2"));
  /** An option whose default follows the board stays blank, unless it was chosen. @param {Option} option */
  const initial = ({ name, default: usual }) =>
    usual !== null || Object.keys(start.rules).some((chosen) => chosen.startsWith(name.replace(/2$/, "")))
      ? rules[name]
      : undefined;

  const submit = onSubmit((fields, submitter) => {
    const given = options.map((option) => /** @type {const} */ ([option, read(option, fields)]));
    const chosen = given.flatMap(([{ name, default: usual }, value]) =>
      value === undefined || value === usual ? [] : [/** @type {const} */ ([name, value])],
    );
    const wanted = { game, rules: Object.fromEntries(chosen) };
    app.open((now) => {
      app.chosen = wanted;
      if (submitter?.id === "apply") return { ...linkOf(now), ...wanted };
      // The people named in a file do not stay for the next game.
      return newLink(game, { ...wanted, seats: now.names.some(Boolean) ? [] : now.seats });
    });
  });
  const form = html`<form @submit=${submit}>
    <div id="options">${options.map((option) => field(option, initial(option)))}</div>
    <p class="quiet">The browser’s Back button returns to the game that you leave.</p>
    <div class="row">
      <button class="primary">Start</button>
      <button id="apply">Apply to this game</button>
    </div>
  </form>`;
  return { title: "New game", body: () => form };
}

/** @param {Option} option @param {FormData} fields @returns {Rules[string] | undefined} */
function read({ name, type, values }, fields) {
  const text = String(fields.get(name) ?? "");
  if (type === "boolean") return fields.has(name);
  return text === "" ? undefined : values ? text : Number(text);
}

/** @param {Option} option @param {Rules[string] | undefined} value */
const field = (option, value) =>
  html`<label class="field">
    <span>${capitalised(optionName(option.name))}</span>${control(option, value)}
    <small>${sentence(option.description)}</small>
  </label>`;

/** @param {Option} option @param {Rules[string] | undefined} value */
function control({ name, type, values, minimum, maximum, step }, value) {
  if (values) {
    const choices = values.map((one) => html`<option value=${one} ?selected=${one === value}>${spaced(one)}</option>`);
    return html`<select name=${name}>${choices}</select>`;
  }
  if (type === "boolean") return html`<input name=${name} type="checkbox" ?checked=${value}>`;
  return html`<input name=${name} type="number" min=${minimum} max=${maximum} step=${step ?? nothing}
    placeholder="usual" value=${value ?? ""}>`;
}
