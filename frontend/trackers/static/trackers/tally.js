/**
 * The fold of a sheet's marks, for a phone that has no signal.
 *
 * `engine/tracking/tally.py` has the same rules and gives their reasons. A test holds the two to
 * one result.
 */

/** @import { Layout } from "./layout.js" */
/** @import { Death, Kill, ModelTally, SheetUnit, SignedMark, Tally } from "./shapes.js" */
import { modelOf } from "./layout.js";

/** @typedef {{key: string, mark: Kill}} KeyedKill */

/** @template {string | number} T @param {T} one @param {T} other */
const compare = (one, other) => Number(one > other) - Number(one < other);

/** @param {SignedMark} one @param {SignedMark} other */
export const byClock = (one, other) => one.clock - other.clock || compare(one.key, other.key);

/** @template K, V @param {Map<K, V[]>} lists @param {K} key @param {V} value */
function append(lists, key, value) {
  if (lists.get(key)?.push(value) === undefined) lists.set(key, [value]);
}

/** The marks that no standing undo cancels, undos too, from the earliest. @param {SignedMark[]} marks */
export function standing(marks) {
  const distinct = [...new Map(marks.map((each) => [each.key, each])).values()];
  /** @type {Map<string, string[]>} */
  const undos = new Map();
  for (const { key, mark } of distinct) if (mark.type === "undo") append(undos, mark.key, key);
  const keys = distinct.filter(({ mark }) => mark.type !== "undo").map(({ key }) => key);
  for (const key of keys) keys.push(...(undos.get(key) ?? []));
  const stands = new Set();
  for (const key of keys.reverse()) {
    if (!undos.get(key)?.some((undo) => stands.has(undo))) stands.add(key);
  }
  return distinct.filter(({ key }) => stands.has(key)).sort(byClock);
}

/** @param {Layout} layout @param {SignedMark[]} marks @param {number} mostSpawned @returns {Tally} */
export function tally(layout, marks, mostSpawned) {
  const facts = standing(marks);
  let [turn, step] = [1, 0];
  for (const { mark } of facts) {
    if (mark.type === "turn" && (mark.turn - turn || mark.step - step) > 0) ({ turn, step } = mark);
  }
  const counters = Object.fromEntries(Object.values(layout.counters).map((c) => [c.id, c.start]));
  const [lost, acted] = [new Map(), new Map()];
  /** @type {Map<string, number[]>} */
  const spawned = new Map();
  /** @type {Map<string, KeyedKill[]>} */
  const kills = new Map();
  for (const { key, mark } of facts) {
    if (mark.type === "wound") lost.set(`${mark.model} ${mark.of}`, mark.lost);
    if (mark.type === "acted" && mark.turn === turn)
      acted.set(`${mark.model} ${mark.of}`, mark.acted);
    if (mark.type === "spawn") append(spawned, mark.of, mark.model);
    if (mark.type === "kill") append(kills, mark.of, { key, mark });
    if (mark.type === "count") counters[mark.counter] = mark.value;
  }
  const units = layout.sheet.sides.flatMap((side) => side.units);
  const models = units.flatMap((unit) => {
    const most = unit.spawned ? mostSpawned : unit.models.length;
    const present = new Set(unit.spawned ? spawned.get(unit.id) : upTo(most));
    const dead = deadOf(most, present, kills.get(unit.id) ?? []);
    return [...new Set([...present, ...dead.keys()])].sort(compare).map((model) => ({
      of: unit.id,
      model,
      lost: lost.get(`${model} ${unit.id}`) ?? modelOf(unit, model).lost,
      acted: acted.get(`${model} ${unit.id}`) ?? false,
      death: deathBy(layout, dead.get(model)),
    }));
  });
  /** @type {Record<string, number>} */
  const scores = {};
  for (const side of layout.sheet.sides) {
    const slain = slainBy(layout, models, side.seat);
    scores[side.seat] = slain.reduce((sum, { worth }) => sum + worth, 0);
    const bounty = slain.reduce((sum, each) => sum + each.bounty, 0);
    for (const { id, goal, counts_kills } of side.counters) {
      if (counts_kills) counters[id] = Math.min(bounty, goal);
    }
  }
  return { turn, step, models, counters, scores };
}

/** @param {number} last */
function upTo(last) {
  return Array.from({ length: last }, (_, place) => place + 1);
}

/** @param {number} most @param {Set<number>} present @param {KeyedKill[]} kills */
function deadOf(most, present, kills) {
  const vagueness = (/** @type {Kill} */ kill) => 2 * Number(!kill.by) + Number(!kill.by_side);
  kills.sort((a, b) => vagueness(a.mark) - vagueness(b.mark) || compare(a.key, b.key));
  /** @type {Map<number, KeyedKill[]>} */
  const dead = new Map();
  const unnamed = [];
  for (const kill of kills) {
    const number = kill.mark.model ?? (most === 1 ? 1 : 0);
    if (number) append(dead, number, kill);
    else unnamed.push(kill);
  }
  const unseen = upTo(most).filter((number) => !present.has(number));
  const left = [...[...present].sort(compare).reverse(), ...unseen].filter((n) => !dead.has(n));
  unnamed.slice(0, left.length).forEach((kill, place) => dead.set(left[place], [kill]));
  return dead;
}

/** @param {Layout} layout @param {KeyedKill[] | undefined} kills @returns {Death | null} */
function deathBy(layout, kills) {
  if (!kills) return null;
  const { by, by_side } = kills[0].mark;
  return { by, by_side: by ? layout.seatOf[by] : by_side, keys: kills.map(({ key }) => key) };
}

/**
 * The models among `models` whose deaths score for a seat.
 *
 * @param {Layout} layout @param {Pick<ModelTally, "of" | "model" | "death">[]} models
 * @param {string} seat
 * @returns {SheetUnit["models"]}
 */
export function slainBy({ sheet, sides, seatOf, units }, models, seat) {
  return models
    .filter(({ death }) => death && (sheet.any_death_scores || death.by_side === seat))
    .filter(({ of }) => sides[seatOf[of]].team !== sides[seat].team)
    .map(({ of, model }) => modelOf(units[of], model));
}
