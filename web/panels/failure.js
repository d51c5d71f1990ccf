// The banner that says what went wrong, and offers the way on: a key, or another try.

import { hasKey, Problem, setKey } from "../api.js";
import { byId, find, onSubmit } from "../dom.js";

/** @type {Record<number, string | undefined>} */
const TITLES = {
  0: "The service did not answer.",
  401: "This service needs an API key.",
  413: "That is too large.",
  422: "That was refused.",
  429: "Too many requests.",
  503: "The service is busy.",
};

let retryAction = () => {};
const keyInput = find("key", HTMLInputElement);

byId("retry").addEventListener("click", () => retryAction());
byId("dismiss").addEventListener("click", clearFailure);
onSubmit("key-form", () => {
  setKey(keyInput.value.trim());
  keyInput.value = "";
  retryAction();
});

/** @param {unknown} error @param {() => void} retry */
export function showFailure(error, retry) {
  const status = error instanceof Problem ? error.status : -1;
  const needsKey = status === 401;
  const isFinal = status === 413 || status === 422;
  retryAction = retry;
  byId("failure-title").textContent = TITLES[status] ?? "Something went wrong.";
  byId("failure-detail").textContent = needsKey ? keyAdvice() : detail(error);
  byId("key-form").hidden = !needsKey;
  byId("retry").hidden = needsKey || isFinal;
  // Any other failure may have stopped the engine, and its button is the way to go on.
  byId("dismiss").hidden = !isFinal;
  byId("failure").hidden = false;
  if (needsKey) keyInput.focus();
  if (!(error instanceof Problem)) reportError(error);
}

export function clearFailure() {
  byId("failure").hidden = true;
}

const keyAdvice = () => (hasKey() ? "The one given was not accepted." : "It is kept in this tab only.");

/** @param {unknown} error */
function detail(error) {
  if (!(error instanceof Problem)) return String(error);
  return error.retryAfter ? `${error.message} Try again in ${error.retryAfter} s.` : error.message;
}
