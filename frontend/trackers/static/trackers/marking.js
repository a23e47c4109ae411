/** What each tap marks. One tap may make several marks, and is undone as a whole. */

/** @import { Mark } from "./notebook.js" */
/** @import { ModelTally } from "./shapes.js" */
import { allMarks, jot, keepTaps, notebook, own } from "./notebook.js";
import { layout } from "./setup.js";
import { standing, tally } from "./tally.js";

/** The document gets this event after every tap that marks. */
export const MARKED = "marked";

export const fold = () => tally(layout, allMarks(), own.most_spawned);
export const mayMark = () => own.may_mark && notebook.status === "open";

/** @param {string[]} keys @returns {Mark[]} */
const undos = (keys) => keys.map((key) => ({ type: "undo", key }));

/** The keys of the standing marks that pass a test. @param {(mark: Mark) => boolean} test */
function keysOf(test) {
  return standing(allMarks()).flatMap(({ key, mark }) => (test(mark) ? [key] : []));
}

/** @param {Mark[]} marks */
export function mark(...marks) {
  if (marks.length) keepTaps([...notebook.taps, jot(marks)]);
  document.dispatchEvent(new Event(MARKED));
}

/**
 * Mark a death, in place of any earlier account of it.
 *
 * @param {ModelTally} fallen @param {string | null} by @param {string | null} by_side
 */
export function kill({ of, model, death }, by, by_side) {
  mark(...undos(death?.keys ?? []), { type: "kill", of, model, by, by_side });
}

/** @param {string} of */
export function spawn(of) {
  const taken = fold().models.flatMap((each) => (each.of === of ? [each.model] : []));
  mark({ type: "spawn", of, model: Math.max(0, ...taken) + 1 });
}

/** @param {ModelTally} spawned */
export function unspawn({ of, model }) {
  mark(...undos(keysOf((m) => m.type === "spawn" && m.of === of && m.model === model)));
}

/**
 * The furthest point that anyone marked holds, so going back undoes those beyond.
 *
 * @param {number} turn @param {number} step
 */
export function goTo(turn, step) {
  const beyond = keysOf((m) => m.type === "turn" && (m.turn - turn || m.step - step) > 0);
  mark(...undos(beyond), { type: "turn", turn, step });
}

/** The marks with these keys, and any by which another phone said the same. @param {string[]} keys */
function withTwins(keys) {
  const stands = standing(allMarks());
  const deaths = fold().models.map(({ death }) => death?.keys ?? []);
  const twins = keys.flatMap((key) => {
    const place = stands.findIndex((each) => each.key === key);
    if (place < 0) return [];
    const { mark } = stands[place];
    if (mark.type === "kill") return deaths.find((same) => same.includes(key)) ?? [key];
    if (mark.type === "undo") return [key];
    // A value that was set, changed and set again is no twin, so the search stops at a change.
    const related = stands.filter((each) => subjectOf(each.mark) === subjectOf(mark));
    const differs = related.map((each) => textOf(each.mark) !== textOf(mark));
    const at = related.indexOf(stands[place]);
    const end = differs.indexOf(true, at);
    return related
      .slice(differs.lastIndexOf(true, at) + 1, end < 0 ? undefined : end)
      .map((m) => m.key);
  });
  return [...new Set(twins)];
}

/** @param {Mark} mark */
function textOf(mark) {
  return JSON.stringify(mark, Object.keys(mark).sort());
}

/** What a mark is about, without the value that it gives. @param {Mark} mark */
function subjectOf(mark) {
  return JSON.stringify(mark, ["type", "of", "model", "counter", "turn", "step"]);
}

/** @param {string[]} keys */
export function undo(keys) {
  mark(...undos(withTwins(keys)));
}

/** @param {string} key of a mark that was undone */
export function restore(key) {
  mark(...undos(keysOf((m) => m.type === "undo" && m.key === key)));
}

/** Take back this phone's last tap. The next press takes back the one before. */
export function undoLastTap() {
  jot(undos(withTwins(notebook.taps.at(-1) ?? [])));
  keepTaps(notebook.taps.slice(0, -1));
  mark();
}
