/** @import { EngineOptions } from "./index.js" */
/** @import { Platform } from "./workers.js" */
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { engineFor } from "./engine.js";
import { Workers } from "./workers.js";

export { Problem } from "./client/problem.js";

/** @type {Platform} */
const node = {
  language: "",
  cores: availableParallelism(),
  read: (url) => readFile(url),
  async spawn() {
    // The program's own flags, such as --input-type, may not suit a worker.
    const worker = new Worker(new URL("./node-worker.js", import.meta.url), { execArgv: [] });
    await once(worker, "message");
    return {
      listen: (hear) => worker.on("message", hear).on("error", (error) => hear({ crash: String(error) })),
      post: (question) => worker.postMessage(question),
      keepAlive: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
      end: () => worker.terminate(),
    };
  },
};

/** @param {EngineOptions} [options] */
export const createEngine = (options) => engineFor(options, (language) => Workers.start(node, language));
