/** What lies on the tiles besides models: how full they are, objectives, acid and the like. */

/** @import { Board, ObjectiveView, SideView, View } from "./shapes.js" */
import { svg } from "../../dom.js";
import { colours } from "../../factions.js";
import { centre, halfWidth, outline } from "./grid.js";

const SPLASH =
  "M-30 2c-6-14 10-12 12-22 10-6 12 8 22 2 14-8 14 6 22 12 10 10-4 14-6 22-8 10-16-2-26 4-14 6-12-12-24-18z";
const BREACH = "M0-9 3-3l7-2-4 6 4 6-7-2-3 6-2-7-8 1 6-5-4-6 6 1z";

/** @typedef {{seat: string, text: string, title: string, look?: string}} Flag */

/** @param {Board} ship @param {string} id @param {string} look @param {string} [seat] */
export function wash(ship, id, look, seat) {
  return svg("path", {
    class: look,
    d: outline(id, ship.tiles[id]?.kind),
    ...(seat ? colours(seat) : {}),
  });
}

/** Numbered flags down the left of a tile. @param {Board} ship @param {[string, Flag][]} placed by tile */
export function flags(ship, placed) {
  /** @type {Record<string, number>} */
  const before = {};
  return placed
    .filter(([id]) => id in ship.tiles)
    .map(([id, { seat, text, title, look = "" }]) => {
      const [{ x, y }, half] = [centre(id), halfWidth(ship.tiles[id].kind)];
      const place = (before[id] = (before[id] ?? -1) + 1);
      const transform = `translate(${x - half - 5} ${y + half - 27 - 25 * place})`;
      return svg(
        "g",
        { class: `flag ${look}`, transform, ...colours(seat) },
        svg("title", {}, title),
        svg("path", { d: "M0-15 15 0 0 15-15 0z" }),
        svg("text", {}, text),
      );
    });
}

/** @param {Board} ship @param {string} id */
export function breach(ship, id) {
  const [{ x, y }, half] = [centre(id), halfWidth(ship.tiles[id].kind)];
  const transform = `translate(${x + half} ${y + half - 2})`;
  return svg("path", { class: "breach", d: BREACH, transform }, svg("title", {}, "Hull breach"));
}

/** The tiles on which an objective still wants something done. @param {ObjectiveView} progress */
export function openTiles({ objective, done, needed, marks }) {
  const { tiles = [], times = 1, kind } = objective;
  const counted = ["interact", "damage", "barricade", "seal", "weld"].includes(kind);
  return done >= needed ? [] : tiles.filter((tile) => !counted || (marks[tile] ?? 0) < times);
}

/** @param {SideView} side @param {View} view @returns {[string, Flag][]} */
function objectiveFlags({ seat, name, objectives }, view) {
  const look = !view.seat || view.seat === seat ? "" : "theirs";
  return objectives.flatMap((progress, number) => {
    const flag = {
      seat,
      text: String(number + 1),
      title: `${name}: ${progress.objective.text}`,
      look,
    };
    return openTiles(progress).map((tile) => /** @type {[string, Flag]} */ ([tile, flag]));
  });
}

/** @param {View} view @param {string} id */
function occupation(view, id) {
  const [{ x, y }, half] = [centre(id), halfWidth(view.board.tiles[id].kind)];
  const [taken, capacity] = [view.occupied[id] ?? 0, view.capacity[id]];
  const look = taken >= capacity ? "full" : taken ? "taken" : "";
  return svg(
    "text",
    { class: `occupation ${look}`, x: x + half - 23, y: y - half + 10 },
    `${taken}/${capacity}`,
  );
}

/** @param {View} view @returns {{under: SVGElement[], over: SVGElement[]}} those under and over the models */
export function drawMarks(view) {
  const ship = view.board;
  const laid = (/** @type {string} */ id) => id in ship.tiles;
  const floors = Object.keys(ship.tiles).filter((id) => ship.tiles[id].kind !== "vent");
  const splash = (/** @type {string} */ id) =>
    svg("path", {
      class: "acid",
      d: SPLASH,
      transform: `translate(${centre(id).x} ${centre(id).y + 6})`,
    });
  const deploying = view.turn === 0 ? view.sides : [];
  /** @type {[string, Flag][]} */
  const loose = view.tokens.flatMap(({ tile, carrier, delivered, seat, name }) =>
    tile && !carrier && !delivered ? [[tile, { seat, text: "◆", title: name, look: "cargo" }]] : [],
  );
  /** @type {[string, Flag][]} */
  const fallen = view.bodies.map(({ tile, name }) => [
    tile,
    { seat: "", text: "†", title: `A fallen ${name}`, look: "theirs" },
  ]);
  return {
    under: [
      ...deploying.flatMap(({ seat, deployment }) =>
        deployment.map((id) => wash(ship, id, "deployment", seat)),
      ),
      ...Object.keys(view.acid).filter(laid).map(splash),
      ...view.collapsing.map((id) => wash(ship, id, "collapsing")),
      ...view.engaged.map((id) => wash(ship, id, "engaged")),
      ...floors.map((id) => occupation(view, id)),
      ...(view.settings.stand ? view.breaches : []).filter(laid).map((id) => breach(ship, id)),
    ],
    over: flags(ship, [
      ...view.sides.flatMap((side) => objectiveFlags(side, view)),
      ...loose,
      ...new Map(fallen),
    ]),
  };
}
