/** Where things are in the drawing. The levels lie one under another. */

/** @import { Box, Point } from "../../types.js" */
/** @import { Board, Border, CharacterView, View } from "./shapes.js" */
import { pack } from "../../tokens.js";

export const CELL = 40;
const HEADING = 1.3;
const LABEL = 22;
const RADIUS = 21;

/** @param {Box} box @returns {Point} */
export function middle({ x, y, width, height }) {
  return { x: x + width / 2, y: y + height / 2 };
}

export class Layout {
  /** The top of each level. @type {number[]} */
  tops = [];

  /** @param {Board} plan */
  constructor(plan) {
    this.plan = plan;
    const zones = Object.values(plan.zones);
    let bottom = 0;
    for (const [level] of plan.levels.entries()) {
      const depths = zones.filter((zone) => zone.level === level).map(({ box }) => box[1] + box[3]);
      this.tops.push((bottom + HEADING) * CELL);
      bottom += HEADING + Math.max(0, ...depths);
    }
    const right = Math.max(...zones.map(({ box }) => box[0] + box[2]));
    this.bounds = { x: -CELL / 2, y: 0, width: (right + 1) * CELL, height: (bottom + 0.5) * CELL };
  }

  /** @param {string} id @returns {Box} */
  box(id) {
    const { box: [x, y, width, height], level } = this.plan.zones[id];
    return { x: x * CELL, y: y * CELL + this.tops[level], width: width * CELL, height: height * CELL };
  }

  /** Where a border is in one of its zones. @param {Border} border @param {string} zone @returns {Point} */
  point(border, zone) {
    const [x, y] = border.points[border.zones.indexOf(zone)];
    return { x: x * CELL, y: y * CELL + this.tops[this.plan.zones[zone].level] };
  }

  /** The stretch of wall that two zones share, or null between levels. @param {Border} border */
  wall({ zones }) {
    if (this.plan.zones[zones[0]].level !== this.plan.zones[zones[1]].level) return null;
    const [a, b] = zones.map((id) => this.box(id));
    const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
    return { x, y, width: Math.min(a.x + a.width, b.x + b.width) - x, height: Math.min(a.y + a.height, b.y + b.height) - y };
  }

  /** @param {View} view @returns {Map<string, Point & {radius: number}>} by character */
  places(view) {
    const places = new Map();
    for (const zone of new Set(view.characters.map((each) => each.zone))) {
      const here = view.characters.filter((each) => each.zone === zone);
      const atDoors = here.filter((each) => each.door);
      const floor = inOrder(here, view.lines[zone]).filter((each) => !each.door);
      const spots = this.#floorSpots(zone, floor.length, atDoors.length > 0);
      floor.forEach(({ id }, n) => places.set(id, { ...spots[n], radius: Math.min(RADIUS, spots[n].radius - 1) }));
      for (const each of atDoors) {
        const mates = atDoors.filter(({ door }) => door === each.door);
        places.set(each.id, this.#doorSpot(each, mates.indexOf(each) - (mates.length - 1) / 2));
      }
    }
    return places;
  }

  /** @param {string} zone @param {number} count @param {boolean} doorsTaken */
  #floorSpots(zone, count, doorsTaken) {
    const box = this.box(zone);
    const margin = (/** @type {number} */ size) => (doorsTaken && size > 2 * CELL ? 0.9 * CELL : 0);
    const [across, down] = [Math.max(4, margin(box.width)), margin(box.height)];
    const top = box.height > CELL ? Math.max(LABEL, down) : 0;
    const floor = { x: box.x + across, y: box.y + top, width: box.width - 2 * across, height: box.height - top - down };
    if (!this.plan.zones[zone].narrow) return pack(count, floor);
    const lengthwise = box.width >= box.height;
    const pitch = (lengthwise ? floor.width : floor.height) / count;
    return Array.from({ length: count }, (_, n) => ({
      ...middle(floor),
      ...(lengthwise ? { x: floor.x + (n + 0.5) * pitch } : { y: floor.y + (n + 0.5) * pitch }),
      radius: Math.min(pitch, floor.width, floor.height) / 2,
    }));
  }

  /** @param {CharacterView} character @param {number} shift along the wall, in places */
  #doorSpot({ door, zone }, shift) {
    const border = this.plan.borders[door];
    const [{ x, y }, wall, centre] = [this.point(border, zone), this.wall(border), middle(this.box(zone))];
    const [radius, step, aside] = [17, 0.55 * CELL, 0.85 * CELL * shift];
    if (wall?.height === 0) return { x: x + aside, y: y + step * Math.sign(centre.y - y), radius };
    return { x: x + step * Math.sign(centre.x - x), y: y + aside, radius };
  }
}

/**
 * A line keeps its order. Elsewhere, those in contact come together.
 *
 * @param {CharacterView[]} here @param {string[] | undefined} line
 */
function inOrder(here, line) {
  const ids = new Set(line);
  const visit = (/** @type {string} */ id) => {
    if (ids.has(id)) return;
    ids.add(id);
    here.find((each) => each.id === id)?.touching.forEach(visit);
  };
  [...here].sort((a, b) => a.seat.localeCompare(b.seat)).forEach(({ id }) => visit(id));
  return [...ids].flatMap((id) => here.filter((each) => each.id === id));
}
