/** An action's odds, with every modifier that makes them. */

/** @import { Check, Forecast, View } from "./shapes.js" */
/** @import { Offer } from "./types.js" */
import { h } from "../../dom.js";
import { counted, percent, signed } from "../../words.js";
import { figureOf } from "./figures.js";

/** @type {Record<string, string>} */
const BASES = { rs: "RS", cc: "CC", con: "Con", armour: "Armour" };

/** The chance to wound the first target, or to pass a test. @param {Offer} offer @returns {number | null | undefined} */
export function chanceOf({ detail }) {
  if (!Array.isArray(detail)) return detail?.chance;
  return detail.length === 1 ? detail[0].chance : undefined;
}

/** @param {string} verb @param {Check} check @param {1 | -1} favour whether a higher value helps the attacker */
function sum(verb, { kind, base, modifiers = [] }, favour) {
  const total = modifiers.reduce((value, { amount }) => value + amount, base);
  return h(
    "span",
    { class: "sum" },
    `${verb} ${Math.max(1, Math.min(19, total))} or less`,
    h("span", { class: "term" }, `${BASES[kind] ?? kind} ${base}`),
    modifiers.map(({ name, amount }) =>
      h(
        "span",
        { class: `term ${amount * favour < 0 ? "hinders" : "helps"}` },
        `${name} ${signed(amount)}`,
      ),
    ),
  );
}

/** @param {Forecast} forecast */
function breakdown({ dice, to_hit, save, chance, text }) {
  return [
    to_hit
      ? sum(`${counted(dice, "die", "dice")}, hit on`, to_hit, 1)
      : h("span", { class: "sum" }, text),
    to_hit && save && sum("Saved on", save, -1),
    chance == null && h("span", { class: "sum" }, "A Ping! token's armour is unknown."),
  ];
}

/** @param {View} view @param {Offer} offer */
export function forecastOf(view, { detail }) {
  if (!Array.isArray(detail)) return [detail?.text];
  if (detail.length === 1) return breakdown(detail[0]);
  if (!detail.length) return ["No one is there to hit."];
  return detail.map(({ target, chance, text }) => {
    const odds = chance == null ? "" : `, ${percent(chance)} to wound`;
    return h("span", { class: "sum" }, `${figureOf(view, target)?.name}${odds}. ${text}.`);
  });
}
