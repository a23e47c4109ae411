/** Dice pools: what would be rolled, and what was. */

/** @import { Forecast, Roll, TableRow, View } from "./shapes.js" */
/** @import { Offer } from "./types.js" */
import { h } from "../../dom.js";
import { counted, percent, signed } from "../../words.js";
import { nameOf } from "./characters.js";

/** @param {Forecast["parts"]} parts */
function sum([[skill, level], ...modifiers]) {
  return h(
    "span",
    { class: "pool-sum" },
    `${skill} ${level}`,
    modifiers.map(([name, dice]) => [" ", h("span", { class: dice > 0 ? "plus" : "minus" }, `${name} ${signed(dice)}`)]).flat(),
  );
}

/** @param {number} base @param {number} stress */
function unrolled(base, stress) {
  const dice = (/** @type {number} */ count, /** @type {string} */ kind) =>
    Array.from({ length: count }, () => h("i", { class: `d6 blank ${kind}` }));
  const words = counted(base, "die", "dice") + (stress ? ` and ${stress} stress` : "");
  return h("span", { class: "pool" }, dice(base, "base"), dice(stress, "stress"), ` ${words}`);
}

/** @param {TableRow} row */
function tableRow({ faces, name, dice, chance }) {
  const odds = chance === null ? "" : `: ${dice} dice, ${percent(chance)}`;
  return h("span", { class: "pool-sum" }, `${faces.join("–")} ${name}${odds}`);
}

/** The lines under an offer's label. @param {Offer} offer */
export function explain({ detail }) {
  if (detail?.table) return detail.table.map(tableRow);
  if (!detail?.parts) return null;
  const { parts, base, stress, with_push: withPush, damage, armor } = detail;
  const facts = [damage !== null && `Damage ${damage}${armor ? ` against armor ${armor}` : ""}`, withPush !== null && `${percent(withPush)} with a push`];
  return [unrolled(base, stress), sum(parts), facts.filter(Boolean).join(" · ")];
}

/** @param {Roll} roll */
export function verdict({ base, stress, messed_up: messedUp }) {
  const successes = [...base, ...stress].filter((face) => face === 6).length;
  if (messedUp) return { words: "Messed up", good: false };
  return { words: successes ? counted(successes, "success", "successes") : "No success", good: successes > 0 };
}

/** @param {View} view @param {Roll} roll */
export function rollCard(view, roll) {
  const die = (/** @type {string} */ kind) => (/** @type {number} */ face) =>
    h("i", { class: `d6 ${kind}${face === 6 ? " six" : ""}${face === 1 && kind === "stress" ? " bane" : ""}` }, String(face));
  const { words, good } = verdict(roll);
  const against = roll.target && ` against ${nameOf(view, roll.target)}`;
  const faces = `Base dice ${roll.base.join(", ")}${roll.stress.length ? `; stress dice ${roll.stress.join(", ")}` : ""}`;
  return h(
    "div",
    { class: "roll" },
    h("p", {}, h("strong", { class: good ? "plus" : "minus" }, words), ` ${nameOf(view, roll.character)}${roll.pushed ? ", pushed" : ""}: ${roll.purpose}${against}`),
    h("div", { class: "pool", role: "img", "aria-label": faces }, roll.base.map(die("base")), roll.stress.map(die("stress"))),
  );
}

/** The last rolls, newest first. @param {View} view */
export function diceTray(view) {
  const rolls = view.rolls.map((roll) => rollCard(view, roll)).reverse();
  const empty = h("p", { class: "help" }, "Rolls appear here. A 6 is a success, and a 1 on a yellow stress die is trouble.");
  return h("div", { class: "dice-tray", tabindex: 0, role: "group", "aria-label": "The last rolls" }, rolls.length ? rolls : empty);
}
