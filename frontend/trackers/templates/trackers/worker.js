/**
 * The service worker, which lets a sheet reload with no signal.
 *
 * It always asks the server first, so it never shows an old page while a new one can be had. It
 * stores nothing itself: `offline.js` fills the cache with the sheet and the files that it needs.
 */

const PATIENCE_MS = 4000;
/** The DOM's types, against which this file is checked, do not describe a worker. @type {any} */
const worker = self;
/** After a request has gone unanswered, the rest of that page's files do not wait as well. */
let silentUntil = 0;

/** @param {Request} request */
async function answer(request) {
  const kept = await caches.match(request, { ignoreVary: true });
  if (!kept) return fetch(request);
  if (request.mode !== "navigate" && Date.now() < silentUntil) return kept;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const reply = await Promise.race([fetch(request).catch(() => null), late]);
  if (reply && reply.status < 500) {
    silentUntil = 0;
    return reply;
  }
  silentUntil = Date.now() + 2 * PATIENCE_MS;
  return kept;
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
