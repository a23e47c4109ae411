/**
 * The TV page: it shows the slides in turn, and asks for new ones.
 *
 * It only ever polls, so a server that restarts or a network that drops needs no recovery. The last
 * slides stay up meanwhile, with a line that says how old they are.
 */

import { byId, fill, h, set } from "../table/dom.js";

const POLL_MS = 10_000;
const PATIENCE_MS = 40_000;
const STIRRED_MS = 3000;
const asked = Number(new URLSearchParams(location.search).get("seconds"));
const SLIDE_MS = 1000 * (asked > 0 ? Math.min(Math.max(asked, 3), 600) : 12);

const screen = byId("screen");
let version = screen.dataset.version ?? "";
let heardAt = new Date();
let place = 0;
let paused = false;
let turning = 0;
let calming = 0;

/** @param {string} selector */
function all(selector) {
  return /** @type {HTMLElement[]} */ ([...screen.querySelectorAll(selector)]);
}

/** @param {number} wanted any number, since the slides go round */
function show(wanted) {
  const slides = all(".slide");
  place = (wanted + slides.length) % slides.length || 0;
  slides.forEach((slide, index) => (slide.hidden = index !== place));
  for (const item of all("aside li"))
    set(item, { "aria-current": item.dataset.section === slides[place].dataset.section && "true" });
  for (const stage of all(".stage")) {
    const colour = stage.dataset.colour ?? "";
    stage.style.setProperty("--accent", colour);
    stage.style.setProperty("--accent-wash", `${colour}24`);
  }
}

/** @param {number} step */
function turn(step) {
  show(place + step);
  clearTimeout(turning);
  if (!paused) turning = setTimeout(() => turn(1), SLIDE_MS);
}

/** @param {string} html */
function replaceSlides(html) {
  const key = all(".slide")[place]?.dataset.key;
  fill(screen, [...new DOMParser().parseFromString(html, "text/html").body.children]);
  const same = all(".slide").findIndex((slide) => slide.dataset.key === key);
  show(same < 0 ? 0 : same);
}

async function refresh() {
  const reply = await fetch("slides/", {
    headers: { "If-None-Match": version },
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  // A proxy may answer 404 for a server that is down, so the page goes on asking.
  if (reply.status === 404) {
    version = "";
    fill(screen, h("h1", {}, "This page is no longer available"));
  } else if (reply.status !== 304) {
    const fresh = reply.headers.get("ETag");
    // A network's own sign-in page also comes with status 200.
    if (!reply.ok || !fresh) throw new Error(`Status ${reply.status}`);
    replaceSlides(await reply.text());
    version = fresh;
  }
}

async function poll() {
  try {
    await refresh();
    heardAt = new Date();
    fill(byId("trouble"));
  } catch {
    const time = heardAt.toLocaleTimeString([], { timeStyle: "short" });
    fill(byId("trouble"), `Reconnecting. This is how things stood at ${time}.`);
  }
  setTimeout(poll, POLL_MS);
}

function pause() {
  paused = !paused;
  fill(byId("pause"), paused ? "Play" : "Pause");
  turn(0);
}

/** The controls and the pointer show only while someone is using them. */
function stir() {
  document.body.classList.add("stirred");
  clearTimeout(calming);
  calming = setTimeout(() => document.body.classList.remove("stirred"), STIRRED_MS);
}

/** A browser offers this only under HTTPS, and takes it back whenever the page is hidden. */
function keepAwake() {
  navigator.wakeLock?.request().catch(() => {});
}

byId("back").addEventListener("click", () => turn(-1));
byId("next").addEventListener("click", () => turn(1));
byId("pause").addEventListener("click", pause);
byId("full").hidden = !document.fullscreenEnabled;
byId("full").addEventListener("click", () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen(),
);
document.addEventListener("keydown", ({ key, target }) => {
  if (key === "ArrowLeft" || key === "ArrowRight") turn(key === "ArrowLeft" ? -1 : 1);
  if (key === " " && target === document.body) pause();
});
for (const event of ["pointermove", "pointerdown", "keydown"])
  document.addEventListener(event, stir);
document.addEventListener("visibilitychange", keepAwake);
keepAwake();
turn(0);
setTimeout(poll, POLL_MS);
