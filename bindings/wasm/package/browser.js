/** @import { EngineOptions } from "./index.js" */
/** @import { Thread } from "./runner.js" */
/** @import { Platform } from "./workers.js" */
import { engineFor } from "./engine.js";
import WORKER_SOURCE from "./worker-source.js";
import { Workers } from "./workers.js";

export { Problem } from "./client/problem.js";

/** @type {string | undefined} */
let workerCopy;

/** @returns {Platform} */
const browser = () => ({
  language: globalThis.navigator?.languages?.join(",") ?? "",
  cores: globalThis.navigator?.hardwareConcurrency ?? 1,
  async read(url) {
    // Vite inlines small files, and a content security policy would block fetching them.
    const [, inlined] = url.href.match(/^data:[^,]*;base64,(.*)/) ?? [];
    if (inlined) return Uint8Array.from(atob(inlined), (letter) => letter.charCodeAt(0));
    const response = await fetch(url);
    if (!response.ok) throw new Error(`status ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  },
  async spawn() {
    try {
      // Bundlers look for exactly this form.
      return await loaded(new Worker(new URL("./browser-worker.js", import.meta.url), { type: "module" }));
    } catch {
      // The page may be offline. The copy comes second, since not every policy allows it.
      workerCopy ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
      return loaded(new Worker(workerCopy, { type: "module" }));
    }
  },
});

/** @param {Worker} worker @returns {Promise<Thread>} */
async function loaded(worker) {
  await new Promise((resolve, reject) => {
    worker.onmessage = resolve;
    worker.onerror = ({ message }) => reject(new Error(message ?? "its worker could not be loaded"));
  });
  return {
    listen(hear) {
      worker.onmessage = ({ data }) => hear(data);
      worker.onerror = ({ message }) => hear({ crash: message });
    },
    post: (question) => worker.postMessage(question),
    end: () => worker.terminate(),
  };
}

/** @param {EngineOptions} [options] */
export const createEngine = (options) => engineFor(options, (language) => Workers.start(browser(), language));
