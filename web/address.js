// Keeps the browser's history in step with the page.
//
// Browsers refuse to rewrite the address many times a second, so it may lag. The library does not, so each entry also
// names its game there, and a reload reads that first.

import { fromFragment } from "./link.js";
import { read, write } from "./storage.js";

/** @typedef {{ id: string, isStored: boolean }} EntryState */

const REWRITE_INTERVAL_MS = 400;

export class Address {
  /** What is yet to be written. @type {{ state: EntryState, fragment: string } | null} */
  #due = null;
  #writtenAt = -Infinity;
  #timer = 0;

  constructor() {
    // Chromium drops the entry's state if the address is rewritten while a reload is under way.
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    if (arrival?.type === "reload" && !history.state) history.replaceState(read("entry", "sessionStorage"), "");
    addEventListener("pagehide", () => write("entry", history.state, "sessionStorage"));
  }

  /** @returns {Partial<EntryState>} */
  get state() {
    return history.state ?? {};
  }

  /** Null for the page's bare address. */
  get link() {
    return location.hash ? fromFragment(location.hash) : null;
  }

  /** Begins a new entry. Back then returns to what there was before. @param {EntryState} state @param {string} fragment */
  push(state, fragment) {
    this.#rewrite();
    history.pushState(state, "", fragment);
  }

  /** @param {EntryState} state @param {string} fragment */
  replace(state, fragment) {
    this.cancel();
    const isSameGame = state.id === this.state.id && state.isStored === this.state.isStored;
    if (isSameGame && fragment === location.hash) return;
    this.#due = { state, fragment };
    const wait = isSameGame ? this.#writtenAt + REWRITE_INTERVAL_MS - performance.now() : 0;
    if (wait > 0) this.#timer = window.setTimeout(() => this.#rewrite(), wait);
    else this.#rewrite();
  }

  /** Drops what is yet to be written, as the browser has gone to another entry. */
  cancel() {
    clearTimeout(this.#timer);
    this.#due = null;
  }

  #rewrite() {
    if (!this.#due) return;
    history.replaceState(this.#due.state, "", this.#due.fragment);
    this.#writtenAt = performance.now();
    this.cancel();
  }
}
