/** Each side's chance to win, drawn over the timeline and to its scale. */

/** @import { GameReview, ReviewTurningPoint } from "../shapes.js" */
import { byId, fill, h, set, svg } from "../dom.js";
import { chartKey, stroke } from "../replay/chart.js";
import { seatName } from "../setup.js";
import { listed, percent } from "../words.js";

const [WIDTH, HEIGHT] = [1000, 100];
/** So many readings describe the chart to someone who cannot see it. */
const READINGS = 8;
export const CAUSES = { dice: "Dice", decision: "Decision" };

/** @param {ReviewTurningPoint["cause"]} cause */
export function causeMark(cause) {
  const die = [
    svg("rect", { x: 1, y: 1, width: 14, height: 14, rx: 3 }),
    ...[4.7, 8, 11.3].map((place) => svg("circle", { cx: place, cy: place, r: 1.4 })),
  ];
  const fork = [
    svg("rect", { width: 16, height: 16, rx: 8 }),
    svg("path", { d: "M8 13V8.500L4.800 4.800M8 8.500l3.200-3.700" }),
  ];
  const attributes = { viewBox: "0 0 16 16", "data-cause": cause, "aria-hidden": "true" };
  return svg("svg", attributes, cause === "dice" ? die : fork);
}

/**
 * @param {GameReview} review @param {string[]} seats @param {number} last the game's last entry
 * @param {{seek: (seq: number) => void, open: (point: ReviewTurningPoint) => void}} on
 * @returns {(seq: number) => void} moves the cursor, and the figures in the key, to an entry
 */
export function showChances({ chances, turning_points: points }, seats, last, on) {
  const across = (/** @type {number} */ seq) => (seq - 1) / Math.max(1, last - 1);
  const at = (/** @type {number} */ seq) => chances.findLast((each) => each.seq <= seq)?.seats;
  const reading = (/** @type {Record<string, number> | undefined} */ all, /** @type {string} */ seat) =>
    `${seatName(seat)} ${all ? percent(all[seat] ?? 0) : ""}`.trim();
  const line = (/** @type {string} */ seat) =>
    chances.map((each) => `${WIDTH * across(each.seq)},${HEIGHT * (1 - (each.seats[seat] ?? 0))}`);
  const every = Math.ceil(chances.length / READINGS);
  const readings = chances
    .filter((_, place) => place % every === 0 || place === chances.length - 1)
    .map((each) => `Entry ${each.seq}: ${listed(seats.map((seat) => reading(each.seats, seat)))}.`);

  const cursor = svg("path", { class: "chances-cursor" });
  const drawing = svg(
    "svg",
    {
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": `Chance to win. ${readings.join(" ")}`,
      onclick: ({ clientX }) => {
        const { left, width } = drawing.getBoundingClientRect();
        on.seek(1 + Math.round(((clientX - left) / width) * (last - 1)));
      },
    },
    svg("path", { class: "chart-rule", d: [0, 0.5, 1].map((y) => `M0 ${y * HEIGHT}H${WIDTH}`).join("") }),
    cursor,
    seats.map((seat, place) => stroke(seat, place, line(seat).join(" "))),
  );
  // The review's own list offers the same by keyboard.
  const pins = points.map((point) => {
    const title = `${CAUSES[point.cause]}: ${point.played_label}`;
    const pin = h("span", { title, onclick: () => on.open(point) }, causeMark(point.cause));
    pin.style.left = `${100 * across(point.last_seq)}%`;
    pin.style.bottom = `${100 * (at(point.last_seq)?.[point.gainer] ?? 0)}%`;
    return pin;
  });
  const key = h("div");
  const causes = /** @type {const} */ (["dice", "decision"]).map((cause) =>
    h("span", { class: "row" }, causeMark(cause), CAUSES[cause]),
  );
  fill(
    byId("chances"),
    h("div", { class: "row" }, h("span", { class: "eyebrow" }, "Chance to win"), key, h("div", { class: "row causes" }, causes)),
    h("div", { class: "plot" }, drawing, pins),
  ).hidden = false;

  return (seq) => {
    set(cursor, { d: `M${WIDTH * across(seq)} 0V${HEIGHT}` });
    fill(key, chartKey(seats, (seat) => reading(at(seq), seat)));
  };
}
