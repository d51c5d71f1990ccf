// Where the static site's requests go: to the engine on this device. It takes the place of `web/backend.js`.

/** @import { CallOptions } from "./client/http.js" */
import { createEngine, Problem as EngineProblem } from "../engine/browser.js";
import { Problem } from "./client/problem.js";
import { language } from "./language.js";
import "./offline.js";

/** An engine speaks one language. @type {{ language: string, starting: ReturnType<typeof createEngine> } | undefined} */
let current;

/** @type {string | null} */
export const REFERENCE = null;

export const hasKey = () => false;

/** @param {string} _key */
export function setKey(_key) {}

/** @param {string} route */
const methodOf = (route) => route.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** @type {Set<Promise<unknown>>} */
const calls = new Set();

function engine() {
  if (current?.language !== language) {
    const old = current?.starting;
    // What the old engine was asked before, it still answers.
    Promise.allSettled([old, ...calls]).then(() => old?.then((engine) => engine.close()));
    current = { language, starting: createEngine({ language }) };
    current.starting.catch(() => {
      current = undefined;
    });
  }
  return current.starting;
}

/** @param {string} route @param {object | undefined} body @param {CallOptions} options */
export async function call(route, body, options) {
  const reply = engine().then((/** @type {any} */ methods) =>
    body ? methods[methodOf(route)](body, options) : methods.games(options),
  );
  calls.add(reply);
  try {
    return await reply;
  } catch (error) {
    throw error instanceof EngineProblem ? new Problem(error.body) : error;
  } finally {
    calls.delete(reply);
  }
}

/** The same request as a line of JavaScript. @param {string} route @param {object} body */
export const command = (route, body) => `await engine.${methodOf(route)}(${JSON.stringify(body)})`;
