// Drives the playground as a person would, for the tests beside this file.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, before } from "node:test";
import { chromium } from "playwright-core";
import { startService } from "../client/service.js";

export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };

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
    const page = await browser.newPage({ viewport: { width: 1200, height: 800 }, locale: "en", ...options });
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
    return page;
  }

  before(async () => {
    service = await startService("--threads", "1");
    browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
    // Animation and the bar's searches take most of a small machine, so only tabs of their own have them.
    sharedPage = await newPage({ reducedMotion: "reduce" });
    await sharedPage.addInitScript(() => {
      addEventListener("DOMContentLoaded", () => document.getElementById("evaluate")?.removeAttribute("checked"));
    });
  });
  after(() => Promise.all([browser?.close(), service?.stop()]));

  return async (test, fragment, { url = service.url, ...options } = {}) => {
    // A new tab costs more than most tests, so those that need nothing special share one.
    const isShared = Object.keys(options).length === 0;
    const page = isShared ? sharedPage : await newPage(options);
    test.after(async () => {
      await page.unrouteAll({ behavior: "ignoreErrors" });
      await (isShared ? page.goto("about:blank") : page.close());
      assert.deepEqual(faults.splice(0), []);
    });
    await page.goto(`${url}/#${fragment}`);
    return new Playground(page);
  };
}

class Playground {
  constructor(page) {
    this.page = page;
  }

  /** Waits until the page is drawn and has its answer to the last thing done. */
  idle() {
    return this.page.locator("#table[aria-busy=false]").waitFor();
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

  async paste(text) {
    await this.unfold("load-card");
    await this.page.locator("#pasted").fill(text);
    await this.press("Load");
  }

  async openFile(name, buffer) {
    await this.unfold("load-card");
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press("Open a file…")]);
    await chooser.setFiles({ name, buffer, mimeType: "text/plain" });
  }

  async unfold(card) {
    await this.idle();
    for (const summary of await this.page.locator(`#${card}:not([open]) summary`).all()) await summary.click();
  }

  /** Waits for an element to show some text. */
  shows(id, hasText) {
    return this.page.locator(`#${id}`, { hasText }).waitFor();
  }

  /** Waits for the list to hold so many moves, and returns them. */
  async moves(count) {
    await this.idle();
    await this.page.waitForFunction((wanted) => document.querySelectorAll("#moves li").length === wanted, count);
    return this.page.locator("#moves span").allTextContents();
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
