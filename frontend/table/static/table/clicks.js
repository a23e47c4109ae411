/** A click answers only the question that it was aimed at. */

/** Not every phone counts the taps of a double tap, so they are also told by time and place. */
const DOUBLE_TAP = { ms: 300, pixels: 30 };
/** For this long after a question goes by itself, a click was still meant for it. */
const REACTION_MS = 400;

let last = { time: -Infinity, x: 0, y: 0 };
let changed = false;
let deafUntil = 0;

/** Say that other buttons may now lie under the pointer. */
export function questionChanged() {
  changed = true;
}

/** Say that the question is going without a click, so that one may be on its way. */
export function questionLeft() {
  deafUntil = performance.now() + REACTION_MS;
}

/** @param {MouseEvent} click */
function isSecond(click) {
  const touch = click instanceof PointerEvent && click.pointerType === "touch";
  const near = Math.hypot(click.clientX - last.x, click.clientY - last.y) < DOUBLE_TAP.pixels;
  return click.detail > 1 || (touch && near && performance.now() - last.time < DOUBLE_TAP.ms);
}

/** @param {MouseEvent} click */
function isLate({ target }) {
  return performance.now() < deafUntil && target instanceof Element && target.closest("#answers, #tray");
}

document.addEventListener(
  "click",
  (click) => {
    if ((changed && isSecond(click)) || isLate(click)) {
      click.preventDefault();
      click.stopImmediatePropagation();
    } else {
      changed = false;
      last = { time: performance.now(), x: click.clientX, y: click.clientY };
    }
  },
  { capture: true },
);
