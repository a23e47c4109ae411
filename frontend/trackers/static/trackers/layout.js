/** Finding things on a score sheet by their ids, as `engine/tracking/layout.py` does. */

/** @import { ScoreSheet, SheetUnit } from "./shapes.js" */

/** @typedef {ReturnType<typeof layOut>} Layout */

/** @param {ScoreSheet} sheet */
export function layOut(sheet) {
  const units = sheet.sides.flatMap((side) => side.units);
  const holders = [...sheet.sides, ...units.flatMap((unit) => unit.models)];
  const byId = (/** @type {any[]} */ list) => Object.fromEntries(list.map((e) => [e.id, e]));
  const seats = sheet.sides.flatMap(({ seat, units }) => units.map(({ id }) => [id, seat]));
  return {
    sheet,
    sides: Object.fromEntries(sheet.sides.map((side) => [side.seat, side])),
    /** @type {Record<string, SheetUnit>} */
    units: byId(units),
    /** @type {Record<string, string>} */
    seatOf: Object.fromEntries(seats),
    /** @type {Record<string, import("./shapes.js").SheetCounter>} */
    counters: byId(holders.flatMap((holder) => holder.counters)),
  };
}

/** @param {SheetUnit} unit @param {number} number */
export function modelOf(unit, number) {
  return unit.models[unit.spawned ? 0 : number - 1];
}

/** A model's name among the others of its unit. @param {SheetUnit} unit @param {number} number */
export function shortName(unit, number) {
  if (unit.spawned) return `${unit.models[0].name} ${number}`;
  if (unit.models.length === 1) return unit.name;
  const { name } = modelOf(unit, number);
  const alike = unit.models.map((model) => model.name === name);
  if (alike.filter(Boolean).length === 1) return name;
  return `${name} ${alike.slice(0, number).filter(Boolean).length}`;
}

/** A model's name on the whole sheet. @param {SheetUnit} unit @param {number} number */
export function fullName(unit, number) {
  if (unit.spawned) return `${unit.name} ${number}`;
  const name = shortName(unit, number);
  const plain = unit.models.length === 1 || unit.models.every((model) => model.name === unit.name);
  return plain ? name : `${name} of ${unit.name}`;
}
