/** A move and a better one, drawn over any board. They differ by dashes and words, not only colour. */

/** @import { Point } from "../types.js" */
import { svg } from "../dom.js";

const HEAD = 17;
/** An arrow keeps this far from the middle of the tokens at its ends. */
const CLEARANCE = 18;
const LOOKS = {
  played: { word: "Played", ring: 34, side: -1 },
  better: { word: "Better", ring: 27, side: 1 },
};

/** @param {Point} from @param {Point} to */
function gap(from, to) {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** The point a little way from `from` towards `to`. @param {Point} from @param {Point} to */
function clearOf(from, to) {
  const share = Math.min(CLEARANCE / gap(from, to), 0.25);
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

/** @param {Point[]} way at least two points, none the same as the one before */
function arrow(way) {
  const [beforeEnd, end] = way.slice(-2);
  const tip = clearOf(end, beforeEnd);
  const points = [clearOf(way[0], way[1]), ...way.slice(1, -1), tip];
  const d = `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;
  const angle = (Math.atan2(end.y - beforeEnd.y, end.x - beforeEnd.x) * 180) / Math.PI;
  return [
    svg("path", { class: "sketch-halo", d }),
    svg("path", { class: "sketch-line", d }),
    svg("path", {
      class: "sketch-head",
      d: `M5 0l${-HEAD} ${0.6 * HEAD}v${-1.2 * HEAD}z`,
      transform: `translate(${tip.x} ${tip.y}) rotate(${angle})`,
    }),
  ];
}

/** @param {Point[]} points @param {keyof LOOKS} name */
function draw(points, name) {
  const way = points.filter((point, place) => !place || gap(points[place - 1], point) > 1);
  const [end, { word, ring, side }] = [way.at(-1), LOOKS[name]];
  if (!end) return null;
  return svg(
    "g",
    { "data-sketch": name },
    way.length > 1 ? arrow(way) : svg("circle", { class: "sketch-line", cx: end.x, cy: end.y, r: ring }),
    svg(
      "g",
      { class: "sketch-tag", transform: `translate(${end.x} ${end.y + side * (ring + 12)})` },
      svg("rect", { x: -33, y: -11, width: 66, height: 22, rx: 11 }),
      svg("text", {}, word),
    ),
  );
}

/** @param {Point[]} played @param {Point[]} better */
export function drawSketch(played, better) {
  return [draw(played, "played"), draw(better, "better")];
}
