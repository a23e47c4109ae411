/** Where tiles are in the drawing. A tile's id says where it is, laid or not: C4 is (2, 3). */

/** @import { Box, Point } from "../../types.js" */
/** @import { Tile } from "./shapes.js" */

export const CELL = 120;
export const GRID = 26;
/** Half the width of each kind's floor, and how much its corners are cut. */
const FLOORS = { corridor: [49, 9], room: [55, 15], vent: [23, 6] };

/** @type {Record<string, string>} */
export const ROOMS = {
  bridge: "Bridge",
  armoury: "Armoury",
  "engine-room": "Engine Room",
  "hibernation-room": "Hibernation Room",
  "escape-pod": "Escape Pod",
  laboratory: "Laboratory",
  "predator-pod": "Predator Pod",
};

/** @param {number} x @param {number} y */
export function tileId(x, y) {
  return `${String.fromCharCode(65 + x)}${y + 1}`;
}

/** @param {string} id @returns {Point} */
export function cellOf(id) {
  return { x: id.charCodeAt(0) - 65, y: Number(id.slice(1)) - 1 };
}

/** @param {string} id @returns {Point} */
export function centre(id) {
  const { x, y } = cellOf(id);
  return { x: x * CELL, y: y * CELL };
}

/** @param {string[]} pair two neighbours @returns {Point} */
export function between(pair) {
  const [one, other] = pair.map(centre);
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
}

/** @param {Point} point */
export function tileAt({ x, y }) {
  return tileId(Math.round(x / CELL), Math.round(y / CELL));
}

/** @param {string[]} ids @returns {Box} */
export function boundsOf(ids) {
  const [xs, ys] = [ids.map((id) => centre(id).x), ids.map((id) => centre(id).y)];
  const [x, y] = [Math.min(...xs) - 0.6 * CELL, Math.min(...ys) - 0.6 * CELL];
  return {
    x,
    y,
    width: Math.max(...xs) + 0.6 * CELL - x,
    height: Math.max(...ys) + 0.6 * CELL - y,
  };
}

/** @param {Tile["kind"]} kind */
export function halfWidth(kind) {
  return FLOORS[kind][0];
}

/** A tile's outline, as a path. @param {string} id @param {Tile["kind"]} [kind] */
export function outline(id, kind = "corridor") {
  const [{ x, y }, [half, cut]] = [centre(id), FLOORS[kind]];
  const side = 2 * (half - cut);
  return (
    `M${x - half + cut} ${y - half}h${side}l${cut} ${cut}v${side}l${-cut} ${cut}` +
    `h${-side}l${-cut} ${-cut}v${-side}z`
  );
}

/** @param {string} id @param {Tile} [tile] */
export function tileName(id, tile) {
  if (tile?.room) return `${ROOMS[tile.room]} (${id})`;
  return `${tile?.kind === "vent" ? "Air vent" : tile ? "Corridor" : "Open space"} ${id}`;
}
