// Steering, which is fast, and has moves that are secret.

import assert from "node:assert/strict";
import { it } from "node:test";
import { PEOPLE } from "./driver.js";

export function tronTests(open) {
  it("keeps a waiting Tron direction off the page and out of the address", async (t) => {
    // The engine's only safe move is DOWN.
    const position = encodeURIComponent("A#.../.#.../.#..B a");
    const ui = await open(t, `game=tron&simultaneous=true&seats=1+human&position=${position}`);
    assert.deepEqual(await ui.moves(1), ["hidden"]);
    await ui.showRequests();
    await ui.press("Hint");
    await ui.shows("notice", "1/3");
    for (const id of ["table", "game-card", "moves", "command"]) assert.doesNotMatch(await ui.text(id), /DOWN/);
    assert.doesNotMatch(ui.page.url(), /DOWN/);
    assert.equal(await ui.text("routes"), "/state");
    await ui.press("Left");
    assert.deepEqual(await ui.moves(3), ["DOWN", "LEFT", "hidden"]);
  });

  it("steers with the arrow keys after a menu was used", async (t) => {
    const ui = await open(t, "game=tron");
    const menu = ui.page.getByLabel("Orange", { exact: true });
    await menu.selectOption("1");
    await menu.focus();
    await ui.page.keyboard.press("ArrowDown");
    assert.equal((await ui.moves(2))[0], "DOWN");
    assert.equal(await menu.inputValue(), "1");
  });

  it("plays every one of three quick turns, on a slow network", async (t) => {
    const ui = await open(t, "game=tron&seats=human+1");
    await ui.slowDown();
    for (const key of ["ArrowUp", "ArrowRight", "ArrowDown"]) await ui.page.keyboard.press(key);
    const moves = await ui.moves(6);
    assert.deepEqual([moves[0], moves[2], moves[4]], ["UP", "RIGHT", "DOWN"]);
  });

  it("crashes a player who is boxed in, shows where, and takes back the move before", async (t) => {
    const ui = await open(t, `game=tron&seats=human+1&position=${encodeURIComponent(".A.#../##.#.B a")}`);
    await ui.press("Left");
    await ui.shows("status", "Orange wins");
    assert.equal(await ui.text("notice"), "Cyan crashed.");
    assert.deepEqual([await ui.count(".crash.p1"), await ui.count(".lost.p1")], [1, 1]);
    await ui.press("One move back");
    await ui.shows("status", "Cyan is boxed in");
    await ui.press("Back to the game");
    await ui.press("Undo");
    assert.equal((await ui.pieces()).b2, "A");
  });

  it("keeps the last moves over a reload that follows them at once", async (t) => {
    const ui = await open(t, `game=tron&simultaneous=true&${PEOPLE}`);
    await ui.idle();
    for (const key of ["ArrowUp", "ArrowDown", "ArrowLeft"]) await ui.page.keyboard.press(key);
    await ui.idle();
    await ui.page.reload();
    assert.deepEqual(await ui.moves(3), ["UP", "DOWN", "hidden"]);
    await ui.press("Right");
    assert.deepEqual(await ui.moves(4), ["UP", "DOWN", "LEFT", "RIGHT"]);
  });
}
