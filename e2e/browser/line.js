// The game's own line: what is played goes into it, and nothing else does.

import assert from "node:assert/strict";
import { it } from "node:test";
import { PEOPLE } from "./driver.js";

const FORCED_WIN = `game=gomoku&size=3&${PEOPLE}&moves=b2+b1+a1+c3&view=study`;

export function lineTests(open) {
  const engineLines = {
    "a line of the engine's": async (ui) => {
      await ui.press("Lines");
      await ui.page
        .locator("#analysis-card", { hasNotText: "Searching" })
        .locator("#lines li")
        .first()
        .getByRole("button")
        .last()
        .click();
    },
    "a forced win that is played out": async (ui) => {
      await ui.press("Evaluate");
      await ui.press("Play out the forced win");
    },
  };
  for (const [name, enter] of Object.entries(engineLines)) {
    it(`keeps ${name} out of an unfinished game`, async (t) => {
      const ui = await open(t, FORCED_WIN);
      await enter(ui);
      await ui.shows("status", "Black wins with a line");
      await ui.page.reload();
      const { moves, result, variations } = await ui.savedHistory("gomoku");
      assert.deepEqual([moves.length, result, variations.length], [4, null, 1]);
      await ui.press("Play");
      assert.deepEqual([await ui.text("status"), await ui.text("result")], ["Black to move", ""]);
    });
  }

  const detours = {
    "a reload": (ui) => ui.page.reload(),
    "a visit to another game": (ui) => ui.press("Tak").then(() => ui.press("Gomoku")),
  };
  for (const [name, detour] of Object.entries(detours)) {
    it(`plays on after Undo and ${name}`, async (t) => {
      const ui = await open(t, "game=gomoku&seats=human+1&moves=h8+a1+h9+a2");
      await ui.press("Undo");
      await detour(ui);
      await ui.click("o1");
      await ui.moves(4);
      assert.deepEqual((await ui.savedHistory("gomoku")).moves.slice(0, 3), ["h8", "a1", "o1"]);
    });
  }

  it("takes moves back between two people, after stepping back first", async (t) => {
    const ui = await open(t, `game=gomoku&${PEOPLE}&moves=h8+a1+h9+a2`);
    await ui.press("One move back");
    await ui.click("o15");
    await ui.shows("notice", "This is an earlier position.");
    await ui.press("Undo");
    assert.deepEqual((await ui.savedHistory("gomoku")).moves, ["h8", "a1"]);
    await ui.click("o1");
    assert.deepEqual((await ui.savedHistory("gomoku")).moves, ["h8", "a1", "o1"]);
  });

  it("goes on with the game on return from a side line", async (t) => {
    const ui = await open(t, "game=gomoku&seats=human+1&moves=h8+a1+h9&ply=1");
    await ui.click("o1");
    await ui.press("Back to the game");
    await ui.press("To the end");
    await ui.press("Play on");
    await ui.moves(4);
    await ui.press("One move back");
    await ui.press("One move forward");
    assert.ok(await ui.page.getByRole("button", { name: "Resign" }).isEnabled());
  });

  it("takes no move after a resignation", async (t) => {
    const ui = await open(t, "game=gomoku&seats=human+1&moves=h8+a1");
    await ui.press("Resign");
    await ui.press("Black resigns");
    await ui.click("o1");
    await ui.type("o2");
    await ui.shows("notice", "The game is over.");
    assert.deepEqual([await ui.count(".cell.legal"), await ui.count("#steps :text('Undo'):enabled")], [0, 0]);
    assert.equal(await ui.tree(), "1.h8 [2.a1] White wins by resignation");
  });
}
