// The daily puzzle, the stream, and the wins that were missed.

import assert from "node:assert/strict";
import { it } from "node:test";
import { PEOPLE } from "./driver.js";

/** Does something that fetches a puzzle, and returns the request with the reply. */
async function fetched(ui, action) {
  const [response] = await Promise.all([ui.page.waitForResponse("**/puzzle"), action()]);
  await ui.shows("status", "to win in");
  return { request: response.request().postDataJSON(), ...(await response.json()) };
}

/** Plays the solver's moves in Gomoku, as the service gives them, whatever the defence. */
async function solve(ui, { state, plies }) {
  const moves = [];
  for (;;) {
    const limits = { max_plies: plies - moves.length, time_ms: 20_000 };
    const { line } = await ui.ask("forced-win", { ...state.resume, moves, ...limits });
    const before = await ui.pieces();
    await ui.click(line[0]);
    await ui.page.locator(".cell.legal, .winning").first().waitFor();
    const defence = Object.keys(await ui.pieces()).find((cell) => !before[cell] && cell !== line[0]);
    if ((await ui.text("status")) === "Solved") return;
    moves.push(line[0], defence);
  }
}

export function puzzleTests(open) {
  it("sets the day's puzzle, refuses a wrong move, and leaves the user's game alone", async (t) => {
    const ui = await open(t, `game=gomoku&${PEOPLE}&moves=h8`, { reducedMotion: "reduce" });
    await ui.page.clock.setFixedTime(new Date(2027, 0, 31, 12));
    const puzzle = await fetched(ui, () => ui.press("Puzzles"));
    assert.equal(puzzle.request.seed, 20270131);
    const before = await ui.pieces();
    const wrong = ["a1", "o15", "a15"].find((cell) => !before[cell]);
    await ui.click(wrong);
    assert.equal(await ui.text("notice"), `${wrong} does not win in time. Try another move.`);
    assert.deepEqual(await ui.pieces(), before);
    await solve(ui, puzzle);
    await ui.shows("kinds", "Today’s ✓");
    await ui.press("Play");
    assert.deepEqual(await ui.moves(1), ["h8"]);
  });

  it("makes the stream harder after puzzles solved unaided, and easier after help", async (t) => {
    const ui = await open(t, "game=gomoku&variant=renju&view=puzzles");
    await ui.page.evaluate(() => localStorage.setItem("bestmove:seed:gomoku", "0"));
    await ui.shows("status", "to win in");
    const first = await fetched(ui, () => ui.press("At your level"));
    assert.deepEqual([first.difficulty, first.state.rules.variant], [1, "renju"]);
    await solve(ui, first);
    await ui.shows("notice", "Well done");
    await solve(ui, await fetched(ui, () => ui.press("Next puzzle")));
    const third = await fetched(ui, () => ui.press("Next puzzle"));
    assert.equal(third.difficulty, 2);
    await ui.addressHas(new RegExp(third.id));
    assert.equal((await fetched(ui, () => ui.page.reload())).id, third.id);
    for (const button of ["Hint", "More", "More"]) await ui.press(button);
    await ui.shows("notice", third.line[0]);
    await ui.press("Show the solution");
    await ui.page.locator(".winning").first().waitFor();
    assert.equal((await fetched(ui, () => ui.press("Next puzzle"))).difficulty, 1);
  });

  it("sets the wins that a review found missed, and takes any move that wins as soon", async (t) => {
    const ui = await open(t, "game=gomoku&seats=human+1&moves=h8+a1+h9+a3+h10+a5+o1+h11&view=puzzles&puzzle=missed");
    await ui.shows("empty", "No review of your Gomoku games has found a missed win.");
    await ui.review();
    await ui.page.getByRole("button", { name: /^Find the missed win/ }).click();
    await ui.shows("status", "to win in");
    // Either end makes an open four, and the review names only one.
    for (const four of ["h7", "h11"]) {
      await ui.shows("notice", "You played o1 here");
      await ui.click(four);
      await ui.shows("status", "Black to win in 1 move");
      await ui.page.reload();
    }
  });
}
