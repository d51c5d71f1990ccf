/** @import { Platform } from "./workers.js" */
import { engineOn } from "./engine.js";

export { Problem } from "./client/problem.js";

/** @returns {Platform} */
const browser = () => ({
  language: globalThis.navigator?.languages?.join(",") ?? "",
  cores: globalThis.navigator?.hardwareConcurrency ?? 1,
  async read(url) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`status ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  },
  spawn(hear) {
    // Bundlers look for exactly this form.
    const worker = new Worker(new URL("./browser-worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => hear(data);
    worker.onerror = ({ message }) => hear({ crash: message ?? "its worker could not be loaded" });
    return { post: (question) => worker.postMessage(question), end: () => worker.terminate() };
  },
});

export const createEngine = (options = {}) => engineOn(browser(), options);
