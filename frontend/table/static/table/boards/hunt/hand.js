/** The cards under the board: this turn's Environmental card, and the viewer's hand. */

/** @import { Card, View } from "./shapes.js" */
/** @import { Offer } from "./types.js" */
import { button, h } from "../../dom.js";
import { colours } from "../../factions.js";

/** @param {Pick<Card, "name" | "text">} card @param {string} seat "" for the ship's own @param {Node} [play] */
export function cardFace({ name, text }, seat, play) {
  return h(
    "li",
    { class: `hand-card ${play ? "playable" : ""}`, ...colours(seat) },
    h("div", { class: "row spread" }, h("strong", {}, name), play),
    h("p", {}, !seat && h("span", { class: "eyebrow" }, "Aboard the ship "), text),
  );
}

/** @param {View} view @param {Offer[]} actions @param {(offer: Offer) => void} act */
export function handOf(view, actions, act) {
  const cards = view.sides.flatMap(({ seat, hand }) =>
    (hand ?? []).map((id) => {
      const offer = actions.find(({ action }) => action.card === id && action.type !== "aim-card");
      const verb = offer?.action.type === "discard" ? "Discard" : "Play";
      const play =
        offer &&
        button(verb, () => act(offer), "primary", {
          "aria-label": `${verb} ${view.cards[id].name}`,
        });
      return cardFace(view.cards[id], seat, play);
    }),
  );
  if (view.environment) cards.unshift(cardFace(view.cards[view.environment], ""));
  return cards.length > 0 && h("ul", { class: "hand", tabindex: 0, "aria-label": "Cards" }, cards);
}
