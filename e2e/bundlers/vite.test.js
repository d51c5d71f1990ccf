// The npm package, bundled by Vite, in Chromium under the security policies that the docs give.

import assert from "node:assert/strict";
import { readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { build } from "vite";
import { launchBrowser } from "../browser/driver.js";
import { host } from "../device/host.js";
import { installPackage } from "../device/install.js";

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const PAGES = { strict: POLICY, blobs: `${POLICY}; worker-src 'self' blob:` };

describe("Vite", () => {
  let folder;
  let browser;

  before(async () => {
    [folder, browser] = await Promise.all([installPackage(), launchBrowser()]);
    await writeFile(
      join(folder, "main.js"),
      'import { createEngine } from "bestmove"; self.starting = createEngine();',
    );
    const input = [];
    for (const [name, policy] of Object.entries(PAGES)) {
      const head = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
      input.push(join(folder, `${name}.html`));
      await writeFile(input.at(-1), `<!doctype html>${head}<script type="module" src="./main.js"></script>`);
    }
    await build({ root: folder, base: "./", logLevel: "error", build: { rollupOptions: { input } } });
  });
  after(() => Promise.all([browser?.close(), rm(folder, { recursive: true })]));

  async function open(t, name) {
    const [site, page] = await Promise.all([host(join(folder, "dist")), browser.newPage()]);
    t.after(() => Promise.all([site.stop(), page.close()]));
    await page.goto(`${site.url}${name}.html`);
    await page.evaluate(async () => {
      self.engine = await self.starting;
    });
    return { site, page };
  }

  it("loads the weights that it has inlined", async (t) => {
    assert.ok(!(await readdir(join(folder, "dist/assets"))).some((name) => name.startsWith("in-a-row")));
    const { page } = await open(t, "strict");
    const request = { game: "gomoku", position: "xx./oo./..." };
    assert.equal((await page.evaluate((request) => engine.bestMove(request), request)).move, "c3");
  });

  // Under the strict policy no worker loads offline, so the next call waits for the aborted search to end.
  for (const [name, time_ms] of Object.entries({ strict: 300, blobs: 30_000 })) {
    it(`goes on after aborts while offline, on the page ${name}`, { timeout: 25_000 }, async (t) => {
      const { site, page } = await open(t, name);
      await page.evaluate(() => engine.bestMove({ game: "jungle", depth: 1 }));
      site.stop();
      const results = await page.evaluate(async (time_ms) => {
        const results = [];
        for (let round = 0; round < 3; round++) {
          const controller = new AbortController();
          const options = { signal: controller.signal, onProgress: () => controller.abort() };
          results.push(await engine.bestMove({ game: "jungle", time_ms }, options).catch((error) => error.name));
          results.push((await engine.bestMove({ game: "jungle", depth: 1 })).player);
        }
        return results;
      }, time_ms);
      assert.deepEqual(results, ["AbortError", 1, "AbortError", 1, "AbortError", 1]);
    });
  }
});
