/** Marks in words. */

/** @import { Mark } from "./notebook.js" */
/** @import { SheetCounter } from "./shapes.js" */
import { fullName, modelOf } from "./layout.js";
import { layout, names, sheet } from "./setup.js";

/** @param {{by: string | null, by_side: string | null}} death */
export function killerOf({ by, by_side }) {
  return by ? layout.units[by].name : by_side ? names[by_side] : "";
}

/** @param {string} of @param {number | null} model @param {Parameters<typeof killerOf>[0]} death */
export function killed(of, model, death) {
  const unit = layout.units[of];
  const victim =
    model || unit.models.length === 1 ? fullName(unit, model ?? 1) : `One of ${unit.name}`;
  return killerOf(death) ? `${victim} killed by ${killerOf(death)}` : `${victim} died`;
}

/** @param {SheetCounter} counter @param {number} value */
export function counterAt({ id, label, goal }, value) {
  const unit = Object.values(layout.units).find(({ models }) =>
    models.some(({ counters }) => counters.some((each) => each.id === id)),
  );
  const reading = goal === 1 ? ["not done", "done"][value] : goal ? `${value} of ${goal}` : value;
  return `${unit ? `${unit.name}, ` : ""}${label.replace(/\.$/, "")}: ${reading}`;
}

/** @param {Mark} mark @param {(key: string) => Mark | undefined} find @returns {string} */
export function describe(mark, find) {
  if (mark.type === "kill") return killed(mark.of, mark.model, mark);
  if (mark.type === "count") return counterAt(layout.counters[mark.counter], mark.value);
  if (mark.type === "turn")
    return `${sheet.turn_word} ${mark.turn}: ${sheet.steps[mark.step].name}`;
  if (mark.type === "undo") {
    const target = find(mark.key);
    if (!target) return "A mark was undone";
    if (target.type !== "undo") return `Undone: ${describe(target, find)}`;
    const first = find(target.key);
    return first && first.type !== "undo"
      ? `Restored: ${describe(first, find)}`
      : "A mark was restored";
  }
  const unit = layout.units[mark.of];
  const name = fullName(unit, mark.model);
  if (mark.type === "spawn") return `${name} entered play`;
  if (mark.type === "acted") return `${name} has ${mark.acted ? "acted" : "not acted"}`;
  const { wounds } = modelOf(unit, mark.model);
  return `${name}: ${wounds - mark.lost} of ${wounds} ${sheet.wounds_word.toLowerCase()} left`;
}
