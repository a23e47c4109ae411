/** A mission while it is edited, when it need not yet make sense. */

/** @import { Board, Mission, Objective, Tile } from "../../table/boards/hunt/shapes.js" */
import { GRID, cellOf, tileId } from "../../table/boards/hunt/grid.js";

/** The rooms' letters in a mission file's map. @type {Record<string, string>} */
export const ROOM_SYMBOLS = {
  B: "bridge",
  A: "armoury",
  E: "engine-room",
  H: "hibernation-room",
  S: "escape-pod",
  L: "laboratory",
  P: "predator-pod",
};
/** @type {Objective["faction"][]} */
export const FACTIONS = ["marines", "aliens", "predators"];

/** @typedef {Objective & Required<Pick<Objective, "tiles" | "sources">>} Goal */

/**
 * @typedef {object} Draft
 * @property {string} name
 * @property {string} summary
 * @property {boolean} collapsing
 * @property {Record<string, string>} cells each tile's symbol
 * @property {Record<string, "open" | "door">} edges by `edgeKey`; any other edge is a wall
 * @property {Record<string, string[]>} deployment
 * @property {Record<string, string[]>[]} [forTwo] deployments for two; an older draft has none
 * @property {string[]} breaches
 * @property {Goal[]} objectives
 */

/** @param {string} one @param {string} other */
export function edgeKey(one, other) {
  return [one, other].sort().join(" ");
}

/** @param {{x: number, y: number}} cell */
export function onGrid({ x, y }) {
  return x >= 0 && y >= 0 && x < GRID && y < GRID;
}

/** @param {string} id */
export function neighbours(id) {
  const { x, y } = cellOf(id);
  const around = [
    { x, y: y - 1 },
    { x: x + 1, y },
    { x, y: y + 1 },
    { x: x - 1, y },
  ];
  return around.filter(onGrid).map((cell) => tileId(cell.x, cell.y));
}

/** @param {Tile} tile */
function symbolOf({ kind, room, infested }) {
  const letter = Object.keys(ROOM_SYMBOLS).find((symbol) => ROOM_SYMBOLS[symbol] === room);
  return letter ?? (kind === "vent" ? "v" : infested ? "x" : "o");
}

/** @param {Mission | null} mission null for a new one @returns {Draft} */
export function draftOf(mission) {
  /** @type {Board} */
  const { tiles, doors } = mission?.board ?? { tiles: {}, doors: [] };
  const joined = Object.values(tiles).flatMap(({ id, joins }) =>
    joins.map((other) => [edgeKey(id, other), "open"]),
  );
  return {
    name: mission?.name ?? "My mission",
    summary: mission?.summary ?? "",
    collapsing: mission?.collapsing ?? false,
    cells: Object.fromEntries(Object.values(tiles).map((tile) => [tile.id, symbolOf(tile)])),
    edges: Object.fromEntries([
      ...joined,
      ...doors.map(([one, other]) => [edgeKey(one, other), "door"]),
    ]),
    deployment: Object.fromEntries(
      FACTIONS.map((faction) => [faction, mission?.deployment[faction] ?? []]),
    ),
    forTwo: mission?.deployments_for_two ?? [],
    breaches: mission?.breaches ?? [],
    objectives: (mission?.objectives ?? []).map((goal) => ({
      tiles: [],
      sources: [],
      ...goal,
    })),
  };
}

/** The draft as the board draws it. @param {Draft} draft @returns {Board} */
export function shipOf({ cells, edges }) {
  /** @param {string} id @returns {Tile} */
  function tile(id) {
    const symbol = cells[id];
    const joined = neighbours(id).filter((other) => edgeKey(id, other) in edges);
    const vents = joined.filter((other) => symbol !== "v" && cells[other] === "v");
    const kind = symbol === "v" ? "vent" : symbol in ROOM_SYMBOLS ? "room" : "corridor";
    const joins = joined.filter((other) => !vents.includes(other));
    return {
      id,
      ...cellOf(id),
      kind,
      joins,
      vents,
      infested: symbol === "x",
      room: ROOM_SYMBOLS[symbol],
    };
  }
  return {
    tiles: Object.fromEntries(Object.keys(cells).map((id) => [id, tile(id)])),
    doors: Object.keys(edges)
      .filter((key) => edges[key] === "door")
      .map((key) => /** @type {[string, string]} */ (key.split(" "))),
  };
}
