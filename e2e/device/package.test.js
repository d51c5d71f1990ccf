// The npm package, installed from its tarball outside the checkout.

import assert from "node:assert/strict";
import { once } from "node:events";
import { copyFile, readFile, rename, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { after, before, describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import { startService } from "../client/service.js";
import { installPackage, run } from "./install.js";
import { assertSameSearches } from "./searches.js";

const TSC = [resolve("node_modules/typescript/bin/tsc"), "--strict", "--target", "es2023", "--module", "nodenext"];
const LONG_SEARCH = { game: "jungle", time_ms: 30_000 };

describe("the npm package", () => {
  let folder;
  let app;
  let service;
  const engines = {};

  before(async () => {
    folder = await installPackage();
    await copyFile("e2e/device/app.ts", join(folder, "app.ts"));
    await run("node", [...TSC, "--skipDefaultLibCheck", "app.ts"], { cwd: folder });
    app = await import(pathToFileURL(join(folder, "app.js")));
    service = await startService("--threads", "1");
    engines["on the device"] = await app.createEngine({ url: null });
    engines["over HTTP"] = await app.createEngine({ url: service.url });
  });
  after(() => Promise.all([service?.stop(), rm(folder, { recursive: true })]));

  it("passes the type checker, and has the crate's version", async () => {
    await run("node", [TSC[0], "--project", "bindings/tsconfig.json"]);
    const { version } = createRequire(join(folder, "app.js"))("bestmove/package.json");
    assert.equal((await engines["on the device"].bestMove({ game: "quixo", depth: 1 })).search.version, version);
  });

  it("runs its README, and lets Node end", async () => {
    const [, code] = (await readFile(join(folder, "node_modules/bestmove/README.md"), "utf8")).match(
      /```js\n(.*?)```/s,
    );
    const { stdout } = await run("node", ["--input-type=module", "--eval", code], { cwd: folder });
    assert.match(stdout, /^[a-e][1-5] \{\n {2}valid: /);
  });

  it("searches exactly as the service does", async () => {
    assert.ok((await assertSameSearches(...Object.values(engines), 2000)) > 100);
  });

  it("refuses exactly as the service does, in the caller's language", async () => {
    const both = await Promise.all(
      [{}, { url: service.url }].map((where) => app.createEngine({ ...where, language: "es" })),
    );
    const requests = [
      { game: "chess" },
      { game: "tak", moves: "a1 a1" },
      { game: "quixo", position: "xxx/.../... o" },
      { game: "tak", record: " ".repeat(300_000) },
      { game: "gomoku", record: `(${";B[aa]".repeat(2000)})` },
      undefined,
    ];
    for (const request of requests) {
      const [local, remote] = await Promise.all(both.map((engine) => engine.bestMove(request).catch((error) => error)));
      assert.ok(local instanceof app.Problem && remote instanceof app.Problem);
      assert.deepEqual(local.body, remote.body);
    }
  });

  it("loads only the weights that a search needs, and says which it cannot", async (t) => {
    const weights = join(folder, "node_modules/bestmove/weights");
    await rename(weights, `${weights}-away`);
    const engine = await app.createEngine();
    t.after(engine.close);
    for (const { example } of (await engine.games()).games) await engine.state({ ...example, threats: true });
    await assert.rejects(engine.bestMove({ game: "tak", rules: { size: 6 } }), /tak6\.weights could not be loaded/);
    await rename(`${weights}-away`, weights);
    await engine.bestMove({ game: "tak", rules: { size: 6 }, depth: 1 });
  });

  /** An engine whose service is a stand-in. */
  async function behind(t, respond, options) {
    const server = createServer((_, response) => respond(response)).listen(0, "127.0.0.1");
    t.after(() => server.close().closeAllConnections());
    await once(server, "listening");
    return app.createEngine({ url: `http://127.0.0.1:${server.address().port}`, ...options });
  }

  it("gives up on a silent service, but not before a search's time", async (t) => {
    for (const respond of [() => {}, (response) => response.write("{")]) {
      const engine = await behind(t, respond, { timeoutMs: 50 });
      await assert.rejects(engine.games(), { status: 0, message: "It sent nothing for 0.05 s." });
      await assert.rejects(engine.bestMove({ game: "tak", time_ms: 100 }), { message: "It sent nothing for 0.15 s." });
    }
  });

  it("takes the status of a proxy's error from HTTP, whatever its body", async (t) => {
    for (const body of ['{"status":"error","code":7,"detail":[{}]}', "null", '"down"', "[1]", "<html>"]) {
      const engine = await behind(t, (response) => response.writeHead(502).end(body));
      await assert.rejects(engine.games(), { status: 502, code: undefined, message: /status 502/ });
    }
  });

  for (const where of ["on the device", "over HTTP"]) {
    it(`plays a game ${where}`, async () => {
      const { outcome } = await app.playAGame(where === "over HTTP" ? { url: service.url } : {});
      assert.match(outcome.reason, /road|flats/);
    });

    it(`draws the service's picture ${where}`, async () => {
      const { svg } = await engines[where].picture({ game: "jungle", moves: ["a3a4"], arrows: ["g7g6"] });
      assert.equal(svg, await (await fetch(`${service.url}/board.svg?game=jungle&moves=a3a4&arrows=g7g6`)).text());
    });

    it(`reports progress, answers meanwhile, and stops on a signal, ${where}`, async () => {
      const [engine, controller] = [engines[where], new AbortController()];
      let search;
      const progress = await new Promise((onProgress) => {
        search = engine.bestMove(LONG_SEARCH, { signal: controller.signal, onProgress });
      });
      assert.equal(progress.line[0], progress.move);
      assert.equal((await engine.state({ game: "tak" })).to_move, 1);
      controller.abort();
      await assert.rejects(search, { name: "AbortError" });
      await assert.rejects(engine.games({ signal: controller.signal }), { name: "AbortError" });
      const replies = await Promise.all(Array.from({ length: 6 }, () => engine.bestMove({ game: "jungle", level: 1 })));
      assert.ok(replies.every(({ player }) => player === 1));
    });

    it(`passes on an error of the progress callback, ${where}`, async () => {
      const onProgress = () => {
        throw new RangeError();
      };
      await assert.rejects(engines[where].bestMove(LONG_SEARCH, { onProgress }), RangeError);
    });
  }
});
