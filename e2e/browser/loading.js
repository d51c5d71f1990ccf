// The ways of getting to a game: the address, the rules form, pasted text and files.

import assert from "node:assert/strict";
import { it } from "node:test";

export function loadingTests(open) {
  it("keeps the rules, seats and moves over a reload", async (t) => {
    const ui = await open(t, "game=gomoku&size=7");
    await ui.unfold("rules-card");
    await ui.page.locator("[name=width]").fill("6");
    await ui.page.keyboard.press("Tab");
    await ui.idle();
    await ui.page.locator("[name=players]").fill("3");
    await ui.page.keyboard.press("Tab");
    for (const seat of ["Red", "White"]) await ui.page.getByLabel(seat, { exact: true }).selectOption("human");
    await ui.click("a1", "b2", "c3");
    await ui.page.reload();
    assert.deepEqual(await ui.moves(3), ["a1", "b2", "c3"]);
    assert.equal(await ui.count("[data-cell]"), 6 * 7);
    await ui.click("d4", "e5");
    assert.deepEqual(await ui.pieces(), { a1: "x", b2: "o", c3: "a", d4: "x", e5: "o" });
  });

  it("returns to the game before with the Back button", async (t) => {
    const ui = await open(t, "game=quixo&seats=human+human&moves=a1a5");
    await ui.press("New game");
    assert.deepEqual(await ui.pieces(), {});
    await ui.page.goBack();
    assert.deepEqual(await ui.moves(1), ["a1a5"]);
  });

  it("puts a refused rule back", async (t) => {
    const ui = await open(t, "game=gomoku&players=3");
    await ui.unfold("rules-card");
    await ui.page.locator("[name=variant]").selectOption("renju");
    await ui.shows("failure", "renju");
    await ui.idle();
    assert.equal(await ui.page.locator("[name=variant]").inputValue(), "freestyle");
  });

  it("loads a pasted position of another size", async (t) => {
    const ui = await open(t, "game=quixo&size=4");
    await ui.paste("x..\n.o.\n... x");
    assert.deepEqual(await ui.pieces(), { a3: "x", b2: "o" });
  });

  it("refuses a bad position as text, and keeps the game", async (t) => {
    const ui = await open(t, "game=tak&seats=human+human&moves=a1");
    await ui.paste("<b>bold 1 1");
    await ui.shows("failure", "That was refused.");
    assert.match(await ui.text("curl"), /<b>bold/);
    assert.equal(await ui.count("b"), 0);
    await ui.click("e5");
    assert.deepEqual(await ui.moves(2), ["a1", "e5"]);
  });

  it("says what is wrong with a link, and still shows a board", async (t) => {
    const ui = await open(t, "game=gomoku&moves=h8+h8");
    await ui.shows("failure", "Move 2 is not legal.");
    assert.equal(await ui.count("[data-cell]"), 15 * 15);
  });

  it("opens a PTN file in UTF-8 or UTF-16, with its rules and moves", async (t) => {
    const ui = await open(t, "game=quixo");
    const utf16 = (text) => Buffer.from(text, "utf16le");
    const encodings = [Buffer.from, utf16, (text) => utf16(text).swap16()];
    for (const [index, encode] of encodings.entries()) {
      const moves = ["a1", "d4", "Sb2", "a2"].slice(0, index + 2);
      await ui.openFile("game.ptn", encode(`\ufeff[Size "4"]\r\n[Komi "1.5"]\r\n\r\n{début} ${moves.join(" ")}\r\n`));
      assert.deepEqual(await ui.moves(moves.length), moves);
      assert.match(ui.page.url(), /game=tak&size=4&komi=1.5&/);
    }
  });

  it("steps back to the start of a PTN file that begins from a position", async (t) => {
    const ui = await open(t, "game=quixo");
    await ui.openFile("puzzle.ptn", Buffer.from('[TPS "1,x2/x3/x2,2 1 2"]\n\n2. b2 b1\n'));
    await ui.moves(2);
    await ui.press("To the start");
    assert.deepEqual(await ui.pieces(), { a3: "1", c1: "2" });
  });

  it("tells a Gomoku record and a Tron map by their text", async (t) => {
    const ui = await open(t, "game=quixo");
    await ui.openFile("map.txt", Buffer.from("4 2\r\n1  #\r\n#  2\r\n"));
    await ui.shows("status", "Cyan");
    assert.deepEqual(await ui.pieces(), { a2: "A", d2: "#", a1: "#", d1: "B" });
    await ui.paste("Piskvorky 9x9, 5:5, 0\n1,1,0\n2,1,0\n");
    assert.deepEqual(await ui.moves(2), ["a9", "b9"]);
  });
}
