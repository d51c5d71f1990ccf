// The banner that says what went wrong, and offers the way on: a key, or another try.

/** @import { App } from "../app.js" */
import { hasKey, setKey } from "../backend.js";
import { Problem } from "../client/problem.js";
import { html } from "../vendor/lit-html.js";
import { sentence } from "../words.js";
import { button, onSubmit } from "./parts.js";

/** @type {Record<number, string | undefined>} */
const TITLES = {
  0: "The service did not answer.",
  401: "This service needs an API key.",
  413: "That is too large.",
  422: "That was refused.",
  429: "Too many requests.",
  503: "The service is busy.",
};

/** @param {App} app */
export function failureBanner(app) {
  if (!app.failure) return null;
  const { error, retry } = app.failure;
  const status = error instanceof Problem ? error.status : -1;
  const useKey = onSubmit((fields) => {
    setKey(String(fields.get("key")).trim());
    retry();
  });
  const keyForm = html`<form class="row" @submit=${useKey}>
    <input name="key" type="password" aria-label="API key" placeholder="API key" pattern="[ -~]+" autocomplete="off" required>
    <button class="primary">Use key</button>
  </form>`;
  const dismiss = () => {
    app.failure = null;
    app.changed();
  };
  const isFinal = (status === 413 || status === 422) && app.study;
  return html`<div id="failure" role="alert">
    <p><strong>${TITLES[status] ?? "Something went wrong."}</strong> ${detail(error)}</p>
    ${status === 401 ? keyForm : isFinal ? null : button("Try again", retry)}
    ${app.study ? button("Dismiss", dismiss) : null}
  </div>`;
}

/** @param {unknown} error */
function detail(error) {
  if (!(error instanceof Problem)) return String(error);
  if (error.status === 401) return hasKey() ? "The one given was not accepted." : "It is kept in this tab only.";
  // The title of a refusal for load says all that its detail does.
  if (error.status === 429 || error.status === 503) return `Wait ${error.retryAfter ?? 1} s.`;
  return sentence(error.message);
}
