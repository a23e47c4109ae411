/** The open question's buttons, with a line on each action for those who have not read the rules. */

/** @import { View } from "./shapes.js" */
/** @import { Offer, OfferStyle } from "./types.js" */
import { h } from "../../dom.js";
import { offerButton, offerFold, offerList } from "../../offers.js";
import { percent, spoken } from "../../words.js";
import { aimOf } from "./aims.js";
import { figureOf } from "./figures.js";
import { chanceOf, forecastOf } from "./forecasts.js";

const BOTH = "Takes both action points.";
/** @type {Offer["action"]["type"][]} */
const LONG_ATTACKS = ["rapid-fire", "launch-grenade", "paroxysm"];
/** @type {Offer["action"]["type"][]} */
const FOR_OBJECTIVES = ["interact", "take-trophy", "pick-up", "install", "deliver-to-vent"];
const ADVANCE = "It attacks with its likeliest weapon, unless something changes on the way.";
/** With more attacks than this, only the likeliest stands outside the fold. */
const MOST_ATTACKS = 4;

/**
 * By type: what a group of such actions is called, and what they are for.
 *
 * @type {{[Type in Offer["action"]["type"]]?: string[]}}
 */
const ACTIONS = {
  move: ["Move", "Takes one action point, once a turn."],
  run: ["Run", `Further than a move. ${BOTH}`],
  "tactical-move": ["Tactical Move", `Move one tile, then stand ready to react. ${BOTH}`],
  disengage: ["Disengage", "Try to break away from the fight."],
  "skulking-advance": ["Skulking Advance", `Move without leaving Hide. ${BOTH}`],
  sentry: ["Sentry", `Wait, then shoot, fight or move after an enemy acts. ${BOTH}`],
  aim: ["Aim", "Shoot with the other action point to use it."],
  "open-door": ["Open a door", "Doors block the way, and sight."],
  "force-door": ["Force a door"],
  "seal-bulkhead": ["Seal the Bulkhead", `Puts a door on that edge. ${BOTH}`],
  "weld-vent": ["Weld It Shut!", `Closes the vent for good. ${BOTH}`],
  "treat-wound": ["Field Wound Treatment", BOTH],
  "set-up-gun": ["Set up a Sentry Gun", BOTH],
  reveal: ["Reveal", "Free. Everyone sees which model the token is."],
  "deploy-the-rest": ["Deploy", "Puts each model on the starting tile that has the most room."],
  redraw: ["Redraw", "Swap the whole hand for a new one."],
  "play-card": ["Play a card"],
  discard: ["Discard a card"],
  "lay-area": ["Join your starting area"],
  "wound-model": ["Wound a model"],
  "heal-model": ["Give a wound back"],
  "move-model": ["Move a model"],
  "remove-model": ["Remove a model"],
  "add-model": ["Add an Alien"],
  "reveal-model": ["Reveal a model"],
  "hide-model": ["Put a model into Hide"],
  "exhaust-model": ["Count a model as activated"],
  "ready-model": ["Let a model act again"],
  "give-sentry": ["Give a Sentry token"],
  "take-sentry": ["Take a Sentry token"],
  "remove-door": ["Open a door"],
  "add-door": ["Shut a door"],
  "infest-tile": ["Infest a tile"],
  "cleanse-tile": ["Clear an infested tile"],
  "add-acid": ["Add an acid token"],
  "remove-acid": ["Take an acid token"],
  "move-token": ["Move an objective token"],
};

/** @param {View} view @param {Offer} offer */
function groupOf(view, { action, sequel }) {
  if (sequel) return "Move, then attack";
  if (action.weapon) return "Attack";
  if (action.type === "deploy") return `Deploy ${view.kits[action.kit].name}`;
  if (action.type === "lay-tile") return `Lay a tile at ${action.tile}`;
  return ACTIONS[action.type]?.[0] ?? spoken(action.type);
}

/** @param {Offer} first @param {Offer[]} group */
function hint({ action, sequel }, group) {
  if (sequel) return ADVANCE;
  if (!action.weapon) return ACTIONS[action.type]?.[1] ?? "";
  const best = Math.max(...group.map((offer) => chanceOf(offer) ?? 0));
  return best ? `The best chance to wound is ${percent(best)}.` : "";
}

/** Where a move goes, unless several models could make it. @param {View} view @param {Offer} offer */
function destination(view, { action, label }) {
  const moves = action.path && !action.weapon && action.figure === view.active?.figure;
  return (moves && / to (.+)/.exec(label)?.[1]) || "";
}

/** In a reaction, several models may have the same action. @param {View} view @param {Offer} offer */
function doer(view, offer) {
  const { figure, type } = offer.action;
  const named = type === "reveal" || aimOf(view, offer).tone === "pick";
  const other = figure && figure !== view.active?.figure && !named && figureOf(view, figure);
  return other && h("span", { class: "sum" }, `By ${other.name}, in ${other.tile}`);
}

/**
 * @param {View} view
 * @param {Pick<OfferStyle, "act" | "preview">} handlers
 * @returns {OfferStyle}
 */
export function offerStyle(view, handlers) {
  const explain = (/** @type {Offer} */ offer) => {
    if (offer.sequel) return ADVANCE;
    const { type, card } = offer.action;
    const parts = [
      doer(view, offer),
      ...forecastOf(view, offer),
      type === "discard" && view.cards[card].text,
      LONG_ATTACKS.includes(type) ? BOTH : h("span", { class: "sum" }, ACTIONS[type]?.[1]),
    ];
    return parts.filter(Boolean);
  };
  return {
    ...handlers,
    hint,
    explain,
    chance: chanceOf,
    group: (offer) => groupOf(view, offer),
    short: (offer) => destination(view, offer),
    marked: ({ action }) => FOR_OBJECTIVES.includes(action.type),
  };
}

/** @param {View} view @param {Offer[]} actions */
function advice(view, actions) {
  const aims = actions.map((offer) => aimOf(view, offer));
  if (actions.some(({ action }) => action.type === "roll-for-card"))
    return "Point at a model or a tile, or choose here. Everyone sees each change. Then press Done.";
  if (actions.some(({ action }) => action.type === "activate")) {
    return "Point at a ringed model, or pick one here. Sides take turns, one model at a time.";
  }
  if (aims.some(({ tone }) => tone === "attack"))
    return "Point at a red ring to attack, or at a lit tile.";
  return aims.some(({ tiles }) => tiles.length) ? "Point at a lit tile, or choose here." : "";
}

/** @param {Offer[]} attacks @param {OfferStyle} style */
function attackList(attacks, style) {
  const [best, ...others] = attacks.toSorted((one, other) => (chanceOf(other) ?? 0) - (chanceOf(one) ?? 0));
  if (attacks.length <= MOST_ATTACKS) return best ? offerList([best, ...others], style) : [];
  return [offerButton(best, style), offerFold("Other attacks", others, style)];
}

/**
 * Objectives come first, then attacks, and last the way out.
 *
 * @param {View} view @param {Offer[]} actions @param {OfferStyle} style
 */
export function choiceList(view, actions, style) {
  const partOf = (/** @type {Offer} */ offer) => {
    const { type, weapon } = offer.action;
    if (style.marked?.(offer)) return "objectives";
    return type === "pass" || type === "decline" ? "out" : weapon ? "attacks" : "others";
  };
  const part = (/** @type {string} */ name) => actions.filter((offer) => partOf(offer) === name);
  const line = advice(view, actions);
  return [
    ...offerList(part("objectives"), style),
    line && h("p", { class: "help" }, line),
    ...attackList(part("attacks"), style),
    ...offerList(part("others"), style, 4),
    ...offerList(part("out"), style),
  ];
}
