// The ways of getting to a game: the address, the rules form, pasted text and files.

import assert from "node:assert/strict";
import { it } from "node:test";
import { IS_FIREFOX, PEOPLE } from "./driver.js";

export function loadingTests(open) {
  it("takes rules typed key by key, in one history entry", async (t) => {
    const ui = await open(t, `game=gomoku&size=7&${PEOPLE}&moves=a1`);
    await ui.slowDown();
    await ui.press("New game");
    await ui.page.locator("[name=width]").focus();
    for (const key of ["End", "Backspace", "1", "0", "Tab", "1", "0", "Tab", "Tab", "3"])
      await ui.page.keyboard.press(key, { delay: 30 });
    await ui.press("Start");
    assert.equal(await ui.text("rules"), "Gomoku 10×10 · Players: 3 · Freestyle");
    await ui.page.getByLabel("Red", { exact: true }).selectOption("human");
    await ui.click("a1", "b2", "c3");
    await ui.page.reload();
    await ui.click("d4");
    assert.deepEqual(await ui.pieces(), { a1: "x", b2: "o", c3: "a", d4: "x" });
    await ui.page.goBack();
    await ui.shows("rules", "7×7");
    assert.deepEqual(await ui.moves(1), ["a1"]);
  });

  it("returns to a game by its tab", async (t) => {
    const ui = await open(t, `game=quixo&${PEOPLE}&moves=a1a5`);
    await ui.press("Tak");
    await ui.press("Quixo");
    assert.deepEqual(await ui.moves(1), ["a1a5"]);
  });

  it("says in plain words why rules are refused, and keeps the form", async (t) => {
    const ui = await open(t, `game=gomoku&size=4&${PEOPLE}&moves=a1`);
    await ui.press("New game");
    await ui.page.locator("[name=win_length]").pressSequentially("9");
    await ui.press("Start");
    await ui.shows("failure", "Win length is 9, but the board's longer side is 4.");
    for (const key of ["End", "Backspace", "3"]) await ui.page.locator("[name=win_length]").press(key);
    await ui.press("Apply to this game");
    assert.deepEqual(await ui.moves(1), ["a1"]);
    await ui.shows("rules", "Line length: 3");
  });

  it("waits in a pasted position, which has none of the last file's rules", async (t) => {
    const ui = await open(t, "game=tak");
    await ui.paste('[Size "3"]\n[Komi "3"]\n');
    await ui.shows("rules", "Komi: 3");
    await ui.paste("x4,1/x5/x2,1,x2/x5/2,x4 2 7");
    await ui.page.reload();
    await ui.shows("status", "Black to move");
    assert.equal(await ui.text("rules"), "Tak 5×5 · Komi: 0");
    await ui.click("b2");
    await ui.moves(2);
    assert.match(await ui.tree(), /^7…b2 \[8\./);
  });

  it("gives a pasted position the rules that were chosen in the form", async (t) => {
    const ui = await open(t, "game=tak");
    await ui.press("New game");
    for (const key of ["End", "Backspace", "2"]) await ui.page.locator("[name=komi]").press(key);
    await ui.press("Start");
    await ui.paste("x3/x3/2,x,1 1 2");
    assert.equal(await ui.text("rules"), "Tak 3×3 · Komi: 2");
  });

  it("loads a pasted position of another size", async (t) => {
    const ui = await open(t, "game=quixo&size=4");
    await ui.paste("x..\n.o.\n... x");
    assert.deepEqual(await ui.pieces(), { a3: "x", b2: "o" });
  });

  it("refuses a bad position as text, and keeps the game", async (t) => {
    const ui = await open(t, "game=tak&seats=human+human&moves=a1");
    await ui.showRequests();
    await ui.paste("<b>bold 1 1");
    await ui.shows("failure", "That was refused.");
    assert.match(await ui.text("command"), /<b>bold/);
    assert.equal(await ui.count("b"), 0);
    await ui.page.keyboard.press("Escape");
    await ui.click("e5");
    assert.deepEqual(await ui.moves(2), ["a1", "e5"]);
  });

  it("opens the links of earlier releases", async (t) => {
    const ui = await open(t, "game=tak&size=6&komi=2&seats=human+5&moves=a1+f6+c3+d4&ply=3");
    assert.equal(await ui.tree(), "1.a1 f6 [2.c3] d4");
    await ui.shows("game-card", /Human.*Engine, level 5.*Tak 6×6 · Komi: 2/s);
    const named = "seats=human+human&name=North&name=South&tag=Event+Spring+cup";
    const lines = "result=2+1+resignation&result=4+2+resignation&moves=h8+i9&line=1+a1+a2&line=2+j10&at=3";
    await ui.page.goto(ui.page.url().replace(/#.*/, `#game=gomoku&${named}&${lines}`));
    await ui.shows("game-card", /North.*South.*Black wins by resignation.*Spring cup/s);
    assert.equal(
      await ui.tree(),
      "1.h8 2.i9 ([2.a1] 3.a2 White wins by resignation) Black wins by resignation (3.j10)",
    );
  });

  it("keeps the good moves of a damaged link", async (t) => {
    const ui = await open(t, `game=gomoku&${PEOPLE}&moves=h8+i9+h&line=1+a1+a1&utm_source=mail`);
    await ui.shows("notice", "“utm source” was left out");
    assert.equal(await ui.tree(), "1.h8 [2.i9] (2.a1)");
  });

  it("says what is wrong with a link that is past repair, and still shows a board", async (t) => {
    const ui = await open(t, "game=gomoku&position=nonsense/x");
    await ui.shows("failure", "Row 2 from the top has 1 cell");
    assert.equal(await ui.count("[data-cell]"), 15 * 15);
  });

  it("names a link or a picture that is pasted, and opens a link to itself", async (t) => {
    const ui = await open(t, "game=tak");
    await ui.paste("https://example.org/games/1");
    await ui.shows("failure", "This is a link");
    await ui.press("Close");
    await ui.openFile("board.png", [137, 80, 78, 71], "image/png");
    await ui.shows("failure", "That is a picture.");
    await ui.press("Close");
    await ui.paste(`https://example.org/#game=quixo&${PEOPLE}&moves=a1a5+e1e5&ply=1`);
    assert.equal(await ui.tree(), "[1.a1a5] e1e5");
  });

  const texts = [
    ["playtak's notation", "P A1,P E5,P C3 W", "Tak 5×5", ["a1", "e5", "Sc3"]],
    ["SGF", "(;GM[4]RU[0]SZ[9];B[aa];W[bb])", "Gomoku 9×9", ["a9", "b8"]],
    ["PlayOK's text", '[Event "?"]\n[GameType "61,15"]\n\n1. h8 i9 2. j10', "standard", ["h8", "i9", "j10"]],
    ["RenjuNet's XML", "<game><move>h8 h9</move></game>", "renju", ["h8", "h9"]],
    ["a list of another game's moves", "g3g4 a7a6", "Jungle", ["g3g4", "a7a6"]],
    ["a list of this game's moves", "1. a1a5 e1e5", "Quixo", ["a1a5", "e1e5"]],
    ["pgn", '[Game "jungle"]\n\n1. g3g4 a7a6 *', "Jungle", ["g3g4", "a7a6"]],
  ];
  for (const [format, text, rules, moves] of texts) {
    it(`opens ${format}, with no search`, async (t) => {
      const ui = await open(t, "game=quixo");
      await ui.page.route(/best-move|review$/, (route) => route.fulfill({ status: 503 }));
      await ui.paste(text);
      await ui.shows("rules", rules);
      assert.deepEqual(await ui.moves(moves.length), moves);
    });
  }

  for (const text of ["a1 f6 c3 c4", "f6 a1 c3 c4", "1. f6 a1 2. c3 c4", "P F6,P A1,P C3,P C4"]) {
    it(`asks for the size of ${text}, which is too big for 5x5`, async (t) => {
      const ui = await open(t, "game=tak");
      await ui.paste(text);
      await ui.shows("answers", /Tak 6×6.*Tak 7×7.*Tak 8×8/s);
      await ui.press("Tak 7×7");
      await ui.shows("rules", "Tak 7×7");
      await ui.moves(4);
    });
  }

  it("opens a list that is Gomoku too as the user says, and with no question on Gomoku's tab", async (t) => {
    const ui = await open(t, "game=quixo");
    await ui.paste("f6 a1 c3");
    await ui.page.locator("#answers").getByRole("button", { name: "Gomoku" }).click();
    await ui.press("Freestyle");
    await ui.shows("rules", "Gomoku");
    await ui.paste("f6 a1");
    await ui.moves(2);
  });

  it("asks which game of a dropped file and which rule, and shows its players and result", async (t) => {
    const ui = await open(t, "game=quixo");
    await ui.idle();
    await ui.page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["(;B[aa])(;PB[<i>North]PW[South]RE[W+R];B[bb];W[cc])"], "two.sgf"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    });
    await ui.shows("dialog", "The file holds 2 games");
    await ui.page.keyboard.press("ArrowUp");
    await ui.page.keyboard.press("Enter");
    await ui.shows("dialog", "Which rule was it played under?");
    await ui.press("Renju");
    await ui.shows("rules", "Renju");
    assert.deepEqual(await ui.moves(2), ["b14", "c13"]);
    await ui.shows("seats", /<i>North.*South/s);
    assert.equal(await ui.text("result"), "White wins by resignation");
  });

  it("opens a position that is pasted on the page", { skip: IS_FIREFOX }, async (t) => {
    const ui = await open(t, "game=quixo", { permissions: ["clipboard-read", "clipboard-write"] });
    await ui.idle();
    await ui.page.evaluate(() => navigator.clipboard.writeText("x3/x,12S,x/x2,1 2 3"));
    await ui.page.keyboard.press("ControlOrMeta+v");
    await ui.shows("rules", "Tak 3×3");
  });

  it("sets up a position by hand, and keeps it while it is refused", async (t) => {
    const ui = await open(t, `game=tak&size=3&${PEOPLE}&moves=a1+c3&view=study`);
    await ui.press("Set up");
    await ui.click("b2", "b2");
    await ui.press("Black capstone");
    await ui.click("b2");
    await ui.press("Done");
    await ui.shows("failure", "capstone");
    await ui.press("Erase");
    await ui.click("b2", "a1");
    await ui.press("Black wall");
    await ui.click("b2");
    await ui.page.getByLabel("To move").selectOption("2");
    await ui.press("Done");
    assert.deepEqual(await ui.pieces(), { c3: "1", b2: "112S" });
    assert.equal(await ui.text("status"), "Black to move");
  });

  it("draws Tron walls by dragging, and moves a head", async (t) => {
    const ui = await open(t, "game=tron&width=4&height=3&view=study");
    await ui.press("Set up");
    await ui.click("a1");
    await ui.press("Wall");
    await ui.page.locator("[data-cell=a2]").hover();
    await ui.page.mouse.down();
    for (const cell of ["b2", "c2"]) await ui.page.locator(`[data-cell=${cell}]`).hover();
    await ui.page.mouse.up();
    await ui.press("Done");
    assert.deepEqual(await ui.pieces(), { a2: "#", b2: "#", c2: "#", a1: "A", c1: "B" });
  });

  it("opens a PTN file in UTF-8 or UTF-16, with its rules and moves", async (t) => {
    const ui = await open(t, "game=quixo");
    const utf16 = (text) => Buffer.from(text, "utf16le");
    const encodings = [Buffer.from, utf16, (text) => utf16(text).swap16()];
    for (const [index, encode] of encodings.entries()) {
      const moves = ["a1", "d4", "Sb2", "a2"].slice(0, index + 2);
      await ui.openFile("game.ptn", encode(`\ufeff[Size "4"]\r\n[Komi "1.5"]\r\n\r\n{début} ${moves.join(" ")}\r\n`));
      assert.deepEqual(await ui.moves(moves.length), moves);
      await ui.addressHas(/game=tak&size=4&komi=1.5&/);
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
    await ui.press("Freestyle");
    assert.deepEqual(await ui.moves(2), ["a9", "b9"]);
  });
}
