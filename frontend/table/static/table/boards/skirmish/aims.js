/** What on the map each offer is about. */

/** @import { View } from "./shapes.js" */
/** @import { Offer, OfferStyle, Spot } from "./types.js" */
import { offerList } from "../../offers.js";
import { spoken } from "../../words.js";

const MOST_UNFOLDED = 4;
/** @type {Offer["action"]["type"][]} */
const PICKS = ["activate", "ambush", "observe"];
/** @type {Offer["action"]["type"][]} */
const ATTACKS = ["attack", "fire", "signature-attack", "catch", "shove", "pass", "break-loose"];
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
export function groupOf({ label, action: { type } }) {
  if (type === "attack" || type === "fire") return label.slice(0, label.lastIndexOf(":"));
  return GROUPS[type] ?? (type === "activate" || type === "move" ? label : spoken(type));
}

/**
 * Attacks come first. While they are few, each shows its pool and its odds without unfolding.
 *
 * @param {Offer[]} actions @param {OfferStyle} style
 */
export function choiceList(actions, style) {
  const leads = (/** @type {Offer} */ { action: { type } }) => type === "aim" || ATTACKS.includes(type);
  return [actions.filter(leads), actions.filter((offer) => !leads(offer))].flatMap((some) => offerList(some, style, MOST_UNFOLDED));
}
