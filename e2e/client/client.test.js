// Checks that openapi.yaml and the docs lead to clients that work.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { after, before, describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { startService } from "./service.js";

// Inside the project, so that the client finds its packages.
const BUILD = "target/client";

async function node(...args) {
  const { stdout } = await promisify(execFile)(process.execPath, args).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

describe("clients", () => {
  let service;
  before(async () => {
    service = await startService("--threads", "1");
    await rm(BUILD, { recursive: true, force: true });
    await mkdir(BUILD, { recursive: true });
  });
  after(() => service?.stop());

  it("a client generated from openapi.yaml type-checks, and plays and reviews every game", async () => {
    await node("node_modules/openapi-typescript/bin/cli.js", "openapi.yaml", "-o", `${BUILD}/bestmove.d.ts`);
    await copyFile("e2e/client/client.ts", `${BUILD}/client.ts`);
    const options = ["--strict", "--skipDefaultLibCheck", "--target", "es2022", "--module", "nodenext"];
    await node("node_modules/typescript/bin/tsc", ...options, `${BUILD}/client.ts`);
    const client = (await import(pathToFileURL(`${BUILD}/client.js`))).connect(service.url);

    const games = await client.games();
    assert.deepEqual(games.toSorted(), ["gomoku", "jungle", "quixo", "tak", "tron"]);
    const allRules = JSON.parse(await readFile("e2e/client/rules.json", "utf8"));
    for (const game of games) {
      const { moves, state, reviewed, reviewedState } = await client.playAndReview(game, allRules[game], 30);
      assert.deepEqual(state.rules, { ...state.rules, ...allRules[game] });
      assert.deepEqual(reviewedState.resume, state.resume);
      assert.equal(reviewed.length, moves.length);
      for (const [index, [move, expected]] of reviewed.entries()) {
        assert.equal(move, moves[index]);
        assert.ok(expected >= 0 && expected <= 1, `${game} ${move}: ${expected}`);
      }
    }
    await assert.rejects(client.playUnknownGame(), /^Error: unknown_game: /);
  });

  it("the code of docs/opponent.md plays a game to its end and reviews it", async () => {
    const page = await readFile("docs/opponent.md", "utf8");
    const code = [...page.matchAll(/^```js\r?\n(.*?)^```/gms)].map(([, block]) => block).join("\n");
    await writeFile(`${BUILD}/opponent.js`, code.replace("http://localhost:8001", service.url));

    const [refusal, result, ...verdicts] = (await node(`${BUILD}/opponent.js`)).trimEnd().split("\n");
    assert.match(refusal, /d4/);
    assert.match(result, /^(Player [12] wins|A draw)\.$/);
    assert.ok(verdicts.length >= 5, "a game of tic-tac-toe has five moves or more");
    for (const [index, verdict] of verdicts.entries()) {
      assert.match(verdict, new RegExp(`^${index + 1}\\. [a-c][1-3]: (forced|best|good|inaccuracy|mistake|blunder)$`));
    }
  });
});
