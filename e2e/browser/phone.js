// Small screens, and touch.

import assert from "node:assert/strict";
import { it } from "node:test";
import { IS_FIREFOX, PEOPLE, PHONE } from "./driver.js";

const SCREENS = [PHONE.viewport, { width: 320, height: 640 }, { width: 667, height: 340 }];

/** The parts that are not wholly on the screen. */
const outOfSight = (page, ...ids) =>
  page.evaluate(
    (all) =>
      all.filter((id) => {
        const { top, left, bottom, right } = document.getElementById(id).getBoundingClientRect();
        return top < 0 || left < 0 || bottom > innerHeight || right > innerWidth;
      }),
    ids,
  );

export function phoneTests(open) {
  it("shows the board, the steps and the notice together, either way up", async (t) => {
    const ui = await open(t, `game=tak&size=3&${PEOPLE}&moves=c3+a1+a2+c1+a3`, PHONE);
    await ui.review();
    await ui.press("Previous fault");
    await ui.shows("notice", "Better is");
    for (const view of ["Study", "Play"]) {
      for (const game of ["Tak", "Gomoku", "Jungle", "Quixo", "Tron"]) {
        await ui.press(view);
        await ui.press(game);
        for (const screen of SCREENS) {
          await ui.page.setViewportSize(screen);
          assert.deepEqual(await outOfSight(ui.page, "board", "tray", "steps", "notice"), [], `${view} ${game}`);
        }
      }
    }
  });

  it("fits every view and dialog into 320 pixels, in each language", async (t) => {
    const ui = await open(t, `game=tak&size=3&${PEOPLE}&moves=c3+a1+a2+c1+a3`, {
      ...PHONE,
      viewport: { width: 320, height: 568 },
    });
    const overflowing = () =>
      ui.page.evaluate(() =>
        [...document.querySelectorAll("html, dialog[open], button, .card")]
          .filter((part) => part.scrollWidth > part.clientWidth + 1 || part.clientWidth > 320)
          .map((part) => part.id || part.textContent.slice(0, 40)),
      );
    async function check(selector, language) {
      await ui.page.locator(selector).click();
      await ui.idle();
      assert.deepEqual(await overflowing(), [], `${language} ${selector}`);
    }
    await ui.review();
    for (const language of ["en", "eo", "es", "fr", "ja", "zh"]) {
      await ui.page.locator(".more").click();
      await ui.page.locator("#dialog select").selectOption(language);
      await check("#close", language);
      for (const view of [4, 2, 3, 1]) await check(`#views :nth-child(${view})`, language);
      for (const dialog of [1, 3, 5]) {
        await check(`.tools :nth-child(${dialog})`, language);
        await ui.page.keyboard.press("Escape");
      }
    }
  });

  it("previews a stone on a crossing that is smaller than a finger", { skip: IS_FIREFOX }, async (t) => {
    const ui = await open(t, `game=gomoku&${PEOPLE}`, PHONE);
    const tap = async (cell) => {
      await ui.page.locator(`[data-cell=${cell}]`).tap();
      await ui.idle();
    };
    await tap("h7");
    await tap("h8");
    assert.deepEqual([await ui.pieces(), await ui.count(".aimed.p1")], [{}, 1]);
    await ui.press("Place at h8");
    await tap("a1");
    await tap("a1");
    assert.deepEqual([await ui.moves(2), await ui.count(".aimed")], [["h8", "a1"], 0]);
  });

  it("brings the refusal of a typed move into sight", async (t) => {
    const ui = await open(t, `game=gomoku&${PEOPLE}&moves=h8`, PHONE);
    await ui.idle();
    await ui.page.getByLabel("Type a move").evaluate((field) => field.scrollIntoView());
    await ui.type("h8");
    await ui.shows("notice", "h8 is already taken.");
    assert.deepEqual(await outOfSight(ui.page, "notice"), []);
  });

  it("takes taps and swipes", { skip: IS_FIREFOX }, async (t) => {
    const ui = await open(t, `game=jungle&${PEOPLE}`, PHONE);
    for (const cell of ["a3", "a4"]) await ui.page.locator(`[data-cell=${cell}]`).tap();
    assert.deepEqual(await ui.moves(1), ["a3a4"]);
    await ui.press("Tron");
    const { x, y } = await ui.page.locator("#board").boundingBox();
    const device = await ui.page.context().newCDPSession(ui.page);
    const touch = (type, ...touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x: x + 100, y: y + 50 });
    await touch("touchMove", { x: x + 105, y: y + 150 });
    await touch("touchEnd");
    assert.equal((await ui.moves(2))[0], "DOWN");
  });
}
