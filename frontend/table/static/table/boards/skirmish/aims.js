/** What on the map each offer is about. */

/** @import { View } from "./shapes.js" */
/** @import { Frame, Offer, OfferStyle, Spot } from "./types.js" */
import { offerList } from "../../offers.js";
import { spoken } from "../../words.js";
import { characterOf } from "./characters.js";

const MOST_UNFOLDED = 4;
/** @type {Offer["action"]["type"][]} */
const PICKS = ["activate", "ambush", "observe"];
/** @type {Offer["action"]["type"][]} */
const ATTACKS = ["attack", "fire", "signature-attack", "catch", "shove", "pass", "break-loose"];
/** @type {Offer["action"]["type"][]} */
const FOR_OBJECTIVES = ["capture", "catch", "leave"];
/** @type {{[Type in Offer["action"]["type"]]?: string}} */
const GROUPS = {
  "take-doorway": "Stand at a doorway",
  approach: "Move into contact",
  give: "Give gear to a friend",
  batter: "Attack the door",
};

/**
 * One with no other object is about the character that does it.
 *
 * @param {View} view @param {Offer} offer
 * @returns {{tone: "pick" | "attack" | "other", zone?: string, character?: string, door?: string}}
 */
export function aimOf(view, { action: { type, character, target, zone, door, item } }) {
  if (PICKS.includes(type)) return { tone: "pick", character };
  if (ATTACKS.includes(type)) return { tone: "attack", character: target };
  if (zone) return { tone: "other", zone };
  if (item) return { tone: "other", zone: view.items[item].zone };
  return door ? { tone: "other", door } : { tone: "other", character: target ?? character };
}

/** @param {View} view @param {Offer[]} actions @param {Spot} spot */
export function offersAt(view, actions, { zone, character, door }) {
  /** @type {string[]} */
  const ends = door ? view.board.borders[door].zones : [];
  return actions.filter((offer) => {
    const aim = aimOf(view, offer);
    if (character) return aim.character === character;
    return door ? aim.door === door || (offer.action.type === "move" && ends.includes(aim.zone ?? "")) : aim.zone === zone;
  });
}

/** The heading under which an offer folds away in a long list. @param {Offer} offer */
export function groupOf({ label, sequel, action: { type } }) {
  if (sequel) return "Move into contact, then attack";
  if (type === "attack" || type === "fire") return label.slice(0, label.lastIndexOf(":"));
  return GROUPS[type] ?? (type === "activate" || type === "move" ? label : spoken(type));
}

/** @param {View} view @param {Offer} offer */
export function isForObjective(view, { action: { type, item } }) {
  return FOR_OBJECTIVES.includes(type) || (type === "pick-up" && view.items[item].gear.includes("key-card"));
}

/**
 * Each move into contact with an enemy, with the likeliest attack after it. That is called off if
 * the two do not touch, or the mover was hurt on the way.
 *
 * @param {View} view @param {Offer[]} actions @returns {Offer[]}
 */
export function charges(view, actions) {
  const mover = characterOf(view, view.active?.character);
  if (!mover || !view.active?.moves || !view.active.actions) return [];
  return actions.flatMap(({ action, label }) => {
    const foe = action.type === "approach" && characterOf(view, action.target);
    if (!foe || foe.seat === mover.seat) return [];
    const pick = (/** @type {Frame} */ frame) => {
      const now = characterOf(frame.view, mover.id);
      if (!now?.touching.includes(foe.id) || now.lost > mover.lost) return undefined;
      return frame.actions
        .filter(({ action: { type } }) => type === "attack" || type === "signature-attack")
        .filter((offer) => offer.action.character === mover.id && offer.action.target === foe.id)
        .sort((one, other) => (other.detail?.chance ?? 0) - (one.detail?.chance ?? 0))[0];
    };
    return { action, label: `${label}, then attack`, sequel: { seat: mover.seat, target: foe.id, pick } };
  });
}

/**
 * Objectives come first, and then attacks. While they are few, each shows its pool and its odds without unfolding.
 *
 * @param {Offer[]} actions @param {OfferStyle} style
 */
export function choiceList(actions, style) {
  const leads = (/** @type {Offer} */ { action: { type } }) => type === "aim" || ATTACKS.includes(type);
  const first = actions.filter((offer) => style.marked?.(offer) || leads(offer));
  return [first, actions.filter((offer) => !first.includes(offer))].flatMap((some) => offerList(some, style, MOST_UNFOLDED));
}
