// The language, and what only a developer wants to see.

/** @import { App } from "../app.js" */
/** @import { Dialog } from "../types.js" */
import { REFERENCE } from "../backend.js";
import { LANGUAGES, language, t } from "../language.js";
import { fieldValue } from "../panels/parts.js";
import { changeSetting, setting } from "../storage.js";
import { html } from "../vendor/lit-html.js";

/** @param {App} app @returns {Dialog} */
export function settingsDialog(app) {
  /** @param {Event} event */
  function speak(event) {
    const code = fieldValue(event);
    app.act(() => app.speak(code));
  }
  function toggleRequests() {
    changeSetting("requests", !setting("requests"));
    app.changed();
  }
  const option = (/** @type {[string, string]} */ [code, name]) =>
    html`<option value=${code} lang=${code} ?selected=${code === language}>${name}</option>`;
  const body = () =>
    html`<label class="field"><span>${t("language")}</span><select @change=${speak}>${Object.entries(LANGUAGES).map(option)}</select></label>
      <label class="field">
        <span>${t("show-requests")}</span><input type="checkbox" .checked=${Boolean(setting("requests"))} @change=${toggleRequests}>
        <small>${t("show-requests-about")}</small>
      </label>
      ${REFERENCE ? html`<p><a href=${REFERENCE}>${t("api-reference")}</a></p>` : null}`;
  return {
    get title() {
      return t("settings");
    },
    body,
  };
}
