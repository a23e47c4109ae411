/** The ship itself: floors, walls, vents, doors and infestation. The editor draws with it too. */

/** @import { Board, Tile } from "./shapes.js" */
import { svg } from "../../dom.js";
import { CELL, ROOMS, between, cellOf, centre, halfWidth, outline } from "./grid.js";

const PASSAGE = 26;
const DUCT = 10;

/** Each room's emblem, in a box from −24 to 24. @type {Record<string, string>} */
const EMBLEMS = {
  bridge: "M-22 12a22 22 0 0 1 44 0zM-12 12a12 12 0 0 1 24 0M0 12l13-22",
  armoury: "M-18 18V-8l4-10 4 10v26zM-4 18V-8l4-10 4 10v26zM10 18V-8l4-10 4 10v26z",
  "engine-room": "M0-20a20 20 0 1 0 .1 0M3-13-7 2h7l-3 11L7-2H0z",
  "hibernation-room": "M-20-10a8 8 0 0 1 16 0v28h-16zM4-10a8 8 0 0 1 16 0v28H4zM-20-3h16M4-3h16",
  "escape-pod":
    "M0-21c10 8 12 20 9 32H-9c-3-12-1-24 9-32zM-9 11l-8 8V4l7-6M9 11l8 8V4l-7-6M0-8a3 3 0 1 0 .1 0",
  laboratory: "M-8-20H8M-5-20v13l-13 25h36L5-7v-13M-12 7h24",
  "predator-pod": "M0-20 21 16h-42zM0-3v.1M-7 9v.1M7 9v.1",
};

/** The patterns that `board.css` fills with. Put them once into each drawing. */
export function patterns() {
  /** @param {string} id @param {number} size @param {...SVGElement} content */
  const pattern = (id, size, ...content) =>
    svg("pattern", { id, width: size, height: size, patternUnits: "userSpaceOnUse" }, content);
  const veins =
    "M0 14c12-12 18 10 30 2s18-14 30-2M0 44c10 10 20-12 32-3s18 12 28 3M30 16c-8 10 8 16 2 25" +
    "M12 0c4 4 0 8-2 10M12 60c-4-5 2-10 0-14M48 9c2-4 0-6-2-9M46 60c-2-4 4-8 3-11";
  return svg(
    "defs",
    {},
    pattern("hunt-grating", 12, svg("path", { class: "grating", d: "M0 6h12M6 0v12" })),
    pattern(
      "hunt-resin",
      60,
      svg("path", { class: "resin", d: veins }),
      ...[
        [14, 29, 4],
        [47, 28, 3],
        [30, 54, 2.5],
      ].map(([cx, cy, r]) => svg("circle", { class: "spore", cx, cy, r })),
    ),
    pattern(
      "hunt-hazard",
      10,
      svg("path", { class: "hazard", d: "M-2 12 12-2M-2 2 2-2M8 12l4-4" }),
    ),
  );
}

/** The half of a passage that belongs to tile `id`. @param {string} id @param {string} other @param {number} half */
function arm(id, other, half) {
  const [from, to] = [centre(id), between([id, other])];
  const [dx, dy] = from.y === to.y ? [0.4, half] : [half, 0.4];
  const [left, top] = [Math.min(from.x, to.x) - dx, Math.min(from.y, to.y) - dy];
  return `M${left} ${top}H${Math.max(from.x, to.x) + dx}V${Math.max(from.y, to.y) + dy}H${left}z`;
}

/** A tile with its halves of the passages, as a path. @param {Tile} tile */
export function floorPlan({ id, kind, joins }) {
  return (
    outline(id, kind) +
    joins.map((other) => arm(id, other, kind === "vent" ? DUCT : PASSAGE)).join("")
  );
}

/** @param {Tile} tile @param {Board} ship */
function ducts(tile, ship) {
  const open = (tile.vents ?? []).filter((vent) => vent in ship.tiles);
  return tile.kind === "vent"
    ? floorPlan(tile)
    : open.map((vent) => arm(tile.id, vent, DUCT)).join("");
}

/** @param {Tile} tile */
function floor(tile) {
  const { id, kind, room, infested } = tile;
  const [{ x, y }, half, d] = [centre(id), halfWidth(kind), floorPlan(tile)];
  if (kind === "vent") {
    return svg(
      "g",
      { class: "tile vent", "data-tile": id },
      svg("path", { class: "floor", d: outline(id, kind) }),
      svg("path", {
        class: "slats",
        d: [-12, -4, 4, 12].map((dy) => `M${x - 14} ${y + dy}h28`).join(""),
      }),
      svg("text", { class: "tile-id", x: x - 36, y: y - 33 }, id),
    );
  }
  return svg(
    "g",
    { class: `tile ${kind} ${infested ? "infested" : ""}`, "data-tile": id },
    svg("path", { class: "floor", d }),
    svg("path", { class: "texture", d }),
    room &&
      svg("path", { class: "emblem", d: EMBLEMS[room], transform: `translate(${x} ${y - 3})` }),
    room &&
      svg(
        "text",
        { class: "room-name", x, y: y + half - 10 },
        ROOMS[room].replace("Hibernation Room", "Hibernation"),
      ),
    svg("text", { class: "tile-id", x: x - half + 19, y: y - half + 10 }, id),
  );
}

/** @param {string[]} pair @param {string} look */
export function crossbar(pair, look) {
  const { x, y } = between(pair);
  const turn = cellOf(pair[0]).y === cellOf(pair[1]).y ? 90 : 0;
  const bar = { x: -PASSAGE - 5, y: -6, width: 2 * PASSAGE + 10, height: 12, rx: 3 };
  return svg(
    "g",
    { class: look, transform: `translate(${x} ${y}) rotate(${turn})` },
    svg("rect", bar),
    svg("rect", { ...bar, class: "stripes" }),
  );
}

/** A join to a tile that is not there: not yet laid, or collapsed. @param {Tile} tile @param {Board} ship */
function openEdges({ id, kind, joins }, ship) {
  if (kind === "vent") return [];
  return joins
    .filter((other) => !(other in ship.tiles))
    .map((other) => crossbar([id, other], "open-edge"));
}

/** @param {Board} ship */
export function drawShip(ship) {
  const tiles = Object.values(ship.tiles);
  const plans = tiles
    .filter(({ kind }) => kind !== "vent")
    .map(floorPlan)
    .join("");
  const vents = tiles.map((tile) => ducts(tile, ship)).join("");
  return svg(
    "g",
    { class: "ship" },
    svg("path", { class: "hull", d: plans, "stroke-width": 0.3 * CELL }),
    svg("path", { class: "duct-wall", d: vents }),
    svg("path", { class: "duct", d: vents }),
    svg("path", { class: "wall", d: plans }),
    tiles.map(floor),
    tiles.flatMap((tile) => openEdges(tile, ship)),
    ship.doors.map((door) => crossbar(door, "door")),
  );
}
