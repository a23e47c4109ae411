/** What the tools do to a draft. Each changes it in place. */

/** @import { Draft } from "./draft.js" */
import { cellOf, tileId } from "../../table/boards/hunt/grid.js";
import { ROOM_SYMBOLS, edgeKey, neighbours, onGrid } from "./draft.js";

/** @param {Draft} draft @param {(tiles: string[]) => string[]} change applied to every list of tiles */
function changeLists(draft, change) {
  for (const deployment of [draft.deployment, ...(draft.forTwo ?? [])])
    for (const faction of Object.keys(deployment)) deployment[faction] = change(deployment[faction]);
  draft.breaches = change(draft.breaches);
  for (const goal of draft.objectives)
    Object.assign(goal, { tiles: change(goal.tiles), sources: change(goal.sources) });
}

/** @param {string[]} tiles @param {string} id */
export function toggled(tiles, id) {
  return tiles.includes(id) ? tiles.filter((each) => each !== id) : [...tiles, id];
}

/**
 * A new tile joins all its neighbours. There is one of each room, so laying it again moves it.
 *
 * @param {Draft} draft @param {string} id @param {string} symbol
 */
export function lay({ cells, edges }, id, symbol) {
  const twin = Object.keys(cells).find((other) => cells[other] === symbol);
  if (twin && symbol in ROOM_SYMBOLS) cells[twin] = "o";
  for (const other of neighbours(id).filter((each) => each in cells)) {
    const key = edgeKey(id, other);
    if (!(id in cells) || (symbol === "v" && key in edges)) edges[key] = "open";
  }
  cells[id] = symbol;
}

/** @param {Draft} draft @param {string} id */
export function erase(draft, id) {
  delete draft.cells[id];
  for (const other of neighbours(id)) delete draft.edges[edgeKey(id, other)];
  changeLists(draft, (tiles) => tiles.filter((each) => each !== id));
}

/** Put a door or a wall between two tiles, or take it away. @param {Draft} draft @param {string[]} pair @param {"door" | "wall"} what */
export function divide({ edges }, [one, other], what) {
  const key = edgeKey(one, other);
  if ((edges[key] ?? "wall") === what) edges[key] = "open";
  else if (what === "door") edges[key] = what;
  else delete edges[key];
}

/** @param {Draft} draft @param {string} id @param {string} faction */
export function deploy({ deployment }, id, faction) {
  for (const each of Object.keys(deployment)) {
    deployment[each] =
      each === faction
        ? toggled(deployment[each], id)
        : deployment[each].filter((tile) => tile !== id);
  }
}

/** Move the whole map by a tile, unless that would push it off the grid. @param {Draft} draft @param {number} dx @param {number} dy */
export function shift(draft, dx, dy) {
  const to = (/** @type {string} */ id) => ({ x: cellOf(id).x + dx, y: cellOf(id).y + dy });
  const moved = (/** @type {string} */ id) => (id in draft.cells ? tileId(to(id).x, to(id).y) : id);
  if (!Object.keys(draft.cells).map(to).every(onGrid)) return;
  changeLists(draft, (tiles) => tiles.map(moved));
  const edges = Object.entries(draft.edges).map(([key, kind]) => [
    key.split(" ").map(moved).sort().join(" "),
    kind,
  ]);
  draft.edges = Object.fromEntries(edges);
  draft.cells = Object.fromEntries(
    Object.entries(draft.cells).map(([id, symbol]) => [moved(id), symbol]),
  );
}
