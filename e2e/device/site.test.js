// The static site, which needs the network only once.

import assert from "node:assert/strict";
import { it } from "node:test";
import { launchBrowser, Playground } from "../browser/driver.js";
import { host } from "./host.js";

it("the site can be installed, and plays and reviews with the network cut", async (t) => {
  const [site, browser] = await Promise.all([host("target/site"), launchBrowser()]);
  t.after(() => Promise.all([site.stop(), browser.close()]));
  const context = await browser.newContext({ locale: "en", reducedMotion: "reduce" });
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));

  const visit = await context.newPage();
  await visit.goto(site.url);
  await visit.evaluate(() => navigator.serviceWorker.ready);
  const { installabilityErrors } = await (await context.newCDPSession(visit)).send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  await visit.close();
  site.stop();
  await context.setOffline(true);

  const ui = new Playground(await context.newPage());
  await ui.page.goto(`${site.url}#game=gomoku&seats=human+5`);
  // A person who plays far apart loses.
  for (const cell of ["a1", "o1", "a15", "o15", "a8", "o8", "h1", "h15", "d1", "l1", "d15", "l15"]) {
    await ui.shows("status", /to move|wins/);
    if (/wins/.test(await ui.text("status"))) break;
    await ui.click(cell);
  }
  await ui.shows("status", "White wins with a line");
  await ui.review();
  await ui.press("Jungle");
  await ui.click("c3", "c4");
  await ui.shows("notice", "only the rat swims");
  await ui.click("d3");
  await ui.moves(2);
  await ui.paste("nonsense");
  await ui.shows("failure", "That was refused.");
  assert.deepEqual(faults, []);
});
