// The banners that say what went wrong, and offer the way on.

/** @import { App } from "../app.js" */
import { isOverload, retries } from "../api.js";
import { hasKey, setKey } from "../backend.js";
import { Problem } from "../client/problem.js";
import { libraryDialog } from "../dialogs/library.js";
import { hasMessage, t } from "../language.js";
import { html } from "../vendor/lit-html.js";
import { refusalText } from "../words.js";
import { button, dialogButton, onSubmit } from "./parts.js";

/** @param {App} app */
export function failureBanner(app) {
  if (!app.failure) return retries.waiting > 0 ? html`<p id="busy" role="status">${t("busy-retrying")}</p>` : null;
  const { error, retry } = app.failure;
  const status = error instanceof Problem ? error.status : -1;
  const useKey = onSubmit((fields) => {
    setKey(String(fields.get("key")).trim());
    retry();
  });
  const keyForm = html`<form class="row" @submit=${useKey}>
    <input name="key" type="password" aria-label=${t("api-key")} placeholder=${t("api-key")} pattern="[ -~]+" autocomplete="off" required>
    <button class="primary">${t("use-key")}</button>
  </form>`;
  const dismiss = () => {
    app.failure = null;
    app.changed();
  };
  const isFinal = (status === 413 || status === 422) && app.study;
  return html`<div id="failure" role="alert">
    <p><strong>${t(hasMessage(`failure-${status}`) ? `failure-${status}` : "failure")}</strong> ${detail(error)}</p>
    ${status === 401 ? keyForm : isFinal ? null : button(t("try-again"), retry)}
    ${app.study ? button(t("dismiss"), dismiss) : null}
  </div>`;
}

/** @param {unknown} error */
function detail(error) {
  if (!(error instanceof Problem)) return String(error);
  if (error.status === 0) return t("failure-offline");
  if (error.status === 401) return t(hasKey() ? "key-refused" : "key-kept");
  // The title of a refusal for load says all that its detail does.
  return isOverload(error) ? t("failure-wait", { seconds: error.retryAfter ?? 1 }) : refusalText(error);
}

/** It stays for as long as games cannot be kept. @param {App} app */
export function storageBanner(app) {
  const { trouble } = app.library;
  if (!trouble) return null;
  return html`<div id="storage" class="strip small" role="alert">
    <p>${t(`storage-${trouble}`)}</p>
    ${trouble === "full" ? dialogButton(app, t("my-games"), libraryDialog) : null}
  </div>`;
}
