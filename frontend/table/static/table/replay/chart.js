/** One measure of every side, turn by turn. */

/** @import { TimelinePoint } from "../shapes.js" */
import { h, svg } from "../dom.js";
import { colours } from "../factions.js";
import { seatName } from "../setup.js";

const [WIDTH, HEIGHT] = [360, 170];
const [LEFT, RIGHT, TOP, BOTTOM] = [36, 342, 10, 146];
const MOST_LABELS = 7;
/** Lines differ by more than colour. */
const DASHES = ["none", "7 4", "1 5", "10 4 1 4", "14 5", "4 4"];

/** @param {number} value */
export function figure(value) {
  return String(Math.round(10 * value) / 10 || 0).replace("-", "−");
}

/** Round values that cover a range, and zero. @param {number[]} values */
function ticks(values) {
  const [least, most] = [Math.min(0, ...values), Math.max(1, ...values)];
  const rough = Math.max(1, (most - least) / 4);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step =
    power *
    ([1, 2, 2.5, 5].find((each) => each * power >= rough && Number.isInteger(each * power)) ?? 10);
  const [first, last] = [Math.floor(least / step), Math.ceil(most / step)];
  return Array.from({ length: last - first + 1 }, (_, place) => (first + place) * step);
}

/** @param {string} seat @param {number} place @param {string} points */
export function stroke(seat, place, points) {
  return svg("polyline", {
    class: "chart-line",
    points,
    "stroke-dasharray": DASHES[place % DASHES.length],
    ...colours(seat),
  });
}

/** @param {string[]} seats @param {(seat: string) => string} [label] */
export function chartKey(seats, label = seatName) {
  const items = seats.map((seat, place) =>
    h(
      "li",
      { class: "row" },
      svg("svg", { width: 34, height: 8, "aria-hidden": "true" }, stroke(seat, place, "2,4 32,4")),
      label(seat),
    ),
  );
  return h("ul", { class: "row chart-key" }, items);
}

/**
 * @param {string} measure @param {TimelinePoint[]} series @param {string[]} seats
 * @param {(seq: number) => void} seek
 */
export function chart(measure, series, seats, seek) {
  const value = (/** @type {TimelinePoint} */ sample, /** @type {string} */ seat) =>
    sample.measures[seat]?.[measure] ?? 0;
  const levels = ticks(series.flatMap((sample) => seats.map((seat) => value(sample, seat))));
  const [low, high] = [levels[0], levels[levels.length - 1]];
  const pitch = (RIGHT - LEFT) / Math.max(1, series.length - 1);
  const x = (/** @type {number} */ place) => LEFT + place * pitch;
  const y = (/** @type {number} */ amount) =>
    BOTTOM - ((amount - low) / (high - low)) * (BOTTOM - TOP);
  const every = Math.ceil(series.length / MOST_LABELS);
  const labelled = (/** @type {number} */ place) =>
    place === series.length - 1 || (place % every === 0 && place + every < series.length);
  const reading = (/** @type {TimelinePoint} */ sample) =>
    `${sample.label} ${seats.map((seat) => `${seatName(seat)} ${figure(value(sample, seat))}`).join(", ")}.`;

  const drawing = svg(
    "svg",
    {
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": `${measure}. ${series.map(reading).join(" ")}`,
    },
    levels.map((level) => [
      svg("path", {
        class: level ? "chart-rule" : "chart-rule zero",
        d: `M${LEFT} ${y(level)}H${RIGHT}`,
      }),
      svg("text", { x: LEFT - 7, y: y(level) + 4, "text-anchor": "end" }, figure(level)),
    ]),
    seats.map((seat, place) =>
      stroke(seat, place, series.map((sample, n) => `${x(n)},${y(value(sample, seat))}`).join(" ")),
    ),
    series.map((sample, place) => [
      labelled(place) &&
        svg(
          "text",
          { x: x(place), y: HEIGHT - 6, "text-anchor": "middle" },
          sample.label.match(/\d+/)?.[0] ?? sample.label,
        ),
      svg(
        "rect",
        {
          class: "chart-band",
          x: x(place) - pitch / 2,
          y: TOP,
          width: pitch,
          height: BOTTOM - TOP,
          onclick: () => seek(sample.seq),
        },
        svg("title", {}, reading(sample)),
      ),
    ]),
  );
  return h("figure", { class: "card chart" }, h("figcaption", {}, measure), drawing);
}
