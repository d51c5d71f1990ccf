// The static site, which needs the network only once.

import assert from "node:assert/strict";
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, it } from "node:test";
import { copyFiles, writeServiceWorker } from "../../bindings/site/build.js";
import { launchBrowser, Playground } from "../browser/driver.js";
import { host } from "./host.js";

const SITE = "target/site";
const STORED = "Stored on this device";
let browser;

before(async () => {
  browser = await launchBrowser();
});
after(() => browser.close());

/** A browser that has never been to the site. An uncaught error fails the test. */
async function visitor(t, locate) {
  const site = await host(SITE, locate);
  const context = await browser.newContext({ locale: "en", reducedMotion: "reduce" });
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
  t.after(async () => {
    await Promise.all([site.stop(), context.close()]);
    assert.deepEqual(faults, []);
  });
  const ui = new Playground(await context.newPage());
  const cutNetwork = () => Promise.all([site.stop(), context.setOffline(true)]);
  return { ui, site, cutNetwork };
}

it("shows that the engine is loading, can be installed, and does everything with the network cut", async (t) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const locate = async (path) => (path.endsWith(".wasm") ? held : Promise.resolve()).then(() => join(SITE, path));
  const { ui: visit, site, cutNetwork } = await visitor(t, locate);
  await visit.page.goto(site.url, { waitUntil: "commit" });
  await visit.shows("loading", "Loading…");
  await visit.shows("offline", "Storing the site");
  release();
  await visit.shows("offline", STORED);
  const devtools = await visit.page.context().newCDPSession(visit.page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  const widths = await visit.page.evaluate(async () => {
    const { icons } = await (await fetch("manifest.json")).json();
    return Promise.all(icons.map(async ({ src }) => (await createImageBitmap(await (await fetch(src)).blob())).width));
  });
  assert.deepEqual(widths, [192, 512, 512]);
  await visit.page.close();
  await cutNetwork();

  const ui = await visit.newTab(`${site.url}?from=home#game=gomoku&seats=human+5`);
  // A person who plays far apart loses.
  for (const cell of ["a1", "o1", "a15", "o15", "a8", "o8", "h1", "h15", "d1", "l1", "d15", "l15"]) {
    await ui.shows("status", /to move|wins/);
    if (/wins/.test(await ui.text("status"))) break;
    await ui.click(cell);
  }
  await ui.shows("status", "White wins with a line");
  await ui.review();
  await ui.press("One move back");
  await ui.press("For White");
  await ui.shows("forced-win", "Yes: White wins within 1 move.");
  await ui.press("Puzzles");
  await ui.shows("status", "to win in");
  await ui.press("Play");
  await ui.press("Jungle");
  await ui.paste("nonsense");
  await ui.shows("failure", "That was refused.");
  await ui.press("Close");
  await ui.press("Settings");
  await ui.page.getByLabel("Language").selectOption("es");
  await ui.press("Cerrar");
  await ui.click("c3", "c4");
  await ui.shows("notice", "solo la rata");
  await ui.click("d3");
  await ui.moves(2);
  await ui.shows("offline", "sin conexión");
});

it("says that a file did not come, and then fetches only what it lacks", async (t) => {
  let isMissing = true;
  const locate = (path) => join(SITE, isMissing && path.endsWith("tak8.weights") ? "missing" : path);
  const { ui, site } = await visitor(t, locate);
  await ui.page.goto(site.url);
  await ui.shows("offline", "Not yet stored");
  isMissing = false;
  await ui.shows("offline", STORED);
  const times = (name) => site.served.filter((file) => file.endsWith(name)).length;
  assert.deepEqual([times("tak8.weights"), times("tak3.weights"), times("gomoku.weights")], [1, 1, 1]);
});

it("updates from one build to the next, and takes no file from a half-done upload", async (t) => {
  const next = mkdtempSync(join(tmpdir(), "bestmove-site-"));
  t.after(() => rmSync(next, { recursive: true }));
  copyFiles(next);
  const words = join(next, "web/locales/en.ftl");
  writeFileSync(words, readFileSync(words, "utf8").replace("moves = Moves", "moves = New moves"));
  appendFileSync(join(next, "index.html"), "<!-- The next build -->");
  await writeServiceWorker(next);

  let uploaded = () => false;
  const { ui, site, cutNetwork } = await visitor(t, (path) => join(uploaded(path) ? next : SITE, path));
  await ui.page.goto(`${site.url}#game=gomoku&seats=human+human`);
  await ui.shows("offline", STORED);
  await ui.click("h8");

  uploaded = (path) => !path.endsWith(".ftl");
  await ui.page.reload();
  const isRefused = () => site.served.filter((file) => file === join(SITE, "web/locales/en.ftl")).length > 3;
  while (!isRefused()) await ui.page.waitForTimeout(200);
  assert.equal(await ui.count("#update button"), 0);

  uploaded = () => true;
  await ui.shows("update", "A new version is ready.");
  await ui.shows("moves-card", /^\s*Moves/);
  await ui.hurry("Update");
  await ui.shows("moves-card", "New moves");
  await cutNetwork();
  await ui.page.reload();
  await ui.shows("moves-card", "New moves");
  assert.deepEqual(await ui.moves(1), ["h8"]);
  assert.match(await ui.page.evaluate(() => document.lastChild.data ?? document.body.innerHTML), /The next build/);
});

it("takes a build that is waiting at the next reload", async (t) => {
  const next = mkdtempSync(join(tmpdir(), "bestmove-site-"));
  t.after(() => rmSync(next, { recursive: true }));
  copyFiles(next);
  appendFileSync(join(next, "web/main.js"), 'document.title = "The next build";');
  await writeServiceWorker(next);

  let folder = SITE;
  const { ui, site } = await visitor(t, (path) => join(folder, path));
  await ui.page.goto(site.url);
  await ui.shows("offline", STORED);
  folder = next;
  await ui.page.reload();
  await ui.shows("update", "A new version is ready.");
  await ui.page.reload();
  await ui.page.waitForFunction(() => document.title === "The next build");
});
