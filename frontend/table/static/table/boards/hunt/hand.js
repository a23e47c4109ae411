/** The cards under the board: this turn's Environmental card, and the viewer's hand. */

/** @import { Offer } from "../../types.js" */
/** @import { Card, View } from "./shapes.js" */
import { button, h } from "../../dom.js";
import { colours } from "../../factions.js";

/** @param {Card} card @param {string} kind @param {string} seat @param {Node | undefined} [play] */
function cardFace({ name, text }, kind, seat, play) {
  return h(
    "li",
    { class: `hand-card ${play ? "playable" : ""}`, ...colours(seat) },
    h("div", { class: "row spread" }, h("span", { class: "eyebrow" }, kind), play),
    h("strong", {}, name),
    h("p", {}, text),
  );
}

/** @param {View} view @param {Offer[]} actions @param {(offer: Offer) => void} act */
export function handOf(view, actions, act) {
  const cards = view.sides.flatMap(({ seat, hand }) =>
    (hand ?? []).map((id) => {
      const offer = actions.find(({ action }) => action.card === id && action.type !== "aim-card");
      const verb = offer?.action.type === "discard" ? "Discard" : "Play";
      const play = offer && button(verb, () => act(offer), "primary", { "aria-label": `${verb} ${view.cards[id].name}` });
      return cardFace(view.cards[id], view.cards[id].when ? "Conditional" : "Active", seat, play);
    }),
  );
  if (view.environment) cards.unshift(cardFace(view.cards[view.environment], "This turn", ""));
  return cards.length > 0 && h("ul", { class: "hand", tabindex: 0, "aria-label": "Cards" }, cards);
}
