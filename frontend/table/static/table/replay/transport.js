/** The timeline's controls. */

/** @import { Projector } from "./projector.js" */
import { byId, fill, h, set } from "../dom.js";
import { attempt } from "../trouble.js";

const scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
/** While the scrubber is dragged, only its latest place is fetched, one request at a time. */
let scrubbing = false;

/** @param {Projector} projector */
async function scrub(projector) {
  if (scrubbing) return;
  scrubbing = true;
  for (let asked = 0; asked !== scrubber.valueAsNumber;) {
    asked = scrubber.valueAsNumber;
    await attempt(() => projector.seek(asked));
  }
  scrubbing = false;
}

/** @param {Projector} projector */
export function enableTransport(projector) {
  const commands = {
    first: () => projector.seek(1),
    back: () => projector.step(-1),
    play: () => (projector.playing ? projector.stop() : projector.play()),
    forward: () => projector.step(1),
    last: () => projector.seek(projector.reel.last),
  };
  for (const [id, command] of Object.entries(commands))
    byId(id).addEventListener("click", () => attempt(command));
  scrubber.addEventListener("input", () => scrub(projector));
  set(byId("stride"), { onchange: ({ target }) => (projector.stride = target.value) });
  set(byId("speed"), { onchange: ({ target }) => (projector.speed = Number(target.value)) });
}

/** The marks over the scrubber, and the same as a list. @param {Projector} projector */
export function showMarks(projector) {
  const { last, timeline } = projector.reel;
  const seek = (/** @type {number} */ seq) => () => attempt(() => projector.seek(seq));
  const pins = timeline.marks.map(({ seq, kind, text }) => {
    const pin = h("span", { "data-mark": kind, title: text, onclick: seek(seq) });
    pin.style.left = `${(100 * (seq - 1)) / Math.max(1, last - 1)}%`;
    return pin;
  });
  const rows = timeline.marks.map(({ seq, kind, text }) =>
    h("button", { type: "button", onclick: seek(seq) }, h("span", { "data-mark": kind }), text),
  );
  scrubber.max = String(last);
  fill(byId("marks"), pins);
  fill(
    byId("moments"),
    rows.length ? rows : h("p", { class: "muted" }, "Turns, kills and objectives are listed here."),
  );
}

/** @param {Projector} projector */
export function showMoment({ at, playing, reel }) {
  if (!scrubbing) scrubber.value = String(at);
  fill(byId("play"), playing ? "Pause" : "Play");
  fill(byId("moment"), `Entry ${at} of ${reel.last}`);
}
