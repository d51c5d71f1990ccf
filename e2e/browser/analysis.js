// The evaluation bar, forced wins, lines, the heat map, threats and the curl command.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { it } from "node:test";
import { promisify } from "node:util";
import { forget, IS_FIREFOX, PEOPLE } from "./driver.js";

const TIC_TAC_TOE = "game=gomoku&size=3&seats=human+human&view=study";

export function analysisTests(open) {
  it("fills the bar from the stream, and has the switches in its link", async (t) => {
    const ui = await open(t, `${TIC_TAC_TOE}&moves=a1+a2+b1+b2+c3`);
    await ui.press("Evaluate");
    await ui.press("Threats");
    await ui.shows("evaluation-text", "White: win in 1");
    assert.equal(await ui.page.getByRole("meter").getAttribute("aria-valuenow"), "0");
    const link = await ui.saved("Link");
    await forget(ui.page);
    await ui.page.goto(link);
    await ui.idle();
    assert.deepEqual(await ui.page.locator("#analysis-card [aria-pressed=true]").allTextContents(), [
      "Evaluate",
      "Threats",
    ]);
  });

  it("has a link whose every field a picture takes", async (t) => {
    const notes = "name=A&name=B&tag=Event+E&result=2+1+resignation&mark=1+!&comment=1+fine";
    const ui = await open(t, `game=tak&${PEOPLE}&moves=a1+e5&line=1+c3&at=3&${notes}&show=threats&turned=true`);
    await ui.press("Puzzles");
    await ui.press("At your level");
    await ui.addressHas(/puzzle=/);
    for (const fields of [new URL(ui.page.url()).hash.slice(1), "game=tak&moves=a1+c3&show=threats"]) {
      const [linked, plain] = await Promise.all(
        [fields, "game=tak&moves=a1+c3"].map((query) => fetch(new URL(`board.svg?${query}`, ui.page.url()))),
      );
      assert.equal(await linked.text(), await plain.text());
      assert.equal(linked.status, 200);
    }
  });

  it("answers yes, no or unknown to a forced win for either side", async (t) => {
    const ui = await open(t, "game=gomoku&view=study&moves=h8+a1+h9+a3+h10");
    await ui.press("For Black");
    await ui.shows("forced-win", "Yes: given the move, Black would win within 2 moves.");
    await ui.page.route(
      "**/forced-win",
      (route) => route.continue({ postData: { ...route.request().postDataJSON(), nodes: 2000 } }),
      { times: 1 },
    );
    await ui.press("For White");
    await ui.shows("forced-win", "Unknown");
    await ui.page.getByLabel("Length of the win").selectOption("2");
    await ui.shows("forced-win", "No: White cannot force a win within 2 moves.");
    await ui.click("o1");
    await ui.press("For Black");
    await ui.shows("forced-win", "Yes: Black wins within 2 moves.");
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
    await ui.shows("notice", "Black threatens c1 (win in 1). Defend with c1.");
    assert.deepEqual([await ui.count("#board .threat"), await ui.count("#board .defence")], [3, 1]);
  });

  it("shows, only when asked, a curl command that gives the engine's move again", async (t) => {
    const ui = await open(t, "game=gomoku&seats=3+human");
    const [move] = await ui.moves(1);
    assert.equal(await ui.count("#request-card"), 0);
    await ui.showRequests();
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
    await ui.showRequests();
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
