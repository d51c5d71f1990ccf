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
    assert.match(link, /moves=a1\+e5\+c3\+c2&line=2\+b2\+b3&line=5\+Sd4&at=7$/);
    await ui.page.goto("about:blank");
    await ui.page.goto(link);
    assert.equal(await ui.tree(), tree);
    await ui.press("Back to the game");
    await ui.press("To the end");
    assert.deepEqual(await ui.pieces(), { a1: "2", e5: "1", c3: "1", c2: "2" });
  });

  it("promotes and deletes a side line, and Back undoes each", async (t) => {
    const ui = await open(t, `${GAME}&line=2+b2&at=5`);
    await ui.press("Make main line");
    assert.equal(await ui.tree(), "1.a1 e5 [2.b2] (2.c3 c2)");
    await ui.press("c2");
    await ui.press("Delete line");
    assert.equal(await ui.tree(), "1.a1 [e5] 2.b2");
    await ui.page.goBack();
    await ui.shows("moves", "c2");
    assert.equal(await ui.tree(), "1.a1 e5 2.b2 (2.c3 [c2])");
    await ui.page.goBack();
    assert.deepEqual(await ui.moves(4), ["a1", "e5", "c3", "c2"]);
  });

  it("loses nothing to Undo or Play from here while looking back", async (t) => {
    const ui = await open(t, "game=gomoku&seats=human+1&moves=h8+a1+h9+a2+h10+a3&ply=4");
    await ui.press("Undo");
    await ui.page.keyboard.press("ArrowRight");
    await ui.press("Play from here");
    await ui.shows("status", "Black to move");
    assert.match(await ui.tree(), /^1.h8 2.a1 3.h9 4.a2 \(\[4.\w+\]\) 5.h10 6.a3$/);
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
    assert.equal(await ui.tree(), "[1.g3g4] a7a6");
    await ui.press("To the end");
    for (const cell of ["g4", "g5"]) await tap(cell);
    await ui.page.getByLabel("Blue", { exact: true }).selectOption("1");
    assert.equal((await ui.moves(4))[2], "g4g5");
  });
}
