// Hints, the evaluation bar, the review and the curl command.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { it } from "node:test";
import { promisify } from "node:util";

const TIC_TAC_TOE = "game=gomoku&size=3&seats=human+human";

export function analysisTests(open) {
  it("hints at a win, and fills the bar from the stream", async (t) => {
    const ui = await open(t, `${TIC_TAC_TOE}&moves=a1+a2+b1+b2+c3`);
    await ui.page.getByLabel("Evaluate", { exact: true }).check();
    await ui.shows("evaluation-text", "White: win in 1");
    assert.equal(await ui.page.getByRole("meter").getAttribute("aria-valuenow"), "0");
    await ui.press("Hint");
    await ui.shows("notice", "Try c2 (win in 1).");
    assert.equal(await ui.count("#board .hint"), 1);
  });

  it("reviews a game, and goes to its blunder from the chart", async (t) => {
    // Answering the centre on an edge loses.
    const ui = await open(t, `${TIC_TAC_TOE}&moves=b2+b1+a1+c3+a3+a2+c1`);
    await ui.press("Review");
    await ui.shows("accuracy", "White");
    assert.equal((await ui.moves(7))[1], "b1??");
    assert.equal(await ui.count("#chart .blunder"), 1);
    await ui.page.locator("#chart .ply").nth(1).click();
    await ui.shows("verdict", "2. b1: blunder");
    assert.deepEqual(await ui.pieces(), { b2: "x", b1: "o" });

    await ui.click("c3");
    assert.deepEqual(await ui.moves(3), ["b2", "b1", "c3"]);
    assert.equal(await ui.page.locator("#review-card").isVisible(), false);
  });

  it("copies a curl command that a shell runs as it stands, whatever was pasted", async (t) => {
    const ui = await open(t, TIC_TAC_TOE, { permissions: ["clipboard-read", "clipboard-write"] });
    const pasted = `it's '$(echo one)' \`echo two\` "three" \\ ! é\n;`;
    await ui.paste(pasted);
    await ui.press("Dismiss");
    await ui.press("Copy");
    await ui.shows("copy", "Copied");
    const command = await ui.page.evaluate(() => navigator.clipboard.readText());

    // In place of curl, a function that prints its arguments.
    const { stdout } = await promisify(execFile)("sh", ["-c", `curl() { printf '%s\\n' "$@"; }\n${command}`]);
    const [, url, , body] = stdout.split("\n");
    assert.equal(JSON.parse(body).position, pasted);
    const reply = await fetch(url, { method: "POST", body });
    assert.deepEqual(await reply.json(), JSON.parse(await ui.text("reply")));
  });
}
