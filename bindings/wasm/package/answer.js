// What a worker does with a question.

/** @import { Answer, Question } from "./runner.js" */
import { call, initSync, loadWeights, missingWeights } from "./bestmove.js";

/** @param {Question} question @param {(answer: Answer) => void} post */
export function answer({ module, route, body, language, streams, weights }, post) {
  try {
    if (module) initSync({ module });
    if (weights) loadWeights(route, body, weights);
    const missing = missingWeights(route, body);
    const listener = streams ? { progress: (/** @type {string} */ progress) => post({ progress }) } : undefined;
    post(missing ? { missing } : { reply: call(route, body, language, listener) });
  } catch (error) {
    post(typeof error === "string" ? { problem: error } : { crash: String(error) });
  }
}
