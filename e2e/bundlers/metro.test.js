// The npm package, bundled by Metro, and run with only the globals of React Native. XMLHttpRequest is the one part that
// is native there, so another stands in for it.

import assert from "node:assert/strict";
import { once } from "node:events";
import { copyFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { after, before, describe, it } from "node:test";
import { createContext, runInContext } from "node:vm";
import Metro from "metro";
import XMLHttpRequest from "xhr2";
import { startService } from "../client/service.js";
import { installPackage } from "../device/install.js";

const require = createRequire(import.meta.url);
const TOOLS = resolve("e2e/bundlers/node_modules");
const LONG_SEARCH = { game: "jungle", time_ms: 30_000 };

async function bundle(folder) {
  await copyFile("e2e/bundlers/native-app.js", join(folder, "index.js"));
  const config = Metro.mergeConfig(await Metro.loadConfig({ cwd: folder }), {
    projectRoot: folder,
    watchFolders: [folder, TOOLS],
    cacheStores: [],
    maxWorkers: 1,
    reporter: { update() {} },
    // As in React Native's own configuration.
    resolver: {
      resolverMainFields: ["react-native", "browser", "main"],
      unstable_conditionNames: ["react-native"],
      nodeModulesPaths: [TOOLS],
      useWatchman: false,
    },
    transformer: { babelTransformerPath: require.resolve("@react-native/metro-babel-transformer") },
    serializer: { getPolyfills: require("@react-native/js-polyfills") },
  });
  return (await Metro.runBuild(config, { entry: "index.js", platform: "android", dev: false, minify: false })).code;
}

describe("React Native", () => {
  let folder;
  let service;
  let code;
  let app;
  let engine;

  before(async () => {
    [folder, service] = await Promise.all([installPackage(), startService("--threads", "1")]);
    code = await bundle(folder);
    app = createContext({ XMLHttpRequest, ArrayBuffer, setTimeout, clearTimeout, setImmediate });
    runInContext(`delete globalThis.WebAssembly; globalThis.self = globalThis; ${code}`, app);
    engine = await app.createEngine({ url: service.url });
  });
  after(() => Promise.all([service?.stop(), rm(folder, { recursive: true })]));

  it("gets no WebAssembly or worker, and says that it needs a url", async () => {
    assert.doesNotMatch(code.replace(/^\s*\/\/.*/gm, ""), /WebAssembly|new Worker|import\.meta|\.weights/);
    assert.equal(runInContext("AbortSignal.any ?? new Response('').body ?? globalThis.TextDecoder", app), undefined);
    await assert.rejects(app.createEngine(), /needs the url/);
  });

  it("plays, and is refused", async () => {
    assert.equal((await engine.games()).games.length, 5);
    assert.equal((await engine.bestMove({ game: "gomoku", position: "xx./oo./...", depth: 2 })).move, "c3");
    const problem = await engine.state({ game: "chess" }).catch((error) => error);
    assert.ok(problem instanceof app.Problem);
    assert.deepEqual([problem.status, problem.code], [422, "unknown_game"]);
  });

  it("reads a stream that comes whole", async () => {
    const done = [];
    const request = { game: "tak", moves: ["a1", "e5", "c3"], nodes: 3000 };
    const review = await engine.review(request, { onProgress: (progress) => done.push(progress.done) });
    assert.deepEqual([review.moves.length, done.at(-1)], [3, 3]);
    const onProgress = () => assert.fail("in the callback");
    await assert.rejects(engine.review(request, { onProgress }), /in the callback/);
  });

  it("stops on a signal, on silence and when it is closed", async (t) => {
    const controller = new app.AbortController();
    const search = engine.bestMove(LONG_SEARCH, { signal: controller.signal });
    setTimeout(() => controller.abort(), 50);
    await assert.rejects(search, { name: "AbortError" });
    await assert.rejects(engine.games({ signal: controller.signal }), { name: "AbortError" });

    const silent = createServer().listen(0, "127.0.0.1");
    t.after(() => silent.close().closeAllConnections());
    await once(silent, "listening");
    const unheard = await app.createEngine({ url: `http://127.0.0.1:${silent.address().port}`, timeoutMs: 50 });
    await assert.rejects(unheard.games(), { status: 0, message: /sent nothing/ });

    const last = engine.bestMove(LONG_SEARCH);
    engine.close();
    await assert.rejects(last, /closed/);
  });
});
