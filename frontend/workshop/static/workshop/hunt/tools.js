/** The palette. */

/** @import { Draft } from "./draft.js" */
import { ROOMS } from "../../table/boards/hunt/grid.js";
import { h } from "../../table/dom.js";
import { seatMark } from "../../table/factions.js";
import { spoken } from "../../table/words.js";
import { FACTIONS, ROOM_SYMBOLS } from "./draft.js";
import { deploy, divide, erase, lay, toggled } from "./edits.js";

/**
 * @typedef {object} Tool
 * @property {string} label
 * @property {"cell" | "tile" | "edge"} on any cell, a laid tile, or the edge between two of them
 * @property {(draft: Draft, at: string[]) => void} use
 * @property {string} [faction]
 */

/** @param {string} label @param {string} symbol @returns {Tool} */
function laying(label, symbol) {
  return { label, on: "cell", use: (draft, [id]) => lay(draft, id, symbol) };
}

/** @type {Record<string, Tool[]>} */
const SHELVES = {
  Tiles: [
    laying("Corridor", "o"),
    laying("Infested", "x"),
    laying("Air vent", "v"),
    { label: "Erase", on: "tile", use: (draft, [id]) => erase(draft, id) },
  ],
  Edges: [
    { label: "Door", on: "edge", use: (draft, pair) => divide(draft, pair, "door") },
    { label: "Wall", on: "edge", use: (draft, pair) => divide(draft, pair, "wall") },
  ],
  Rooms: Object.entries(ROOM_SYMBOLS).map(([symbol, room]) => laying(ROOMS[room], symbol)),
  Deployment: [
    ...FACTIONS.map(
      (faction) =>
        /** @type {Tool} */ ({
          label: spoken(faction),
          faction,
          on: "tile",
          use: (draft, [id]) => deploy(draft, id, faction),
        }),
    ),
    {
      label: "Breach",
      on: "tile",
      use: (draft, [id]) => void (draft.breaches = toggled(draft.breaches, id)),
    },
  ],
};

export const FIRST_TOOL = SHELVES.Tiles[0];
export const TOOL_HINTS = {
  cell: "Point at a square. A new tile joins its neighbours; use Wall to part them.",
  tile: "Point at a tile.",
  edge: "Point between two tiles. Point again to take it away.",
};

/** @param {(tool: Tool) => void} choose */
export function palette(choose) {
  const option = (/** @type {Tool} */ tool) =>
    h(
      "label",
      { class: "tool" },
      h("input", {
        type: "radio",
        name: "tool",
        checked: tool === FIRST_TOOL,
        onchange: () => choose(tool),
      }),
      tool.faction ? seatMark(tool.faction, tool.label) : tool.label,
    );
  return Object.entries(SHELVES).map(([title, tools]) =>
    h(
      "fieldset",
      {},
      h("legend", { class: "eyebrow" }, title),
      h("div", { class: "tools" }, tools.map(option)),
    ),
  );
}
