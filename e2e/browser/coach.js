// Hints, the worst move, the opponent that adapts, and the rules.

import assert from "node:assert/strict";
import { it } from "node:test";
import { PEOPLE } from "./driver.js";

export function coachTests(open) {
  it("hints in three steps: the idea, the place and the move", async (t) => {
    const ui = await open(t, `game=gomoku&${PEOPLE}&moves=h8+h7+h9+a1+h10+a3+h11+a5`);
    for (const [step, button, marks] of [
      [1, "Hint", [0, 0]],
      [2, "More", [9, 0]],
      [3, "More", [0, 1]],
    ]) {
      await ui.press(button);
      await ui.shows("notice", `${step}/3`);
      assert.deepEqual([await ui.count("#board .explained"), await ui.count("#board .hint")], marks);
      assert.equal((await ui.text("notice")).includes("h12"), step === 3);
    }
    await ui.click("h12");
    assert.equal(await ui.count("#board .hint"), 0);
  });

  it("goes from a lost game to its worst move, with key moments and a rating", async (t) => {
    const ui = await open(t, "game=gomoku&seats=human+1&moves=h8+i9+g9+i7+j8+i8+f10+e11+k6+i10+a1+i6");
    await ui.press("Review the game");
    await ui.press("Worst move");
    await ui.shows("notice", /^\d+\. \w+\?\? is a blunder.*Better is/);
    assert.equal(await ui.text("status"), "Black to move");
    assert.ok((await ui.count("#key-moments button")) >= 3);
    assert.match(await ui.page.locator("#accuracy tr").nth(1).innerText(), /Black\s+\d+%\s+\d{3,4}\s/);
  });

  it("makes the opponent stronger after a win and weaker after a loss, once for each game", async (t) => {
    const ui = await open(t, "game=gomoku&seats=human+adaptive&moves=h8+a1+h9+a3+h10+a5+h11+a7");
    await ui.click("h12");
    await ui.shows("notice", "In your next game the engine plays at 1000.");
    await ui.press("Undo");
    await ui.click("h7");
    await ui.page.reload();
    await ui.press("Play again");
    const [request] = await Promise.all([ui.page.waitForRequest("**/best-move"), ui.click("h8")]);
    assert.equal(request.postDataJSON().rating, 1000);
    await ui.press("Resign");
    await ui.press("Black resigns");
    await ui.shows("notice", "plays at 800.");
  });

  it("teaches each game's rules, with a board for each section", async (t) => {
    const ui = await open(t, "");
    await ui.press("New to Tak? Learn the rules");
    const terms = { Tak: /is a wall.*Komi/s, Gomoku: /foul/, Jungle: /trap/, Quixo: /push/, Tron: /trail/ };
    for (const [game, term] of Object.entries(terms)) {
      await ui.press(game);
      await ui.shows("learn", term);
      await ui.page.locator(".sections figure").first().waitFor();
      assert.equal(await ui.count(".sections .board"), await ui.count(".sections section"));
    }
    const heads = () => ui.count(".sections section:first-child .head");
    assert.equal(await heads(), 2);
    await ui.page.getByRole("button", { name: "After" }).first().click();
    assert.equal(await heads(), 1);
    await ui.page.goBack();
    await ui.shows("learn", "How to play Quixo");
  });
}
