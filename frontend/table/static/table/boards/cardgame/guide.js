/** Enough of the rules to play by. */

import { openGuide } from "../../guide.js";

const RULES = [
  ["A turn is a series of rounds.", "Lay new locations, move, draw, fight and search. A round in which you can do nothing is skipped."],
  ["Pick, then point.", "Pick a character or a card. The table offers its moves on the locations, and marks its targets."],
  ["Locations make strings.", "Each new one goes at an end of yours. In Prey, two copies of a location are one place. In the other scenarios, sides meet by taking a lift to the Central Module."],
  ["Combat.", "Each ready character may attack once. Ranged attacks land before close ones. Between the dice and the damage, you may spend pool or play a card."],
  ["Search.", "Rotate a character to find items and people, or to hive its location."],
  ["Cards.", "Each card says when it is played, and the table carries it out. You are asked to answer an opponent's move or find only if you hold a card that can."],
];

const NOTE = "These are Donovan Raidor's house rules, over base rules that are reconstructed. The card facts are model-transcribed.";

export function showGuide() {
  return openGuide({ rules: RULES, note: NOTE });
}
