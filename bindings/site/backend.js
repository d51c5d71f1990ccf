// Where the static site's requests go: to the engine on this device. It takes the place of `web/backend.js`.

/** @import { CallOptions } from "./client/http.js" */
import { createEngine, Problem as EngineProblem } from "../engine/browser.js";
import { Problem } from "./client/problem.js";

/** @type {ReturnType<typeof createEngine> | undefined} */
let starting;

// Browsers have service workers only on HTTPS and on localhost. Elsewhere the site needs its network.
navigator.serviceWorker?.register("service-worker.js");

export const hasKey = () => false;

/** @param {string} _key */
export function setKey(_key) {}

/** @param {string} route */
const methodOf = (route) => route.replace("-move", "Move");

/** @param {string} route @param {object | undefined} body @param {CallOptions} options */
export async function call(route, body, options) {
  try {
    starting ??= createEngine();
    /** @type {Record<string, Function>} */
    const engine = { ...(await starting) };
    return await (body ? engine[methodOf(route)](body, options) : engine.games(options));
  } catch (error) {
    if (route === "games") starting = undefined;
    throw error instanceof EngineProblem ? new Problem(error.body) : error;
  }
}

/** The same request as a line of JavaScript. @param {string} route @param {object} body */
export const command = (route, body) => `await engine.${methodOf(route)}(${JSON.stringify(body)})`;
