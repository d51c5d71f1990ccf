// Where the page's requests go: to the service that serves it. Routes are relative, so any path prefix works.

/** @import { CallOptions } from "./client/http.js" */
import { callHttp } from "./client/http.js";
import { recall, remember } from "./storage.js";

/** Streams have a heartbeat every 2 s, and nothing else takes long. */
const SILENCE_MS = 8000;

/** @type {string | null} */
let apiKey = recall("api-key");

export const hasKey = () => Boolean(apiKey);

/** @param {string} key */
export function setKey(key) {
  apiKey = key;
  remember("api-key", key);
}

/** @param {string} route @param {object | undefined} body @param {CallOptions} options */
export function call(route, body, options) {
  const headers = apiKey && body ? { Authorization: `Bearer ${apiKey}` } : undefined;
  return callHttp(route, body, { ...options, headers, silenceMs: SILENCE_MS });
}

/** The same request as a shell command. @param {string} route @param {object} body */
export function command(route, body) {
  // With quotes and all but plain ASCII escaped as JSON, nothing can end the shell's quoting.
  const escaped = (/** @type {string} */ unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const json = JSON.stringify(body).replace(/[^ -~]|'/g, escaped);
  const url = new URL(route, location.origin + location.pathname).href.replaceAll("'", "%27");
  const languages = navigator.languages.join(",").replace(/[^\w,-]/g, "");
  const lines = [
    `curl -s '${url}'`,
    !languages.startsWith("en") && `-H 'Accept-Language: ${languages}'`,
    hasKey() && '-H "Authorization: Bearer $API_KEY"',
    `-d '${json}'`,
  ];
  return lines.filter(Boolean).join(" \\\n  ");
}
