/** What browsers allow only under HTTPS: reloading with no signal, and a screen that stays on. */

import { own } from "./notebook.js";

const CACHE = "trackers";

async function stayAwake() {
  if (document.hidden) return;
  // A phone that is saving its battery refuses, and the sheet works all the same.
  await navigator.wakeLock?.request("screen").catch(() => {});
}

/** Keep this page and its files for the service worker, for as long as the game is open. */
async function keepPage() {
  await navigator.serviceWorker.register("/trackers/worker.js");
  const cache = await caches.open(CACHE);
  if (own.status !== "open") return void (await cache.delete(own.url));
  const files = performance.getEntriesByType("resource").map(({ name }) => name);
  const needed = files.filter((name) => /\.(css|js|svg)$/.test(new URL(name).pathname));
  const icons = [...document.querySelectorAll("link[rel=icon]")].map(
    (link) => link.getAttribute("href") ?? "",
  );
  await cache.addAll([
    ...new Set([own.url, ...needed, ...icons].map((url) => new URL(url, location.href).href)),
  ]);
  await navigator.serviceWorker.ready;
  document.body.dataset.reloadsOffline = "";
}

export function useSecureFeatures() {
  if (!window.isSecureContext || !own.may_mark) return;
  if (own.status === "open") {
    document.addEventListener("visibilitychange", stayAwake);
    void stayAwake();
  }
  // With no signal this fails, and what was kept before stays as it is.
  window.addEventListener("load", () => keepPage().catch(() => {}));
}
