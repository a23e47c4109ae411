/** The draft on its grid. */

/** @import { Point } from "../../table/types.js" */
/** @import { Flag } from "../../table/boards/hunt/marks.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Tool } from "./tools.js" */
import { CELL, GRID, boundsOf, centre, tileAt, tileId } from "../../table/boards/hunt/grid.js";
import { breach, flags, wash } from "../../table/boards/hunt/marks.js";
import { crossbar, drawShip, patterns } from "../../table/boards/hunt/ship.js";
import { fill, svg } from "../../table/dom.js";
import { Viewport } from "../../table/viewport.js";
import { FACTIONS, neighbours, onGrid, shipOf } from "./draft.js";

const FIRST_VIEW = ["A1", "H6"];

function grid() {
  const [start, span] = [-CELL / 2, GRID * CELL];
  const lines = Array.from({ length: GRID + 1 }, (_, n) => start + n * CELL);
  const labels = Array.from({ length: GRID }, (_, n) => [
    svg("text", { x: n * CELL, y: start - 28 }, tileId(n, 0)[0]),
    svg("text", { x: start - 32, y: n * CELL }, String(n + 1)),
  ]);
  const d = lines.map((at) => `M${at} ${start}v${span}M${start} ${at}h${span}`).join("");
  return svg("g", { class: "squares" }, svg("path", { d }), labels);
}

/** The cell, or the two cells of the edge, that a point means. @param {Point} point @param {Tool} tool */
function placeAt(point, tool) {
  if (!onGrid({ x: Math.round(point.x / CELL), y: Math.round(point.y / CELL) })) return [];
  const id = tileAt(point);
  const distance = (/** @type {string} */ other) =>
    Math.hypot(centre(other).x - point.x, centre(other).y - point.y);
  return tool.on === "edge"
    ? [id, neighbours(id).sort((a, b) => distance(a) - distance(b))[0]]
    : [id];
}

/** @param {Draft} draft @returns {[string, Flag][]} */
function objectiveFlags({ objectives }) {
  return FACTIONS.flatMap((seat) =>
    objectives
      .filter(({ faction }) => faction === seat)
      .flatMap(({ tiles, sources, text }, number) => {
        /** @param {string[]} ids @param {string} mark @returns {[string, Flag][]} */
        const on = (ids, mark) => ids.map((id) => [id, { seat, text: mark, title: text }]);
        return [...on(tiles, String(number + 1)), ...on(sources, "◆")];
      }),
  );
}

/** @param {HTMLElement} stage @param {() => Tool} tool @param {(at: string[]) => void} onPoint */
export function createCanvas(stage, tool, onPoint) {
  const viewport = new Viewport(stage, "The map");
  const [map, faults, cursor] = [
    svg("g"),
    svg("g", { class: "overlay" }),
    svg("g", { class: "overlay" }),
  ];
  const empty = { tiles: {}, doors: [] };
  let widest = FIRST_VIEW;
  viewport.world.append(patterns(), grid(), map, faults, cursor);
  viewport.svg.addEventListener("click", (event) =>
    onPoint(placeAt(viewport.toWorld(event), tool())),
  );
  viewport.svg.addEventListener("pointerleave", () => fill(cursor));
  viewport.svg.addEventListener("pointermove", (event) => {
    const at = placeAt(viewport.toWorld(event), tool());
    fill(
      cursor,
      at.length === 2 ? crossbar(at, "open-edge") : at.map((id) => wash(empty, id, "reach")),
    );
  });

  /** @param {Draft} draft */
  function show(draft) {
    const ship = shipOf(draft);
    const deployed = FACTIONS.flatMap((seat) =>
      draft.deployment[seat].map((id) => wash(ship, id, "deployment", seat)),
    );
    const breaches = draft.breaches.filter((id) => id in ship.tiles).map((id) => breach(ship, id));
    fill(map, drawShip(ship), deployed, breaches, flags(ship, objectiveFlags(draft)));
    // The view grows to leave a free square beyond the map, and never shrinks under the pointer.
    widest = [...new Set([...widest, ...Object.keys(ship.tiles).flatMap(neighbours)])];
    const { x, y, width, height } = boundsOf(widest);
    viewport.setBounds({ x: x - 40, y: y - 40, width: width + 40, height: height + 40 });
  }

  /** Ring the tiles that a fault names. @param {string} fault */
  function showFault(fault) {
    fill(
      faults,
      (fault.match(/\b[A-Z]\d\d?\b/g) ?? []).map((id) => wash(empty, id, "engaged")),
    );
  }

  return { show, showFault };
}
