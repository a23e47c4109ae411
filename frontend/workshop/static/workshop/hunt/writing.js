/** A draft as a mission file. */

/** @import { Draft } from "./draft.js" */
import { cellOf } from "../../table/boards/hunt/grid.js";

export const FORMAT = 1;

/** JSON's strings, numbers and switches are TOML's too, but for one character. @param {unknown} value @returns {string} */
export function literal(value) {
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (value && typeof value === "object") {
    const given = Object.entries(value).filter(([, each]) => each != null);
    return `{ ${given.map(([key, each]) => `${key} = ${literal(each)}`).join(", ")} }`;
  }
  return JSON.stringify(value).replaceAll("\x7f", "\\u007f");
}

/** Values that are empty, zero or false are the defaults, and are left out. @param {Record<string, unknown>} table */
function pairs(table) {
  const given = Object.entries(table).filter(([key, value]) =>
    Array.isArray(value) ? value.length : value || key === "name" || key === "text",
  );
  return given.map(([key, value]) => `${key} = ${literal(value)}\n`).join("");
}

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

/** @param {Draft} draft */
export function missionFile(draft) {
  const { name, summary, collapsing, breaches, deployment, objectives } = draft;
  return [
    `${pairs({ format: FORMAT, name, summary, collapsing, breaches })}map = '''\n${drawing(draft)}'''\n`,
    `[deployment]\n${pairs(deployment)}`,
    ...objectives.map(
      ({ faction, kind, text, ...rest }) =>
        `[[objective]]\n${pairs({ faction, kind, text, ...rest })}`,
    ),
  ].join("\n");
}
