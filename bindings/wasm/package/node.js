/** @import { Platform } from "./workers.js" */
import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { engineOn } from "./engine.js";

export { Problem } from "./client/problem.js";

/** @type {Platform} */
const node = {
  language: "",
  cores: availableParallelism(),
  read: (url) => readFile(url),
  spawn(hear) {
    // The program's own flags, such as --input-type, may not suit a worker.
    const worker = new Worker(new URL("./node-worker.js", import.meta.url), { execArgv: [] });
    worker.on("message", hear).on("error", (error) => hear({ crash: String(error) }));
    return {
      post: (question) => worker.postMessage(question),
      keepAlive: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
      end: () => worker.terminate(),
    };
  },
};

export const createEngine = (options = {}) => engineOn(node, options);
