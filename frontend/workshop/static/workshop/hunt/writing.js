/** A draft as a mission file. */

/** @import { Draft } from "./draft.js" */
import { cellOf } from "../../table/boards/hunt/grid.js";
import { FORMAT, literal, pairs } from "../toml.js";

/** @param {Draft} draft */
function drawing({ cells, edges }) {
  /** @type {string[][]} */
  const rows = [];
  const put = (/** @type {number} */ x, /** @type {number} */ y, /** @type {string} */ mark) =>
    ((rows[y] ??= [])[x] = mark);
  for (const [id, symbol] of Object.entries(cells)) put(2 * cellOf(id).x, 2 * cellOf(id).y, symbol);
  for (const [key, kind] of Object.entries(edges)) {
    const [one, other] = key.split(" ").map(cellOf);
    put(one.x + other.x, one.y + other.y, kind === "door" ? "#" : one.y === other.y ? "-" : "|");
  }
  // An empty row has a space, since the reader drops empty lines above the map.
  return Array.from(
    rows,
    (row = [" "]) => `${Array.from(row, (mark = " ") => mark).join("")}\n`,
  ).join("");
}

/** An empty list stays, so that the check can name its faction. @param {Record<string, string[]>} lists */
function everyList(lists) {
  return Object.entries(lists)
    .map(([key, tiles]) => `${key} = ${literal(tiles)}\n`)
    .join("");
}

/** @param {Draft} draft */
export function missionFile(draft) {
  const { name, summary, collapsing, breaches, deployment, objectives } = draft;
  return [
    `${pairs({ format: FORMAT, name, summary, collapsing, breaches })}map = '''\n${drawing(draft)}'''\n`,
    `[deployment]\n${pairs(deployment)}`,
    ...(draft.forTwo ?? []).map((pair) => `[[deployment_for_two]]\n${everyList(pair)}`),
    ...objectives.map(
      ({ faction, kind, text, ...rest }) =>
        `[[objective]]\n${pairs({ faction, kind, text, ...rest })}`,
    ),
  ].join("\n");
}
