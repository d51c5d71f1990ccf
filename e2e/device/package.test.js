// The npm package, installed from its tarball outside the checkout.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { copyFile, mkdtemp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, before, describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { startService } from "../client/service.js";
import { assertSameSearches } from "./searches.js";

const run = promisify(execFile);
const TSC = [resolve("node_modules/typescript/bin/tsc"), "--strict", "--target", "es2023", "--module", "nodenext"];
const LONG_SEARCH = { game: "jungle", time_ms: 30_000 };

describe("the npm package", () => {
  let folder;
  let app;
  let service;
  const engines = {};

  before(async () => {
    folder = await mkdtemp(join(tmpdir(), "bestmove-"));
    const tarball = (await readdir("target/npm")).find((name) => name.endsWith(".tgz"));
    await writeFile(join(folder, "package.json"), '{"type":"module"}');
    await run("npm", ["install", "--offline", "--no-audit", resolve("target/npm", tarball)], { cwd: folder });
    await copyFile("e2e/device/app.ts", join(folder, "app.ts"));
    await run("node", [...TSC, "--skipDefaultLibCheck", "app.ts"], { cwd: folder });
    app = await import(pathToFileURL(join(folder, "app.js")));
    service = await startService("--threads", "1");
    engines["on the device"] = await app.createEngine();
    engines["over HTTP"] = await app.createEngine({ url: service.url });
  });
  after(() => Promise.all([service?.stop(), rm(folder, { recursive: true })]));

  it("passes the type checker, and has the crate's version", async () => {
    await run("node", [TSC[0], "--project", "bindings/tsconfig.json"]);
    const { version } = JSON.parse(await readFile(join(folder, "node_modules/bestmove/package.json")));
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

  for (const where of ["on the device", "over HTTP"]) {
    it(`plays a game ${where}`, async () => {
      const { outcome } = await app.playAGame(where === "over HTTP" ? { url: service.url } : {});
      assert.match(outcome.reason, /road|flats/);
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
