// Learning from a review, and saving a game with or without it.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { it } from "node:test";
import { forget, IS_FIREFOX, PEOPLE } from "./driver.js";

/** White answers the centre on an edge, which loses. Black later misses a win in one. */
const MOVES = "b2+b1+a1+c3+a3+a2+b3+c1";
const GAME = `game=gomoku&size=3&${PEOPLE}&moves=${MOVES}&name=North&name=South`;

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

  it("steps through the better line and the refutation, which leave the game as it was played", async (t) => {
    const ui = await open(t, GAME);
    await ui.review();
    await ui.page.locator("#chart .ply").nth(1).click();
    await ui.shows("lesson-lines", "Playedb1a1c3a3a2b3c1");
    await ui.press("Better line");
    assert.match(await ui.tree(), /^1.b2 2.b1\?\? \(\[2.[ac][13]\]/);
    const { moves, players, variations } = await ui.savedHistory("gomoku");
    assert.deepEqual([moves.join("+"), players, variations.length], [MOVES, ["North", "South"], 1]);
    await ui.press("Refutation");
    for (let step = 0; step < 4; step++) await ui.press("One move forward");
    assert.equal(await ui.text("status"), "Black wins with a line");
    await ui.page.reload();
    await ui.shows("accuracy", "South");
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

  it("saves the review that is on the page, with no search, and has it back from the file", async (t) => {
    const ui = await open(t, GAME);
    await ui.review();
    await ui.press("Worst move");
    const lesson = await ui.text("notice");
    await ui.page.route(/best-move|review$/, () => assert.fail("It searched again."));
    const file = await ui.saved("pgn");
    await forget(ui.page);
    await ui.page.goto(new URL("/#game=tak", ui.page.url()).href);
    await ui.openFile("game.pgn", file);
    assert.equal(await ui.tree(), "1.b2 2.b1?? 3.a1 4.c3 5.a3 6.a2 7.b3?? [8.c1]");
    await ui.page.locator("#key-moments button").first().click();
    await ui.idle();
    // A file has scores, and not their proofs.
    const words = (text) => text.replace(/\(.*?\)/g, "").split("Better is")[0];
    assert.equal(words(await ui.text("notice")), words(lesson));
    assert.equal(await ui.saved("pgn"), file);
  });

  it("shows a file's comments and variations, takes more, and saves the whole tree", async (t) => {
    const ui = await open(t, "game=quixo");
    const moves = "{Before} 1. a1 e5 2. c3! {Centre} {clock1:4:32} (2. b2 {Aside} b3 (2... Sb3?!)) 2... c4";
    await ui.openFile("game.ptn", `[Size "5"]\n\n${moves}\n`);
    assert.equal(await ui.tree(), "{Before} 1.a1 e5 2.c3! {Centre} (2.b2 {Aside} 2…b3 (2…Sb3?!)) [2…c4]");
    await ui.press("Dubious move");
    await ui.page.getByLabel("Comment").pressSequentially("Why <b>not</b>, 2.?");
    await ui.click("d3");
    await ui.page.reload();
    const tree = await ui.tree();
    assert.match(tree, /2…c4\?! \{Why <b>not<\/b>, 2\.\?\} \(\[3\.d3\]\)$/);

    const [file, link] = [await ui.saved("PTN"), await ui.saved("Link")];
    assert.match(file, /clock1:4:32/);
    await forget(ui.page);
    await ui.page.goto(link);
    assert.equal(await ui.tree(), tree);
    await ui.paste(file);
    await ui.press("3.d3");
    assert.equal(await ui.tree(), tree);
  });

  it("offers first a format that holds the game, and says what another leaves out", async (t) => {
    const ui = await open(t, `game=gomoku&size=9&${PEOPLE}&moves=e5+e6+f5&comment=1+Usual`);
    await ui.review();
    await ui.press("Save");
    await ui.shows("saved", /^\(;.*Usual.*bestmove/s);
    await ui.saved("psq");
    assert.equal(await ui.text("left-out"), "This format leaves out the comments and the review.");
  });

  it("says which format can hold a game that another cannot", async (t) => {
    const ui = await open(t, "game=gomoku&win_length=4");
    await ui.press("Save");
    await ui.shows("saved", "win_length=4");
    await ui.press("psq");
    await ui.shows("failure", /psq cannot hold win length 4; use pgn\./i);
  });

  it("names a download by its players and time, or by the game's name", { skip: IS_FIREFOX }, async (t) => {
    const ui = await open(t, `game=tak&${PEOPLE}&moves=a1&name=North/..&name=Süd`);
    async function download() {
      const text = await ui.saved("PTN");
      const [file] = await Promise.all([ui.page.waitForEvent("download"), ui.press("Download")]);
      assert.equal(await readFile(await file.path(), "utf8"), text);
      await ui.press("Close");
      return file.suggestedFilename();
    }
    assert.match(await download(), /^tak-North-Süd-\d{4}-\d\d-\d\d-\d{6}\.ptn$/);
    await ui.press("My games");
    await ui.page.getByLabel("The game’s name").fill("Club night: round 2");
    await ui.press("Close");
    assert.equal(await download(), "Club-night-round-2.ptn");
  });

  it("stops a review when asked, and sets one aside for another game", async (t) => {
    const ui = await open(t, `${GAME}&view=study`);
    await ui.page.route("**/review", () => {}, { times: 2 });
    /** Does something while a review waits for its reply, and waits for the page to give that request up. */
    async function interrupt(name) {
      await Promise.all([ui.page.waitForRequest("**/review"), ui.press("Review")]);
      await Promise.all([ui.page.waitForEvent("requestfailed"), ui.press(name)]);
    }
    await interrupt("Stop the review");
    assert.equal(await ui.count("#review-card"), 0);
    await interrupt("Quixo");
    await ui.press("Play");
    await ui.click("a1", "a5");
    await ui.moves(2);
    await ui.press("Gomoku");
    await ui.press("Study");
    await ui.shows("accuracy", "North");
  });
}
