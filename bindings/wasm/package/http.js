// The client of a service alone, with no WebAssembly and no worker. React Native gets this.

/** @import { EngineOptions } from "./index.js" */
import { engineFor } from "./engine.js";

export { Problem } from "./client/problem.js";

/** @param {EngineOptions} [options] */
export const createEngine = (options) =>
  engineFor(options, () => {
    throw new TypeError("The engine cannot run on this device, so createEngine needs the url of a service.");
  });
