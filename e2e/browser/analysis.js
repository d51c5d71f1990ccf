// Hints, the evaluation bar, lines, the heat map, threats and the curl command.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { it } from "node:test";
import { promisify } from "node:util";
import { IS_FIREFOX } from "./driver.js";

const TIC_TAC_TOE = "game=gomoku&size=3&seats=human+human";

export function analysisTests(open) {
  it("hints at a win, and fills the bar from the stream", async (t) => {
    const ui = await open(t, `${TIC_TAC_TOE}&moves=a1+a2+b1+b2+c3`);
    await ui.press("Evaluate");
    await ui.shows("evaluation-text", "White: win in 1");
    assert.equal(await ui.page.getByRole("meter").getAttribute("aria-valuenow"), "0");
    await ui.press("Hint");
    await ui.shows("notice", "Try c2 (win in 1).");
    assert.equal(await ui.count("#board .hint"), 1);
  });

  it("shows three lines, and steps into one", async (t) => {
    const ui = await open(t, `${TIC_TAC_TOE}&moves=a1`);
    await ui.press("Lines");
    await ui.shows("lines", "proven draw");
    await ui.page.locator("#analysis-card", { hasNotText: "Searching" }).waitFor();
    assert.deepEqual([await ui.count("#lines li"), await ui.count("#board .hint")], [3, 3]);
    await ui.page.locator("#lines button").first().click();
    assert.deepEqual(await ui.pieces(), { a1: "x", b2: "o" });
  });

  it("shades every move, and marks a threat with its defence", async (t) => {
    const ui = await open(t, `${TIC_TAC_TOE}&moves=a1+b2+b1`);
    await ui.press("Heat map");
    await ui.page.locator(".heat.blunder").nth(4).waitFor();
    assert.deepEqual(await ui.page.locator(".heat.best").allTextContents(), ["50"]);
    await ui.press("Threats");
    await ui.shows("notice", "Black threatens c1, which wins in 1. Defend with c1.");
    assert.deepEqual([await ui.count("#board .threat"), await ui.count("#board .defence")], [3, 1]);
  });

  it("plays a forced win out", async (t) => {
    const ui = await open(t, `${TIC_TAC_TOE}&moves=b2+b1+a1+c3`);
    await ui.press("Evaluate");
    await ui.press("Play out the forced win");
    await ui.shows("status", "Black wins with a line");
    await ui.moves(7);
  });

  it("shows a curl command that gives the engine's move again, as one object", async (t) => {
    const ui = await open(t, "game=gomoku&seats=3+human");
    const [move] = await ui.moves(1);
    for (let attempt = 0; attempt < 3; attempt++) {
      const { stdout } = await promisify(execFile)("sh", ["-c", await ui.text("command")]);
      const reply = JSON.parse(stdout);
      assert.equal(reply.move, move);
      await ui.shows("reply", `"seed": ${reply.search.seed}`);
    }
  });

  it("copies a curl command that a shell runs as it stands, whatever was pasted", { skip: IS_FIREFOX }, async (t) => {
    const ui = await open(t, TIC_TAC_TOE, { permissions: ["clipboard-read", "clipboard-write"] });
    const pasted = `it's '$(echo one)' \`echo two\` "three" \\ ! é\n;`;
    await ui.paste(pasted);
    await ui.press("Close");
    await ui.press("Copy");
    await ui.page.locator("[data-said]").waitFor();
    const command = await ui.page.evaluate(() => navigator.clipboard.readText());

    // In place of curl, a function that prints its arguments.
    const { stdout } = await promisify(execFile)("sh", ["-c", `curl() { printf '%s\\n' "$@"; }\n${command}`]);
    const [, url, , body] = stdout.split("\n");
    assert.equal(JSON.parse(body).position, pasted);
    const reply = await fetch(url, { method: "POST", body });
    assert.deepEqual(await reply.json(), JSON.parse(await ui.text("reply")));
  });
}
