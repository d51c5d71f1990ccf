// Measures the WebAssembly build: its speed beside the native program's, and the cost of a first move in Chromium.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { launchBrowser } from "../e2e/browser/driver.js";
import { startService } from "../e2e/client/service.js";
import { host } from "../e2e/device/host.js";
import { createEngine } from "../target/npm/package/node.js";

const RUNS = 5;
/** About half a second of native search. */
const NODES = { quixo: 1_500_000, jungle: 1_000_000, tak: 400_000, gomoku: 400_000, tron: 100_000 };

const median = (values) => values.toSorted((left, right) => left - right)[values.length >> 1];

async function speeds() {
  const service = await startService("--threads", "1");
  const engines = await Promise.all([createEngine({ url: service.url }), createEngine()]);
  for (const [game, nodes] of Object.entries(NODES)) {
    let { resume } = await engines[0].state({ game });
    const rates = [[], []];
    // Each run is a later position, which both search alike. The first only warms up.
    for (let run = 0; run <= RUNS; run++) {
      let reply;
      for (const [index, engine] of engines.entries()) {
        reply = await engine.bestMove({ ...resume, nodes, threads: 1, seed: run });
        if (run > 0) rates[index].push(reply.search.nodes / reply.search.time_ms / 1000);
      }
      ({ resume } = reply.state);
    }
    const share = median(rates[1].map((rate, run) => rate / rates[0][run]));
    const [native, wasm] = rates.map((all) => median(all).toFixed(2));
    console.log(`${game}: native ${native} M nodes/s, WebAssembly ${wasm}, which is ${Math.round(share * 100)}%`);
  }
  await service.stop();
}

async function firstMove() {
  const [times, browser] = [[], await launchBrowser()];
  let bytes = 0;
  for (let run = 0; run < RUNS; run++) {
    const [site, page] = [await host("target/npm/package"), await browser.newPage()];
    await page.route(site.url, (route) => route.fulfill({ contentType: "text/html", body: "" }));
    await page.goto(site.url);
    await page.unrouteAll();
    const time = await page.evaluate(async (url) => {
      const start = performance.now();
      const engine = await (await import(`${url}browser.js`)).createEngine();
      await engine.bestMove({ game: "gomoku", moves: ["h8"], level: 3 });
      return performance.now() - start;
    }, site.url);
    times.push(Math.round(time));
    bytes = site.served.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
    await Promise.all([page.close(), site.stop()]);
  }
  await browser.close();
  console.log(`A first Gomoku move at level 3: ${(bytes / 1e6).toFixed(2)} MB with gzip, and ${times.join(", ")} ms`);
}

await speeds();
await firstMove();
