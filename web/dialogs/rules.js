// The form of rule options, built from what `GET /games` lists. Nothing is sent until it is submitted.

/** @import { App } from "../app.js" */
/** @import { Study } from "../study/study.js" */
/** @import { Dialog, Option, Rules } from "../types.js" */
import { t } from "../language.js";
import { newLink } from "../link.js";
import { nextSeats } from "../panels/actions.js";
import { onSubmit } from "../panels/parts.js";
import { linkOf } from "../study/save.js";
import { html, nothing } from "../vendor/lit-html.js";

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
      // Under other rules the moves have to be checked again.
      if (submitter?.id === "apply") return { ...linkOf(now), ...wanted, movers: undefined };
      return newLink(game, { ...wanted, seats: nextSeats(now) });
    });
  });
  const form = html`<form @submit=${submit}>
    <div id="options">${options.map((option) => field(option, initial(option)))}</div>
    <p class="quiet">${t("new-game-about")}</p>
    <div class="row">
      <button class="primary">${t("start")}</button>
      <button id="apply">${t("apply-rules")}</button>
    </div>
  </form>`;
  return { title: t("new-game"), body: () => form };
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
    <span>${option.title}</span>${control(option, value)}
    <small>${option.help}</small>
  </label>`;

/** @param {Option} option @param {Rules[string] | undefined} value */
function control({ name, type, choices, minimum, maximum, step }, value) {
  if (choices) {
    const options = choices.map(
      (one) =>
        html`<option value=${one.value} title=${one.help} ?selected=${one.value === value}>${one.title}</option>`,
    );
    return html`<select name=${name}>${options}</select>`;
  }
  if (type === "boolean") return html`<input name=${name} type="checkbox" ?checked=${value}>`;
  return html`<input name=${name} type="number" min=${minimum} max=${maximum} step=${step ?? nothing}
    placeholder=${t("usual")} value=${value ?? ""}>`;
}
