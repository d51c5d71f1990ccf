// Playing each game, by mouse, keyboard and touch.

import assert from "node:assert/strict";
import { it } from "node:test";
import { PEOPLE } from "./driver.js";

const takAt = (position) => `game=tak&${PEOPLE}&position=${encodeURIComponent(position)}`;

export function gameTests(open) {
  const firstMoves = [
    ["Tak", "a1", (ui) => ui.click("a1")],
    ["Gomoku", "h8", (ui) => ui.click("h8")],
    ["Tron", "UP", (ui) => ui.page.keyboard.press("ArrowUp")],
    ["Jungle", "g3g4", (ui) => ui.click("g3", "g4")],
    ["Quixo", "a1a5", (ui) => ui.click("a1", "a5")],
  ];
  for (const [game, move, make] of firstMoves) {
    it(`plays a move of ${game}, and the engine replies`, async (t) => {
      const ui = await open(t, "");
      await ui.press(game);
      const before = await ui.pieces();
      await make(ui);
      assert.equal((await ui.moves(2))[0], move);
      assert.notDeepEqual(await ui.pieces(), before);
      await ui.shows("status", "to move");
    });
  }

  it("spreads a Tak stack over two cells", async (t) => {
    const ui = await open(t, takAt("x5/x5/x5/x5/2121,x4 1 9"));
    await ui.click("a1");
    await ui.press("3");
    assert.equal(await ui.count(".target"), 2);
    await ui.click("b1", "b1");
    assert.deepEqual(await ui.pieces(), { a1: "2", b1: "121" });
    assert.equal(await ui.count(".held"), 1);
    await ui.click("c1");
    assert.deepEqual(await ui.moves(1), ["3a1>21"]);
    assert.deepEqual(await ui.pieces(), { a1: "2", b1: "12", c1: "1" });
  });

  it("places Tak walls and capstones, and flattens a wall only with a capstone", async (t) => {
    const ui = await open(t, takAt("x5/x5/x5/x5/1,x3,2 1 2"));
    await ui.press("Capstone");
    await ui.click("b2");
    await ui.press("Wall");
    await ui.click("b1", "a1", "b1");
    assert.equal(await ui.count("#notice .refusal"), 1);
    await ui.press("Cancel");
    await ui.click("b2", "b1");
    assert.deepEqual(await ui.moves(3), ["Cb2", "Sb1", "b2-"]);
    assert.equal((await ui.pieces()).b1, "21C");
  });

  it("finishes a game, and marks the last move and the line", async (t) => {
    const ui = await open(t, `game=gomoku&size=3&${PEOPLE}`);
    await ui.click("a1", "a2", "b1", "b2", "c1");
    assert.equal(await ui.text("status"), "Black wins with a line");
    assert.deepEqual([await ui.count(".last"), await ui.count(".winning")], [1, 3]);
  });

  it("lets two engines play to the end", async (t) => {
    const ui = await open(t, "game=tron&width=4&height=3&seats=1+1");
    await ui.shows("status", "wins as the last one riding");
    assert.equal(await ui.count("[data-at] .head"), 1);
  });

  it("marks a renju foul, and gives the reason against it", async (t) => {
    const ui = await open(t, `game=gomoku&variant=renju&${PEOPLE}&moves=h8+a1+i8+c2+j9+k5+j10+g9`);
    await ui.click("j8");
    assert.deepEqual(await ui.page.locator(".foul").allTextContents(), ["3·3"]);
    assert.equal(await ui.text("notice"), "j8 is a foul for black: a double three.");
    assert.equal((await ui.pieces()).j8, undefined);
  });

  it("says what to do at each step of swap2, with the colour of the stone to place", async (t) => {
    const ui = await open(t, `game=gomoku&opening=swap2&${PEOPLE}`);
    async function place(cell, told, colour) {
      await ui.shows("notice", `Place opening stone ${told}, which is ${colour}.`);
      assert.equal(await ui.count(`#status .${colour === "black" ? "p1" : "p2"}`), 1);
      await ui.click(cell);
    }
    await place("h8", "1 of 3", "black");
    await place("i9", "2 of 3", "white");
    await place("j13", "3 of 3", "black");
    await ui.shows("notice", "Take a colour, or place two more stones");
    assert.deepEqual([await ui.text("status"), await ui.count("#status .swatch")], ["Player 2 to move", 0]);
    await ui.press("Place two more");
    await place("c3", "4 of 5", "white");
    await place("m4", "5 of 5", "black");
    await ui.shows("status", "Player 1");
    await ui.press("Take white");
    await ui.shows("status", "White");
    await ui.click("g9");
    assert.equal(await ui.tree(), "1.h8 2.i9 3.j13 place_two 4.c3 5.m4 white [6.g9]");
    assert.deepEqual(await ui.pieces(), { h8: "x", i9: "o", j13: "x", c3: "o", m4: "x", g9: "o" });
  });

  it("announces the engine's choice in swap2", async (t) => {
    // Two black stones side by side, and white's in a corner.
    const ui = await open(t, "game=gomoku&opening=swap2&seats=human+10&moves=h8+a1");
    await ui.click("h9");
    await ui.shows("notice", "The engine took black. You play white.");
    assert.equal(await ui.text("status"), "White to move");
  });

  it("turns the board, with its labels and keys, and seats Jungle's second player at the bottom", async (t) => {
    const ui = await open(t, `game=tak&${PEOPLE}&moves=a1`);
    const isLow = async (cell) => {
      await ui.idle();
      const boxes = [`[data-cell=${cell}]`, "#board"].map((selector) => ui.page.locator(selector).boundingBox());
      const [place, board] = await Promise.all(boxes);
      return place.y > board.y + board.height / 2;
    };
    assert.equal(await isLow("a1"), true);
    await ui.press("Turn the board");
    await ui.page.reload();
    assert.equal(await isLow("a1"), false);
    await ui.page.locator("#board").focus();
    for (const key of ["Tab", "Shift+Tab", "ArrowUp", "ArrowLeft", "Enter"]) await ui.page.keyboard.press(key);
    assert.deepEqual(await ui.moves(2), ["a1", "d2"]);
    await ui.page.goto(ui.page.url().replace(/#.*/, "#game=jungle&seats=1+human"));
    await ui.shows("rules", "Jungle");
    assert.equal(await isLow("a9"), true);
  });

  it("does not pass one Tak player's choice of a wall to the other", async (t) => {
    const ui = await open(t, `game=tak&${PEOPLE}&moves=a1+e5`);
    await ui.press("Wall");
    await ui.click("e5", "e4", "c3");
    assert.deepEqual(await ui.moves(4), ["a1", "e5", "e5-", "c3"]);
  });

  it("tells a capstone what is in its way", async (t) => {
    const ui = await open(t, takAt("x5/x5/x5/x5/1C,2C,x2,2 1 5"));
    await ui.click("a1", "b1");
    assert.match(await ui.text("notice"), /^The capstone on b1 blocks the way\. Nothing can move onto a capstone/);
    await ui.press("Cancel");
    await ui.press("Wall");
    await ui.click("e1");
    assert.match(await ui.text("notice"), /e1 is already taken/);
  });

  it("shows where a Jungle animal may go, and why not elsewhere", async (t) => {
    const ui = await open(t, `game=jungle&${PEOPLE}`);
    await ui.click("c3");
    assert.equal(await ui.count(".target"), 3);
    await ui.click("c4");
    assert.match(await ui.text("notice"), /water|swim/);
    await ui.click("g3");
    assert.equal(await ui.count("#notice .refusal"), 0);
  });

  it("undoes the engine's reply along with the move", async (t) => {
    const ui = await open(t, "game=gomoku&seats=human+1&moves=h8+a1");
    await ui.click("o1");
    await ui.moves(4);
    await ui.press("Undo");
    assert.deepEqual(await ui.pieces(), { h8: "x", a1: "o" });
    // The game goes on with the new move, and what was taken back stays beside it.
    await ui.click("o15");
    await ui.shows("status", "Black to move");
    assert.match(await ui.tree(), /^1.h8 2.a1 3.o15 \(3.o1 4.\w+\) \[4.\w+\]$/);
  });

  it("slides every Quixo cube of a row, blank or not", async (t) => {
    const ui = await open(t, `game=quixo&${PEOPLE}`, { reducedMotion: "no-preference" });
    await ui.page.evaluate(() => {
      const { animate } = Element.prototype;
      window.slides = {};
      Element.prototype.animate = function (frames, timing) {
        window.slides[this.parentNode.dataset.at] = frames.translate[0];
        return animate.call(this, frames, timing);
      };
    });
    await ui.click("c1", "a1");
    const slides = await ui.page.evaluate(() => window.slides);
    assert.deepEqual(slides, { a1: "200px 0px", b1: "-100px 0px", c1: "-100px 0px" });
  });

  it("plays by keyboard alone", async (t) => {
    const ui = await open(t, `game=quixo&size=3&${PEOPLE}`);
    await ui.idle();
    await ui.page.locator("#board").focus();
    await ui.page.keyboard.press("Enter");
    await ui.shows("notice", "b2 is not on the edge");
    for (const key of ["ArrowLeft", "Enter", "ArrowRight", "ArrowRight", "Space"]) await ui.page.keyboard.press(key);
    assert.deepEqual(await ui.moves(1), ["a2c2"]);
  });

  it("keeps a Tak wall that is chosen while the engine thinks", async (t) => {
    const ui = await open(t, "game=tak&seats=human+1&moves=a1+e5");
    await ui.slowDown();
    await ui.click("c3");
    await ui.shows("status", "thinking");
    await ui.press("Wall");
    await ui.moves(4);
    const pieces = await ui.pieces();
    const cell = ["a5", "e1"].find((name) => !pieces[name]);
    await ui.click(cell);
    assert.equal((await ui.pieces())[cell], "1S");
    assert.equal(await ui.text("tray"), "PlaceFlatWallCapstone");
    assert.equal(await ui.page.locator("#tray [aria-pressed=true]").textContent(), "Flat");
  });

  it("counts komi in a win on flats", async (t) => {
    const ui = await open(t, `${takAt("1,2,1/2,1,2/1,2,x 1 5")}&komi=2`);
    await ui.click("c1");
    assert.equal(await ui.text("status"), "Black wins on flats, 6–5 with komi");
    await ui.shows("seats", "4 flats + 2 komi");
  });

  it("counts the lines where it takes several", async (t) => {
    const ui = await open(t, `game=gomoku&win_length=3&lines_to_win=2&${PEOPLE}&moves=a1+h8+c1+h9+e1+h10`);
    await ui.shows("seats", /0 of 2 lines.*1 of 2 lines/s);
  });

  it("plays level 0, and takes a resignation only when it is confirmed", async (t) => {
    const ui = await open(t, "game=quixo");
    await ui.showRequests();
    await ui.page.getByLabel("Circle", { exact: true }).selectOption("0");
    await ui.click("a1", "a5");
    await ui.moves(2);
    await ui.shows("command", '"level":0');
    await ui.press("Resign");
    await ui.press("Close");
    await ui.shows("status", "to move");
    await ui.press("Resign");
    await ui.press("Cross resigns");
    await ui.page.reload();
    await ui.shows("status", "Circle wins by resignation");
    assert.match(await ui.saved("pgn"), /Result "0-1".*resignation.*bestmove level 0/s);
  });

  it("lets a lost engine resign", async (t) => {
    const ui = await open(t, "game=gomoku&seats=human+1&moves=h8+a1+h9+a3+h10+a5+h11");
    await ui.shows("notice", "White offers to resign.");
    await ui.press("Accept");
    assert.equal(await ui.text("status"), "Black wins by resignation");
  });
}
