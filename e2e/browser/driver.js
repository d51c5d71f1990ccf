// Drives the playground as a person would, for the tests beside this file.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, before } from "node:test";
import { chromium, firefox } from "playwright-core";
import { startService } from "../client/service.js";

export const IS_FIREFOX = Boolean(process.env.FIREFOX);
export const PHONE = { viewport: { width: 375, height: 667 }, ...(!IS_FIREFOX && { hasTouch: true, isMobile: true }) };
export const PEOPLE = "seats=human+human";
const LATENCY_MS = 250;

export function launchBrowser() {
  if (IS_FIREFOX) return firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX });
  return chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
}

function findChromium() {
  const candidates = process.env.PATH.split(delimiter).flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? candidates.find(existsSync);
  assert.ok(found, "Chromium is not on PATH. Install it, or name it in CHROMIUM.");
  return found;
}

/** Starts a service and a browser for a suite. Returns a function that opens the page in a test. */
export function usePlayground() {
  let service;
  let browser;
  let sharedPage;
  /** Uncaught errors, and breaches of the Content-Security-Policy. Any one fails the test. */
  const faults = [];

  async function newPage(options) {
    // Playwright cannot set these in a stock Firefox.
    const media = IS_FIREFOX && { colorScheme: null, reducedMotion: null, forcedColors: null, contrast: null };
    const viewport = { width: 1200, height: 800 };
    const context = await browser.newContext({ viewport, locale: "en", ...options, ...media });
    context.on("weberror", (fault) => faults.push(fault.error().message));
    context.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
    // The bar's searches take most of a small machine, so only the tests of the bar have them.
    await context.addInitScript(() => {
      if (location.host) localStorage["bestmove:shows"] ??= "[]";
    });
    context.setDefaultTimeout(Number(process.env.TIMEOUT_MS ?? 30_000));
    return context.newPage();
  }

  before(async () => {
    service = await startService("--threads", "1");
    browser = await launchBrowser();
    sharedPage = await newPage({ reducedMotion: "reduce" });
  });
  after(() => Promise.all([browser?.close(), service?.stop()]));

  return async (test, fragment, { url = service.url, ...options } = {}) => {
    // A new tab costs more than most tests, so those that need nothing special share one.
    const isShared = Object.keys(options).length === 0;
    const page = isShared ? sharedPage : await newPage(options);
    test.after(async () => {
      if (!page.isClosed()) await page.unrouteAll({ behavior: "ignoreErrors" });
      await (isShared ? forget(page) : page.context().close());
      assert.deepEqual(faults.splice(0), []);
    });
    await page.goto(`${url}/#${fragment}`);
    return new Playground(page);
  };
}

/** Clears the storage from a page that has no script, which could write to it again. */
export async function forget(page) {
  await page.goto(new URL("web/icon.svg", page.url()).href);
  await page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
}

export class Playground {
  constructor(page) {
    this.page = page;
  }

  /** Waits until the page is drawn and has its answer to the last thing done. */
  idle() {
    return this.page.locator("#main[aria-busy=false]").waitFor();
  }

  async click(...cells) {
    for (const cell of cells) {
      await this.idle();
      await this.page.locator(`[data-cell=${cell}]`).click();
    }
    await this.idle();
  }

  async press(name) {
    await this.idle();
    await this.page.getByRole("button", { name, exact: true }).click();
    await this.idle();
  }

  /** Presses without waiting for what was done before. */
  async hurry(...names) {
    for (const name of names) await this.page.getByRole("button", { name, exact: true }).dispatchEvent("click");
  }

  /** Delays every request from now on, and counts them in `window.requests`. */
  async slowDown() {
    await this.idle();
    await this.page.evaluate((ms) => {
      const realFetch = window.fetch;
      window.requests = 0;
      window.fetch = async (...request) => {
        window.requests++;
        await new Promise((resolve) => setTimeout(resolve, ms));
        return realFetch(...request);
      };
    }, LATENCY_MS);
  }

  async type(move) {
    await this.page.getByLabel("Type a move").pressSequentially(move);
    await this.page.keyboard.press("Enter");
  }

  async paste(text) {
    await this.press("Open");
    await this.page.getByLabel("Position or game file").fill(text);
    await this.press("Load");
  }

  async openFile(name, content, mimeType = "text/plain") {
    await this.press("Open");
    await this.page.locator("#file").setInputFiles({ name, buffer: Buffer.from(content), mimeType });
    await this.idle();
  }

  /** Opens the Save dialog, and returns its text in a format. */
  async saved(format) {
    if (!(await this.page.getByRole("dialog").isVisible())) await this.press("Save");
    await this.press(format);
    return this.page.locator("#saved[aria-busy=false]").textContent();
  }

  async review() {
    await this.press("Study");
    await this.press("Review");
    await this.shows("accuracy", "Accuracy");
  }

  /** What the service reads in a file that the page has saved. */
  async savedHistory(game, format = "pgn") {
    const record = await this.saved(format);
    await this.press("Close");
    return (await this.ask("state", { game, record, history: true })).history;
  }

  async ask(route, request) {
    const reply = await fetch(new URL(route, this.page.url()), { method: "POST", body: JSON.stringify(request) });
    return reply.json();
  }

  async showRequests() {
    await this.press("Settings");
    await this.page.getByLabel("Show requests").check();
    await this.press("Close");
  }

  /** Another tab of the same browser, at the page's bare address. */
  async newTab(url = this.page.url().split("#")[0]) {
    const page = await this.page.context().newPage();
    await page.goto(url);
    return new Playground(page);
  }

  /** Waits for the address to match, since it may lag. */
  addressHas(pattern) {
    return this.page.waitForFunction((source) => new RegExp(source).test(location.hash), pattern.source);
  }

  /** The study's move list as text, with side lines in parentheses and the current move in brackets. */
  async tree() {
    await this.press("Study");
    return this.page.locator("#moves").evaluate(function write(list) {
      const word = (item) =>
        item.ariaCurrent ? `[${item.textContent}]` : item.matches("q") ? `{${item.textContent}}` : item.textContent;
      return [...list.children].map((item) => (item.matches("div") ? `(${write(item)})` : word(item))).join(" ");
    });
  }

  /** Waits for an element to show some text. */
  shows(id, hasText) {
    return this.page.locator(`#${id}`, { hasText }).waitFor();
  }

  /** Waits for the main line to hold so many moves, and returns them. */
  async moves(count) {
    await this.idle();
    const selector = "#moves > button span";
    await this.page.waitForFunction(([all, n]) => document.querySelectorAll(all).length === n, [selector, count]);
    return this.page.locator(selector).allTextContents();
  }

  /** What is drawn on each cell that has something on it. */
  async pieces() {
    await this.idle();
    const drawn = this.page.locator('[data-at]:not([data-text=""])');
    return Object.fromEntries(await drawn.evaluateAll((all) => all.map(({ dataset }) => [dataset.at, dataset.text])));
  }

  count(selector) {
    return this.page.locator(selector).count();
  }

  text(id) {
    return this.page.locator(`#${id}`).textContent();
  }
}
