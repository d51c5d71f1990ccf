// Side lines, and stepping through them on a slow network.

import assert from "node:assert/strict";
import { it } from "node:test";
import { PEOPLE } from "./driver.js";

const GAME = `game=tak&${PEOPLE}&moves=a1+e5+c3+c2`;
const TWELVE_MOVES = `game=gomoku&${PEOPLE}&moves=a1+a2+a3+a4+c1+c2+c3+c4+e1+e2+e3+e4`;

export function treeTests(open) {
  it("starts a side line, keeps it over a reload and in a link, and returns to the game", async (t) => {
    const ui = await open(t, `${GAME}&ply=2`);
    await ui.click("b2", "b3");
    await ui.press("One move back");
    await ui.type("Sd4");
    const tree = "1.a1 e5 2.c3 (2.b2 b3 ([2…Sd4])) 2…c2";
    assert.equal(await ui.tree(), tree);
    await ui.page.reload();
    assert.equal(await ui.tree(), tree);
    const link = await ui.saved("Link");
    assert.match(link, /moves=a1\+e5\+c3\+c2&line=2\+b2\+b3&line=5\+Sd4&at=7&show=none$/);
    await ui.page.goto("about:blank");
    await ui.page.goto(link);
    assert.equal(await ui.tree(), tree);
    await ui.press("Back to the game");
    await ui.press("To the end");
    assert.deepEqual(await ui.pieces(), { a1: "2", e5: "1", c3: "1", c2: "2" });
  });

  it("promotes and deletes a side line, and can undo each", async (t) => {
    const ui = await open(t, `${GAME}&line=2+b2&at=5&result=4+1+resignation`);
    const before = "1.a1 e5 2.c3 ([2.b2]) 2…c2 White wins by resignation";
    await ui.press("Delete line");
    assert.equal(await ui.tree(), "1.a1 [e5] 2.c3 c2 White wins by resignation");
    await ui.press("Undo the edit");
    assert.equal(await ui.tree(), before);
    await ui.press("Make main line");
    assert.equal(await ui.tree(), "1.a1 e5 [2.b2] (2.c3 c2 White wins by resignation)");
    assert.equal(await ui.text("result"), "");
    await ui.press("Undo the edit");
    assert.equal(await ui.tree(), before);
  });

  it("plays from an earlier position in a new game, and leaves the old one whole", async (t) => {
    const ui = await open(t, "game=gomoku&seats=human+1&moves=h8+a1+h9+a2+h10+a3&ply=4");
    await ui.press("Play from here");
    await ui.click("o1");
    assert.equal((await ui.moves(2))[0], "o1");
    await ui.page.goBack();
    assert.equal(await ui.tree(), "1.h8 2.a1 3.h9 [4.a2] 5.h10 6.a3");
  });

  it("goes back ten moves for ten quick taps, and then steps with no request", async (t) => {
    const ui = await open(t, TWELVE_MOVES);
    await ui.slowDown();
    await ui.hurry(...Array(10).fill("One move back"));
    assert.deepEqual(await ui.pieces(), { a1: "x", a2: "o" });
    for (const way of ["One move back", "One move forward"]) {
      for (let step = 0; step < 12; step++) if (await ui.page.getByLabel(way).isEnabled()) await ui.press(way);
    }
    const requests = await ui.page.evaluate(() => window.requests);
    await ui.hurry(...Array(11).fill("One move back"));
    assert.deepEqual(await ui.pieces(), { a1: "x" });
    assert.equal(await ui.page.evaluate(() => window.requests), requests);
  });

  it("takes quick moves, an undo and a change of seat in order", async (t) => {
    const ui = await open(t, `game=jungle&${PEOPLE}`);
    await ui.slowDown();
    const tap = (cell) => ui.page.locator(`[data-cell=${cell}]`).dispatchEvent("click");
    for (const cell of ["g3", "g4", "a7", "a6"]) await tap(cell);
    await ui.hurry("Undo");
    assert.deepEqual(await ui.moves(1), ["g3g4"]);
    await ui.click("a7", "a6");
    for (const cell of ["g4", "g5"]) await tap(cell);
    await ui.page.getByLabel("Blue", { exact: true }).selectOption("1");
    assert.equal((await ui.moves(4))[2], "g4g5");
  });
}
