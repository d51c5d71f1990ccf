// Has the service worker store the site, says whether it has, and offers a newer build. It goes into the site's `web`.

import { byId } from "./dom.js";
import { t } from "./language.js";
import { html, render } from "./vendor/lit-html.js";

/** A store that failed is tried again after each of these, and then with the usual checks for a new build. */
const RETRY_MS = [2000, 5000, 15_000, 60_000, 300_000];
const CHECK_MS = 3_600_000;
/** How long the page holds still for a new build, which reloads it sooner. */
const TAKEOVER_MS = 3000;

// Browsers have service workers only on HTTPS and on localhost.
const { serviceWorker } = navigator;
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let failures = 0;
let isRefused = !serviceWorker;
let timer = 0;

function draw() {
  const isStoring = registration?.installing || failures === 0;
  const state = registration?.active ? "stored" : isRefused ? "unavailable" : isStoring ? "storing" : "failed";
  render(t(`offline-${state}`), byId("offline"));
  const offer = html`<div class="strip small" role="status">
    <p>${t("update-ready")}</p>
    <button type="button" class="primary" @click=${update}>${t("update")}</button>
  </div>`;
  render(registration?.active && registration.waiting ? offer : null, byId("update"));
}

function update() {
  registration?.waiting?.postMessage({ type: "SKIP_WAITING" });
}

/** @param {number} ms */
function checkIn(ms) {
  clearTimeout(timer);
  timer = window.setTimeout(check, ms);
}

/** The files that came whole are kept, so the next try fetches only the rest. */
function retry() {
  checkIn(RETRY_MS[failures++] ?? CHECK_MS);
  draw();
}

function watchInstall() {
  const worker = registration?.installing;
  if (!worker) return;
  worker.onstatechange = () => (worker.state === "redundant" ? retry() : draw());
  draw();
}

async function check() {
  checkIn(CHECK_MS);
  try {
    // A first store that fails takes its registration with it.
    registration = await serviceWorker.register("service-worker.js", { updateViaCache: "none" });
    registration.onupdatefound = watchInstall;
    watchInstall();
    if (!registration.installing) await registration.update();
    draw();
  } catch (error) {
    isRefused = error instanceof DOMException && ["SecurityError", "NotSupportedError"].includes(error.name);
    retry();
  }
}

async function start() {
  let isControlled = Boolean(serviceWorker.controller);
  // A page of the old build must not go on with the new one's files. Its game is stored, so nothing is lost.
  serviceWorker.addEventListener("controllerchange", () => {
    if (isControlled) location.reload();
    isControlled = true;
  });
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  registration = await serviceWorker.getRegistration().catch(() => undefined);
  // A reload is as good as a yes to a build that was offered before it.
  if (registration?.active && registration.waiting) {
    update();
    // A request to the old worker while it stops starts it again, and Chromium then puts the update off.
    await new Promise((resolve) => setTimeout(resolve, TAKEOVER_MS));
  }
  check();
}

addEventListener("languagechange", draw);
draw();
if (serviceWorker) await start();
