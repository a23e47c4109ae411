/** The floor plan, and what lies on it. */

/** @import { Box, Point } from "../../types.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Border, View, Zone } from "./shapes.js" */
import { svg } from "../../dom.js";
import { CELL } from "./layout.js";

/** @param {Box} box @param {string} look @param {number} [inset] */
export function rectangle({ x, y, width, height }, look, inset = 0) {
  return svg("rect", { class: look, x: x + inset, y: y + inset, width: width - 2 * inset, height: height - 2 * inset, rx: 3 });
}

/** @param {Point} at @param {string} look @param {string} title @param {...(SVGElement | false)} parts */
function marker({ x, y }, look, title, ...parts) {
  return svg("g", { class: look, transform: `translate(${x} ${y})` }, svg("title", {}, title), parts);
}

function patterns() {
  const tile = (/** @type {string} */ id, /** @type {number} */ size, /** @type {string} */ d) =>
    svg("pattern", { id, width: size, height: size, patternUnits: "userSpaceOnUse" }, svg("path", { class: "texture", d }));
  return svg(
    "defs",
    {},
    tile("plating", CELL, `M0 0h${CELL}M0 0v${CELL}`),
    tile("crates", 2 * CELL, "M10 34h16v16h-16zM10 34l16 16M50 60h20v11h-20zM56 14a6 6 0 1 0 .1 0"),
    tile("grating", 10, "M0 10L10 0"),
  );
}

/** @param {Zone} zone */
function floorOf({ crawlspace, cluttered }) {
  return crawlspace ? "grating" : cluttered ? "crates" : "plating";
}

/** A name that would leave its zone is set smaller. @param {string} name @param {Box} box */
function zoneName(name, { x, y, width, height }) {
  const [left, top] = height > CELL ? [9, 17] : [CELL + 2, CELL / 2];
  const size = Math.min(14.5, (width - left - 6) / (0.6 * name.length));
  return svg("text", { class: "zone-name", x: x + left, y: y + top, "font-size": size }, name);
}

/** @param {Layout} layout */
export function drawDeck(layout) {
  const { levels, zones, borders } = layout.plan;
  const gaps = Object.values(borders).flatMap((border) => (border.kind === "open" && layout.wall(border)) || []);
  return [
    patterns(),
    levels.map((name, level) => svg("text", { class: "level-name", x: 0, y: layout.tops[level] - 18 }, name)),
    Object.values(zones).map((zone) => {
      const box = layout.box(zone.id);
      return svg(
        "g",
        { class: `zone ${floorOf(zone)}`, "data-zone": zone.id },
        rectangle(box, "floor"),
        svg("rect", { ...box, fill: `url(#${floorOf(zone)})` }),
        zone.narrow && !zone.crawlspace && rectangle(box, "rails", 7),
        zoneName(zone.name, box),
      );
    }),
    Object.values(zones).map((zone) => rectangle(layout.box(zone.id), "wall")),
    gaps.flatMap(({ x, y, width, height }) => {
      const d = width ? `M${x + 3} ${y}h${width - 6}` : `M${x} ${y + 3}v${height - 6}`;
      return [svg("path", { class: "gap", d }), svg("path", { class: "zone-line", d })];
    }),
  ];
}

/** @param {View} view @param {Border} border */
export function doorWords({ doors }, { id, kind, width }) {
  const { status = "", damage = 0 } = doors[id] ?? {};
  const dents = status === "sealed" && damage ? `, ${damage} of 10 damage` : "";
  return `${width > 1 ? "wide " : ""}${kind}${status ? `, ${status}` : ""}${dents}`;
}

/** Doors and hatches. A way between levels has the same letter at both ends. @param {View} view @param {Layout} layout */
export function drawDoors(view, layout) {
  const { borders, zones } = view.board;
  let shafts = 0;
  return Object.values(borders).flatMap((border) => {
    if (border.kind === "open") return [];
    const look = `door ${border.kind} ${view.doors[border.id]?.status ?? ""}`;
    const [wall, title] = [layout.wall(border), doorWords(view, border)];
    const letter = wall ? "" : String.fromCharCode(65 + (shafts++ % 26));
    return border.zones.slice(wall ? 1 : 0).map((zone) => {
      const other = zones[border.zones[border.zones[0] === zone ? 1 : 0]];
      const half = border.kind === "hatch" ? 12 : 16 * border.width;
      const leaf = wall
        ? svg("rect", { x: -half, y: -6, width: 2 * half, height: 12, rx: border.kind === "hatch" ? 6 : 2, transform: wall.width ? null : "rotate(90)" })
        : svg("rect", { x: -16, y: -13, width: 32, height: 26, rx: border.kind === "hatch" ? 13 : 3 });
      const mark = wall ? (view.doors[border.id]?.status === "sealed" ? "×" : "") : `⇅${letter}`;
      const node = marker(layout.point(border, zone), look, wall ? title : `${title} to ${other.name}`, leaf, svg("text", {}, mark));
      Object.assign(node.dataset, { door: border.id, zone });
      return node;
    });
  });
}

const GLYPHS = {
  card: "M-11-7h22v14h-22zM-11-2h22M4 3h4",
  item: "M-10-6h20v14h-20zM-4-6v-4h8v4M-10 0h20",
  colonist: "M0-11a4.5 4.5 0 1 0 .1 0zM-9 10a9 10 0 0 1 18 0z",
  exit: "M-2-10h-8v20h8zM2 0h10M8-4l4 4-4 4",
  respawn: "M0-11C6-11 10 0 9 5 8 12-8 12-9 5-10 0-6-11 0-11zM-4-5l4 3 4-3",
};

/** What there is in a zone besides characters. @param {View} view @param {string} zone */
export function thingsIn(view, zone) {
  /** @type {[keyof GLYPHS, string][]} */
  const things = [];
  if (view.settings.exit === zone) things.push(["exit", "The way out"]);
  if (view.settings.respawn === zone) things.push(["respawn", "New Xenomorphs appear here"]);
  for (const place of view.colonists) if (place === zone) things.push(["colonist", "A terrified colonist"]);
  for (const { gear } of Object.values(view.items).filter((item) => item.zone === zone)) {
    things.push([gear.includes("key-card") ? "card" : "item", gear.map((id) => view.gear[id].name).join(", ")]);
  }
  return things;
}

/** @param {keyof GLYPHS} kind @param {string} title @param {Point} at */
export function thing(kind, title, at = { x: 0, y: 0 }) {
  return marker(at, `thing ${kind}`, title, svg("path", { d: GLYPHS[kind] }));
}

/** @param {View} view @param {Layout} layout */
export function drawThings(view, layout) {
  return Object.keys(view.board.zones).map((zone) => {
    const { x, y, width, height } = layout.box(zone);
    const things = thingsIn(view, zone);
    const pitch = Math.min(27, (width - 40) / things.length);
    const drawn = things.map(([kind, title], n) => thing(kind, title, { x: x + 20 + n * pitch, y: y + height - 18 }));
    return svg("g", { "data-zone": zone }, drawn);
  });
}
