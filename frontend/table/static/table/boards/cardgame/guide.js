/** Enough of the rules to play by. */

/** @import { View } from "./shapes.js" */
import { h } from "../../dom.js";
import { openGuide } from "../../guide.js";
import { victory } from "./goals.js";
import { explained, rulesLink } from "./terms.js";

const TURN = "Each turn you may evacuate, add locations to your string, make your moves, discard and draw, fight in Combat, and Search. A character rotates to attack or to find a card, so it does only one of them in a turn.";
const RULES = [
  ["Follow the next step.", "Under each question, the table says what brings your victory closer, and marks the location."],
  ["Pick, then point.", "Pick a character or a card to read it. The table offers its moves on the locations, and marks its targets."],
  ["Buttons say what they cost.", "Each card in your hand says why it cannot be played, if it cannot."],
  ["Dotted words explain themselves.", "Press one to read its rule."],
];

const NOTE = "These are Donovan Raidor's house rules, over base rules that are reconstructed. The card facts are model-transcribed.";

/** @param {View} [view] */
export function showGuide(view) {
  const own = view?.seat && victory(view, view.seat);
  const lead = h("div", { class: "cg-meaning" }, own && [h("strong", {}, "To win"), own], h("p", {}, explained(TURN), " ", rulesLink()));
  return openGuide({ lead, rules: RULES, note: NOTE });
}
