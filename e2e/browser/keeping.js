// Games that are kept on the device.

import assert from "node:assert/strict";
import { it } from "node:test";
import { PEOPLE } from "./driver.js";

/** A browser of its own, as these tests open and close tabs. */
const OWN = { reducedMotion: "reduce" };

const listed = (ui) => ui.page.locator("#library small").allTextContents();

export function keepingTests(open) {
  it("has the game and its review after the tab is closed", async (t) => {
    const first = await open(t, `game=gomoku&size=3&${PEOPLE}`, OWN);
    await first.click("b2", "b1", "a1");
    await first.review();
    const [url, accuracy] = [first.page.url().split("#")[0], await first.text("accuracy")];
    await first.page.close();
    const ui = await first.newTab(url);
    assert.deepEqual(await ui.moves(3), ["b2", "b1??", "a1"]);
    assert.equal(await ui.text("accuracy"), accuracy);
    // Its address leads to the same game, and not to a copy without the review.
    const link = await ui.newTab(await ui.saved("Link"));
    await link.shows("accuracy", "Black");
    await link.press("My games");
    assert.equal((await listed(link)).length, 1);
  });

  it("has the last move after a slow reload, during which the address catches up", async (t) => {
    const ui = await open(t, `game=gomoku&size=3&${PEOPLE}&moves=a1`, OWN);
    await ui.click("a2");
    await ui.addressHas(/a2/);
    await ui.page.route("**/", (route) => setTimeout(() => route.continue(), 1000));
    await ui.page.evaluate(() => {
      const [state, href] = [history.state, location.href];
      history.replaceState(state, "", href.replace("+a2", ""));
      setTimeout(() => history.replaceState(state, "", href), 300);
    });
    await ui.page.reload();
    await ui.click("b1");
    assert.deepEqual(await ui.pieces(), { a1: "x", a2: "o", b1: "x" });
  });

  it("lists the games to reopen, name and delete", async (t) => {
    const ui = await open(t, `game=gomoku&size=3&${PEOPLE}`);
    await ui.click("a1", "a2", "b1", "b2", "c1");
    await ui.press("Play again");
    await ui.click("b2");
    await ui.press("Tak");
    await ui.press("My games");
    assert.match((await listed(ui)).join("\n"), /^.* · 1 move · unfinished\n.* · 5 moves · Black wins$/);
    await ui.page.getByLabel("The game’s name").last().fill("<i>First win");
    await ui.page.getByRole("button", { name: "Reopen" }).last().click();
    await ui.shows("status", "Black wins with a line");
    await ui.page.reload();
    await ui.press("My games");
    assert.equal(await ui.page.getByLabel("The game’s name").last().inputValue(), "<i>First win");
    await ui.page.getByRole("button", { name: "Delete" }).last().click();
    await ui.press("Sure?");
    assert.deepEqual(await ui.pieces(), {});
    await ui.page.reload();
    await ui.press("My games");
    assert.match((await listed(ui)).join("\n"), /^.* · 1 move · unfinished$/);
  });

  it("keeps both games when two tabs go on with one", async (t) => {
    const left = await open(t, `game=gomoku&${PEOPLE}&moves=h8`, OWN);
    await left.idle();
    const right = await left.newTab();
    await right.click("a1");
    await left.page.waitForFunction(() => JSON.stringify(localStorage).includes("a1"));
    // Only looking changes nothing.
    await left.press("One move back");
    await left.press("Back to the game");
    await left.click("o15");
    await left.shows("notice", "Another tab has changed this game");
    await right.click("a2");
    await Promise.all([left.page.reload(), right.page.reload()]);
    assert.deepEqual(
      [await left.moves(2), await right.moves(3)],
      [
        ["h8", "o15"],
        ["h8", "a1", "a2"],
      ],
    );
    await left.press("My games");
    assert.equal((await listed(left)).length, 2);
  });

  it("reports storage that is full, loses no move to a reload, and stores again once there is room", async (t) => {
    const ui = await open(t, `game=gomoku&${PEOPLE}&moves=h8`);
    await ui.idle();
    await ui.page.evaluate(() => {
      for (let size = 1 << 23, filler = ""; size >= 1; size /= 2) {
        try {
          localStorage.filler = filler + "x".repeat(size);
          filler = localStorage.filler;
        } catch {}
      }
    });
    await ui.click("a1");
    await ui.shows("storage", "storage is full");
    await ui.page.reload();
    assert.deepEqual(await ui.moves(2), ["h8", "a1"]);
    await ui.page.evaluate(() => localStorage.removeItem("filler"));
    await ui.click("a2");
    assert.equal(await ui.count("#storage"), 0);
    await ui.page.goto(ui.page.url().split("#")[0]);
    await ui.moves(3);
  });

  it("reports storage that is refused, and plays on", async (t) => {
    const ui = await open(t, `game=gomoku&${PEOPLE}`, OWN);
    await ui.page.addInitScript(() => {
      const get = () => {
        throw new DOMException("Access is denied.", "SecurityError");
      };
      for (const area of ["localStorage", "sessionStorage"]) Object.defineProperty(window, area, { get });
    });
    await ui.page.reload();
    await ui.click("h8");
    await ui.shows("storage", "refuses to store games");
    await ui.press("Tak");
    await ui.press("Gomoku");
    assert.deepEqual(await ui.moves(1), ["h8"]);
  });

  it("opens a game as version 1 stored it", async (t) => {
    const ui = await open(t, "game=quixo");
    const score = { expected: 0.4, proven: null, plies: null };
    const best = { move: "h8", score: { ...score, expected: 0.9 }, line: ["h8"] };
    const tally = { player: 1, accuracy: 0.1, rating: 600, inaccuracies: 0, mistakes: 0, blunders: 1 };
    const review = {
      moves: [{ ply: 1, player: 1, move: "a1", verdict: "blunder", score, line: [], best }],
      players: [tally],
      key_moments: [1],
    };
    const link = {
      ...{ game: "gomoku", rules: { variant: "renju" }, seats: ["human", "adaptive"], names: [], tags: {} },
      ...{ moves: ["a1", "b2"], lines: [{ from: 1, moves: ["c3"] }], movers: [0, 1, 2, 2], at: 3, view: "study" },
      ...{ results: [{ at: 2, winner: 2, reason: "resignation" }], notes: [{ at: 3, mark: "!", comments: ["Also"] }] },
      ...{ isTurned: false, rating: 950, isCounted: true, reviews: [review] },
    };
    const entry = { version: 1, revision: "1-2", changedAt: 1_800_000_000_000, title: "Old", winner: 2, link };
    await ui.page.evaluate((text) => localStorage.setItem("bestmove:game:3-4", text), JSON.stringify(entry));
    await ui.press("My games");
    await ui.press("Reopen");
    assert.equal(await ui.tree(), "1.a1?? 2.b2 ([2.c3!] {Also}) White wins by resignation");
    await ui.shows("game-card", /adaptive \(950\).*Renju/s);
    await ui.shows("accuracy", "600");
  });
}
