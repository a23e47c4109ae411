/** A campaign map as it is being edited, the changes that can be made to it, and its file. */

/** @import { Art, WarMap } from "../shapes.js" */
import { FORMAT, pairs } from "../toml.js";

/** @typedef {[left: number, top: number, width: number, height: number]} Box */
/**
 * @typedef {object} Sector
 * @property {string} id
 * @property {string} name
 * @property {string} about
 * @property {boolean} home
 * @property {Box} box its bounds, if it has an outline
 * @property {number[][]} outline
 * @property {string[]} neighbours
 * @property {string[]} missions
 * @property {{limit: number, points: number, rule: string}} boon
 */
/** @typedef {{name: string, summary: string, size: number[], art: Art[], sectors: Sector[]}} Draft */

export const MOST_SECTORS = 60;
export const SMALLEST_SIDE = 40;
export const FARTHEST = 4000;
export const LONGEST_NAME = 40;
const NEW_SIZES = [
  [160, 110],
  [100, 70],
  [60, 40],
];
const GAP = 30;
const FIRST_PLACE = 60;

/** @param {number} value @param {number} least @param {number} most */
export function within(value, least, most) {
  return Math.max(Math.min(value, most), least);
}

/** @param {number[][]} points @returns {Box} */
function boundsOf(points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return [left, top, Math.max(...xs) - left, Math.max(...ys) - top];
}

/** @param {WarMap} map @returns {Draft} */
export function draftOf(map) {
  const sectors = map.sector.map((sector) => ({
    id: sector.id,
    name: sector.name,
    about: sector.about ?? "",
    home: sector.home ?? false,
    box: sector.box ?? boundsOf(sector.outline ?? []),
    outline: sector.outline ?? [],
    neighbours: map.sector
      .filter(
        (other) => other.neighbours?.includes(sector.id) || sector.neighbours?.includes(other.id),
      )
      .map((other) => other.id),
    missions: sector.missions ?? [],
    boon: { limit: 0, points: 0, rule: "", ...sector.boon },
  }));
  return {
    name: map.name,
    summary: map.summary ?? "",
    size: map.size ?? [],
    art: map.art ?? [],
    sectors,
  };
}

/** Move or resize a sector, as far as the map allows. @param {Draft} draft @param {Sector} sector @param {Box} wanted */
export function place({ size }, sector, wanted) {
  const from = sector.box;
  const [[left, width], [top, height]] = [0, 1].map((axis) => {
    const edge = size[axis] ?? FARTHEST;
    const length = within(wanted[axis + 2], SMALLEST_SIDE, edge);
    return [within(wanted[axis], 0, edge - length), length];
  });
  sector.box = [left, top, width, height];
  sector.outline = sector.outline.map((point) =>
    point.map((value, axis) => {
      const share = (value - from[axis]) / from[axis + 2];
      return Math.round(100 * (sector.box[axis] + share * sector.box[axis + 2])) / 100;
    }),
  );
}

/** Put a door between two sectors, or take it away. @param {Sector} one @param {Sector} other */
export function toggleDoor(one, other) {
  const joined = one.neighbours.includes(other.id);
  for (const [near, far] of [
    [one, other],
    [other, one],
  ])
    near.neighbours = joined
      ? near.neighbours.filter((id) => id !== far.id)
      : [...near.neighbours, far.id];
}

/** The nearest place that is clear of every sector. @param {Draft} draft @param {number[]} sheet @param {Box} [near] @returns {Box} */
function freePlace({ sectors }, sheet, near) {
  const [x, y] = near ?? [FIRST_PLACE, FIRST_PLACE];
  for (const size of NEW_SIZES) {
    const isClear = (/** @type {number[]} */ at) =>
      sectors.every(({ box }) =>
        [0, 1].some(
          (axis) =>
            at[axis] >= box[axis] + box[axis + 2] + GAP || at[axis] + size[axis] + GAP <= box[axis],
        ),
      );
    const [xs, ys] = [0, 1].map((axis) =>
      Array.from(
        { length: (sheet[axis] - size[axis] - 2 * GAP) / 10 },
        (_, step) => GAP + 10 * step,
      ),
    );
    // A ship is longer than it is wide, so a step up or down counts for more.
    const distance = (/** @type {number[]} */ at) => Math.abs(at[0] - x) + 2 * Math.abs(at[1] - y);
    const places = xs.flatMap((left) => ys.map((top) => [left, top])).filter(isClear);
    const [best] = places.sort((one, other) => distance(one) - distance(other));
    if (best) return [best[0], best[1], size[0], size[1]];
  }
  return [0, 0, SMALLEST_SIDE, SMALLEST_SIDE];
}

/** It stands beside `near`, with a door to it. @param {Draft} draft @param {number[]} sheet @param {Sector} [near] */
export function addSector(draft, sheet, near) {
  let number = draft.sectors.length + 1;
  const isTaken = (/** @type {Sector} */ { id, name }) =>
    id === `sector-${number}` || name === `Sector ${number}`;
  while (draft.sectors.some(isTaken)) number += 1;
  const box = freePlace(draft, sheet, near?.box);
  const [sector] = draftOf({
    name: "",
    sector: [{ id: `sector-${number}`, name: `Sector ${number}`, box }],
  }).sectors;
  draft.sectors.push(sector);
  if (near) toggleDoor(sector, near);
  return sector;
}

/** @param {Draft} draft @param {Sector} sector */
export function removeSector(draft, sector) {
  draft.sectors = draft.sectors.filter((each) => each !== sector);
  for (const each of draft.sectors)
    each.neighbours = each.neighbours.filter((id) => id !== sector.id);
}

/** An empty name is written as a space, for which the reader has plainer words. @param {Draft} draft */
export function mapFile({ name, summary, size, art, sectors }) {
  const tables = sectors.map(
    ({ id, name, about, home, box, outline, neighbours, missions, boon }) => {
      const given = Object.entries(boon).filter(([, value]) => value);
      const shape = outline.length ? { outline } : { box };
      const gives = given.length > 0 && Object.fromEntries(given);
      return `[[sector]]\n${pairs({ id, name: name || " ", about, home, neighbours, missions, boon: gives, ...shape })}`;
    },
  );
  return [
    pairs({ format: FORMAT, name: name || " ", summary, size }),
    ...(tables.length ? tables : ["sector = []\n"]),
    ...art.map((each) => `[[art]]\n${pairs(each)}`),
  ].join("\n");
}
