/** Keeping the action in sight, by what has changed since the position that was drawn before. */

/** @import { View } from "./shapes.js" */

const CLEARANCE = 8;

/** The pieces and places to look at, the most telling first. @param {View["table"]} before @param {View["table"]} now */
export function changed(before, now) {
  /** @param {Record<string, {id: string}>} then @param {Record<string, {id: string}>} things @param {string[]} fields */
  const differing = (then, things, ...fields) =>
    Object.values(things)
      .filter((thing) => !then[thing.id] || JSON.stringify(thing, fields) !== JSON.stringify(then[thing.id], fields))
      .map(({ id }) => id);
  const attacks = now.attacks.filter((attack, at) => JSON.stringify(attack) !== JSON.stringify(before.attacks[at]));
  const gone = Object.values(before.figures).filter(({ id }) => !now.figures[id]);
  const turned = Object.values(now.figures).filter(({ id, rotated }) => rotated && !before.figures[id]?.rotated);
  return [
    ...attacks.flatMap(({ target, attacker }) => [target, attacker]),
    ...gone.map(({ place }) => place),
    ...differing(before.figures, now.figures, "place", "damage", "tokens", "captor", "items", "card"),
    ...differing(before.markers, now.markers, "place"),
    ...differing(before.places, now.places, "hives", "damaged"),
    ...turned.map(({ id }) => id),
  ];
}

/** Scroll to the first of `pieces`, unless one is in sight. @param {HTMLElement} floor @param {Element[]} pieces */
export function bringIntoView(floor, pieces) {
  const { top, bottom } = floor.getBoundingClientRect();
  const inSight = (/** @type {Element} */ piece) => {
    const box = piece.getBoundingClientRect();
    return box.top >= top && box.bottom <= bottom;
  };
  if (!pieces.length || pieces.some(inSight)) return;
  const [piece] = pieces;
  floor.scrollTop += (piece.closest(".cg-place") ?? piece).getBoundingClientRect().top - top - CLEARANCE;
  if (!inSight(piece)) floor.scrollTop += piece.getBoundingClientRect().bottom - bottom + CLEARANCE;
}
