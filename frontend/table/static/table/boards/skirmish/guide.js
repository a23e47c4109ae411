/** Enough of the rules to play by, and a key to the board. */

import { svg } from "../../dom.js";
import { openGuide } from "../../guide.js";
import { tokenIcon } from "../../tokens.js";
import { thing } from "./deck.js";

const RULES = [
  ["Roll sixes.", "One 6 succeeds, and each one more adds damage. A human who fails may push: roll again, with one more stress die."],
  ["Stress helps, and hurts.", "Stress dice can roll sixes too, but a 1 on any of them may make you mess up, and stress feeds panic."],
  ["Stealth mode.", "One team moves and then the other: each character makes one move or takes one action. When enemies come into sight, both roll Observation, and the winner may ambush."],
  ["Combat.", "Tokens drawn from a bag say which team activates a character. A human moves and acts, or moves twice; a Xenomorph attacks or moves twice for each point of Speed."],
  ["Contact.", "Close combat, first aid and the catch pole need a move into contact first. A Xenomorph that is hurt splashes acid on all who touch it, unless by fire."],
  ["Broken.", "At zero Health a human falls, and may die or rally at each activation. First aid rallies them too. A second fall kills."],
  ["Sight.", "Dotted borders are open. Doors block sight, except for one who stands at the doorway, who also has cover and blocks the way."],
  ["Zones.", "Hatched zones are crawlspaces, and railed ones are narrow: a single character blocks them. Ways between levels have one letter at both ends."],
];

/** @type {[import("../../tokens.js").TokenLook, string][]} */
const TOKENS = [
  [{ seat: "humans", text: "ST", wounds: 4, lost: 1, badges: ["2"] }, "Hurt, at stress 2"],
  [{ seat: "humans", text: "ST", badges: ["O"] }, "In overwatch"],
  [{ seat: "humans", text: "ST", badges: ["✕"] }, "Broken"],
  [{ seat: "humans", text: "ST", badges: ["T"] }, "Terrified: loses a turn"],
  [{ seat: "humans", text: "ST", badges: ["K"] }, "Has a key card"],
  [{ seat: "xenomorphs", text: "Dr" }, "A revealed Drone"],
  [{ seat: "xenomorphs", text: "", number: "7", states: ["hollow"] }, "An unknown ping"],
  [{ seat: "xenomorphs", text: "Dr", states: ["hollow"] }, "A ping that you know"],
];
const THINGS = /** @type {const} */ ([["item", "Gear"], ["card", "A key card"], ["colonist", "A colonist"], ["exit", "The way out"], ["respawn", "Xenomorphs respawn"]]);

export const MAP_NOTE = "The built-in maps are Theseus's own, not the published ones.";

export function showGuide() {
  const icon = (/** @type {SVGElement} */ glyph) => svg("svg", { class: "token-icon", viewBox: "-16 -16 32 32", "aria-hidden": "true" }, glyph);
  const key = [...TOKENS.map(([look, text]) => [tokenIcon(look), text]), ...THINGS.map(([kind, text]) => [icon(thing(kind, text)), text])];
  return openGuide({ rules: RULES, key, note: MAP_NOTE });
}
