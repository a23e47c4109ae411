/** An objective, or another number that the players keep. */

/** @import { SheetCounter } from "./shapes.js" */
import { button, h } from "../table/dom.js";
import { mark, mayMark } from "./marking.js";

const MOST = 999;

/** @param {SheetCounter} counter @param {number} value */
export function counterRow({ id, label, goal, optional, counts_kills }, value) {
  const done = goal > 0 && value >= goal;
  /** @param {string} face @param {number} to @param {import("../table/dom.js").Attributes} more */
  const setter = (face, to, more) =>
    button(face, () => mark({ type: "count", counter: id, value: to }), "square", {
      "data-focus": `${id} ${face}`,
      disabled: !mayMark() || to < 0 || to > (goal || MOST),
      ...more,
    });
  const reading = h("output", { "aria-live": "off" }, goal ? `${value}/${goal}` : String(value));
  const controls = counts_kills
    ? reading
    : goal === 1
      ? setter("✓", 1 - value, { "aria-label": label, "aria-pressed": String(done) })
      : [
          setter("−", value - 1, { "aria-label": `One less: ${label}` }),
          reading,
          setter("+", value + 1, { "aria-label": `One more: ${label}` }),
        ];
  const notes = [optional && "Optional.", counts_kills && "Counted from the kills."];
  return h(
    "li",
    { class: done ? "counter done" : "counter" },
    h(
      "span",
      {},
      label,
      notes.map((note) => note && h("span", { class: "muted" }, ` ${note}`)),
    ),
    h("span", { class: "controls" }, controls),
  );
}
