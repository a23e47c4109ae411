/** A costly choice and a turning point, in words. */

/** @import { ReviewMoment, ReviewTurningPoint } from "../shapes.js" */
/** @import { Reel } from "../replay/reel.js" */
import { button, h } from "../dom.js";
import { seatName } from "../setup.js";
import { counted } from "../words.js";
import { CAUSES, causeMark } from "./chances.js";

const MOST_LINES = 2;

/** @param {number} chance */
function points(chance) {
  return counted(Math.round(100 * chance), "point");
}

/** Such as "Turn 3". @param {Reel} reel @param {number} seq */
function when({ timeline }, seq) {
  const turn = timeline.marks.findLast((mark) => mark.kind === "turn" && mark.seq < seq);
  return turn?.text.match(/\S+ \d+/)?.[0] ?? `Entry ${seq}`;
}

/** @param {"played" | "better"} name @param {string} title @param {string} label */
function move(name, title, label) {
  return h("div", { "data-sketch": name }, h("dt", {}, title), h("dd", {}, label));
}

/**
 * @param {ReviewMoment} moment @param {Reel} reel
 * @param {{show: () => void, retry?: () => void}} on
 */
export function momentCard(moment, reel, { show, retry }) {
  const { seq, cost, margin, why } = moment;
  const heading = h("h4", { id: `moment-${seq}` }, when(reel, seq));
  const noise = margin >= 0.005 ? ` ± ${Math.round(100 * margin)}` : "";
  const described = { "aria-describedby": heading.id };
  return h(
    "li",
    { class: "finding", "data-seq": seq },
    h("div", { class: "row spread" }, heading, h("span", { class: "badge danger" }, `Cost ${points(cost)}${noise}`)),
    h("dl", {}, move("played", "Played", moment.played_label), move("better", "Better", moment.better_label)),
    h("p", {}, why || "It does better when the game is played ahead from here."),
    h(
      "div",
      { class: "row" },
      button("Show on the board", show, "small", described),
      retry && button("Try it again", retry, "small", described),
    ),
  );
}

/** What came of a move: its kills and objectives, or else the last that was said. @param {ReviewTurningPoint} point @param {Reel} reel */
function upshot({ seq, last_seq: last }, { entries }) {
  const told = entries.slice(seq - 1, last).flatMap(({ events }) => events.filter(({ text }) => text));
  const marked = told.filter(({ highlight }) => highlight && highlight !== "turn");
  return (marked.length ? marked : told).slice(-MOST_LINES).map(({ text }) => text).join(" ");
}

/** @param {ReviewTurningPoint} point @param {Reel} reel @param {() => void} show */
export function turningPointCard(point, reel, show) {
  const { seq, seat, gainer, swing, luck, cause } = point;
  const heading = h("h4", { id: `point-${seq}`, class: "row" }, causeMark(cause), `${when(reel, seq)}: ${CAUSES[cause].toLowerCase()}`);
  const gain = h("span", { class: "badge" }, `${seatName(gainer)} +${Math.round(100 * swing)}`);
  const average = swing - luck;
  const split =
    Math.abs(luck) < 0.005
      ? "Luck had no part in it."
      : average < 0.005
        ? `On average, that move gains the ${seatName(gainer)} nothing.`
        : `On average, that move gains the ${seatName(gainer)} ${points(average)}.`;
  return h(
    "li",
    { class: "finding", "data-seq": seq },
    h("div", { class: "row spread" }, heading, gain),
    h("dl", {}, move("played", seatName(seat), point.played_label)),
    h("p", {}, upshot(point, reel)),
    h("p", { class: "muted" }, split),
    h("div", { class: "row" }, button("Show on the board", show, "small", { "aria-describedby": heading.id })),
  );
}
