// Learning from a review, and saving a game with or without it.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { it } from "node:test";
import { IS_FIREFOX, PEOPLE } from "./driver.js";

/** White answers the centre on an edge, which loses. Black later misses a win in one. */
const GAME = `game=gomoku&size=3&${PEOPLE}&moves=b2+b1+a1+c3+a3+a2+b3+c1`;

export function reviewTests(open) {
  it("jumps from fault to fault, and draws the better move before each", async (t) => {
    const ui = await open(t, GAME);
    await ui.review();
    await ui.press("Previous fault");
    await ui.shows("notice", /7\. b3\?\? is a blunder.*Better is c1 \(win in 1\)\. \w/);
    assert.equal(Object.keys(await ui.pieces()).length, 6);
    assert.deepEqual([await ui.count("#board .better"), await ui.count("#board .played")], [1, 1]);
    await ui.page.locator("#chart .ply").nth(1).click();
    await ui.shows("notice", "2. b1?? is a blunder");
    assert.deepEqual(await ui.pieces(), { b2: "x" });
    await ui.press("Next fault");
    await ui.shows("notice", "7. b3??");
  });

  it("steps through the better line and the refutation, and keeps the review", async (t) => {
    const ui = await open(t, GAME);
    await ui.review();
    await ui.page.locator("#chart .ply").nth(1).click();
    await ui.press("Better line");
    assert.match(await ui.tree(), /^1.b2 2.b1\?\? \(\[2.[ac][13]\]/);
    await ui.press("Refutation");
    for (let step = 0; step < 4; step++) await ui.press("One move forward");
    assert.equal(await ui.text("status"), "Black wins with a line");
    await ui.page.reload();
    await ui.shows("accuracy", "White");
    assert.equal((await ui.moves(8))[1], "b1??");
  });

  it("lets a fault be tried again, with the answer hidden", async (t) => {
    const ui = await open(t, GAME);
    await ui.review();
    await ui.slowDown();
    await ui.press("Try the faults again");
    await ui.shows("notice", "Find a better move for White.");
    assert.equal(await ui.count("#board .better"), 0);
    await ui.click("a2");
    await ui.shows("notice", "2. a2?? is a blunder");
    await ui.press("Try again");
    await ui.click("c3");
    await ui.shows("notice", /best/);
    await ui.press("Next fault");
    await ui.click("c1");
    await ui.shows("notice", "Yes: c1 (win in 1) is the best move.");
  });

  for (const format of ["psq", "SGF", "pgn"]) {
    it(`saves ${format} that opens again`, async (t) => {
      const ui = await open(t, `game=gomoku&size=9&${PEOPLE}&moves=e5+e6+f5&name=North&name=South`);
      const text = await ui.saved(format);
      await ui.press("Close");
      await ui.press("Tak");
      await ui.paste(text);
      assert.deepEqual(await ui.moves(3), ["e5", "e6", "f5"]);
      await ui.shows("seats", /North.*South/s);
    });
  }

  it("downloads PTN with a review, which the page then shows too", { skip: IS_FIREFOX }, async (t) => {
    const ui = await open(t, `game=tak&size=3&${PEOPLE}&moves=c3+a1+a2+c1+a3`);
    assert.doesNotMatch(await ui.saved("PTN"), /\?/);
    await ui.page.getByLabel("With a review").check();
    await ui.shows("saved", "c1??");
    const [download] = await Promise.all([ui.page.waitForEvent("download"), ui.press("Download")]);
    assert.equal(download.suggestedFilename(), "tak.ptn");
    assert.equal(await readFile(await download.path(), "utf8"), await ui.text("saved"));
    assert.equal((await ui.moves(5))[3], "c1??");
    assert.equal(await ui.saved("Position"), "1,x,2/1,x2/1,x,2 2 3");
  });

  it("says which format can hold a game that another cannot", async (t) => {
    const ui = await open(t, "game=gomoku&win_length=4");
    await ui.press("Save");
    await ui.shows("failure", /psq cannot hold win length 4; use pgn\./i);
    assert.match(await ui.saved("pgn"), /win_length=4/);
  });
}
