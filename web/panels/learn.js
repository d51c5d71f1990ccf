// A game's whole rules, each section with its example board.

/** @import { App } from "../app.js" */
/** @import { Example } from "../examples.js" */
/** @import { Option, RulesSection } from "../types.js" */
import { picture } from "../board/picture.js";
import { t } from "../language.js";
import { html } from "../vendor/lit-html.js";
import { button, offer } from "./parts.js";

/** @param {App} app */
export function learnPage(app) {
  const { info } = app;
  return html`<div class="row spread">
      <h2>${t("how-to-play", { game: info.name })}</h2>
      ${offer(app, t("play-game", { game: info.name }), () => app.changeView("play"), { kind: "primary" })}
    </div>
    <div class="sections">${info.how_to_play.map((section) => rule(app, section))}</div>
    <section class="card">
      <h3>${t("on-this-page")}</h3>
      <p>${t(`help-${info.id}`)} ${info.id === "tak" ? t("help-tak-stacks") : ""}</p>
      <p class="quiet">${t("help-keys")}</p>
    </section>
    <section class="card">
      <h3>${t("rule-options")}</h3>
      <dl>${info.options.map(option)}</dl>
    </section>`;
}

/** @param {App} app @param {RulesSection} section */
function rule(app, section) {
  const example = app.examples.loaded.get(section);
  return html`<section class="card">
    <h3>${section.title}</h3>
    <p>${section.text}</p>
    ${example ? figure(app, section, example) : null}
  </section>`;
}

/** @param {App} app @param {RulesSection} section @param {Example} example */
function figure(app, { title, moves, cells }, example) {
  const { before, after, isAfter } = example;
  const side = (/** @type {boolean} */ isWanted) => {
    const show = () => {
      example.isAfter = isWanted;
      app.changed();
    };
    return button(t(isWanted ? "example-after" : "example-before"), show, { isPressed: isAfter === isWanted });
  };
  const move = !isAfter && moves.length === 1 ? moves[0] : undefined;
  return html`<figure>
    ${picture(app.info, isAfter ? after : before, { name: title, cells, move })}
    ${moves.length > 0 ? html`<div class="row small">${side(false)}${side(true)}</div>` : null}
  </figure>`;
}

/** @param {Option} option */
const option = ({ title, help, choices = [] }) =>
  html`<dt>${title}</dt>
    <dd>${help} ${choices.map((choice) => html`<p><i>${choice.title}</i> · ${choice.help}</p>`)}</dd>`;
