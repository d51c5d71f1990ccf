// Where the page's requests go: to the service that serves it. Routes are relative, so any path prefix works.

/** @import { CallOptions } from "./client/http.js" */
import { callHttp } from "./client/http.js";
import { language } from "./language.js";
import { read, write } from "./storage.js";

/** Streams have a heartbeat every 2 s, and nothing else takes long. */
const SILENCE_MS = 8000;

/** The address of the API's reference. @type {string | null} */
export const REFERENCE = "docs";

/** @type {string | null} */
let apiKey = read("api-key", "sessionStorage");

export const hasKey = () => Boolean(apiKey);

/** @param {string} key */
export function setKey(key) {
  apiKey = key;
  write("api-key", key, "sessionStorage");
}

/** @param {string} route @param {object | undefined} body @param {CallOptions} options */
export function call(route, body, options) {
  const headers = { "Accept-Language": language, ...(apiKey && body && { Authorization: `Bearer ${apiKey}` }) };
  return callHttp(route, body, { ...options, headers, silenceMs: SILENCE_MS });
}

/** The same request as a shell command. @param {string} route @param {object} body */
export function command(route, body) {
  // With quotes and all but plain ASCII escaped as JSON, nothing can end the shell's quoting.
  const escaped = (/** @type {string} */ unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const json = JSON.stringify(body).replace(/[^ -~]|'/g, escaped);
  const url = new URL(route, location.origin + location.pathname).href.replaceAll("'", "%27");
  const lines = [
    `curl -s '${url}'`,
    language !== "en" && `-H 'Accept-Language: ${language}'`,
    hasKey() && '-H "Authorization: Bearer $API_KEY"',
    `-d '${json}'`,
  ];
  return lines.filter(Boolean).join(" \\\n  ");
}
