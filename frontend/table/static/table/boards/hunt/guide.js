/** Enough of the rules to play by, and a key to the board. */

import { h } from "../../dom.js";
import { openGuide } from "../../guide.js";
import { tokenIcon } from "../../tokens.js";

const RULES = [
  [
    "Win by objectives.",
    "Finish all of yours before a turn ends, or be the last side standing. Numbered flags show where.",
  ],
  [
    "One model at a time.",
    "Sides take turns to activate a model, which has two action points. When all have acted, the turn ends.",
  ],
  [
    "Ping! tokens.",
    "Every model starts as a hollow token, which shows enemies only its size. It moves as usual, and is revealed when an enemy sees it, when it attacks, or when you choose. Its skills work only then.",
  ],
  [
    "Roll low.",
    "Tests use a twenty-sided die. The page adds up the modifiers, and shows the chance before you commit.",
  ],
  [
    "Sight runs straight.",
    "Corners and doors block it. Point at any model to shade what it cannot see.",
  ],
  [
    "Tiles fill up.",
    "“5/8” means that five of its eight places are taken. Larger models take more, and only small ones fit through vents.",
  ],
  [
    "Green is infested.",
    "Aliens are harder to hit there. A dashed red outline is an engaged tile, where enemies are in close combat.",
  ],
  [
    "Cards.",
    "You may play two a turn. A card lights up when it can be played, and you are asked when one could answer an enemy.",
  ],
];

/** @type {[import("../../tokens.js").TokenLook, string][]} */
const KEY = [
  [{ seat: "marines", text: "CM", number: "3" }, "A Marine"],
  [{ seat: "aliens", text: "St", number: "9" }, "An Alien"],
  [{ seat: "predators", text: "PW", wounds: 3, lost: 1 }, "A Predator, wounded"],
  [{ seat: "aliens", text: "", number: "7", states: ["hollow"] }, "An unseen Ping!"],
  [{ seat: "marines", text: "CM", states: ["hollow"] }, "Yours, still unseen"],
  [{ seat: "marines", text: "CM", states: ["spent"] }, "Has acted"],
  [{ seat: "marines", text: "CM", badges: ["S"] }, "On Sentry"],
  [{ seat: "aliens", text: "St", badges: ["H"] }, "In Hide"],
];

export const HOUSE_NOTE =
  "The built-in maps and the house decks are Theseus's own, not those in the box. " +
  "Owners of the box can enter theirs in the Workshop.";

/** @param {{name: string, summary: string}} mission */
export function showGuide({ name, summary }) {
  return openGuide({
    lead: h("p", { class: "notice accent" }, h("strong", {}, `${name}. `), summary),
    rules: RULES,
    key: KEY.map(([look, text]) => [tokenIcon(look), text]),
    note: HOUSE_NOTE,
  });
}
