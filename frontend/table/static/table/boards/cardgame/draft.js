/** The draft: every character that can be picked, as a card to read first. */

/** @import { Scene } from "./types.js" */
import { button, h } from "../../dom.js";
import { explained } from "./terms.js";

/** @param {Scene} scene */
export function draft({ offers, act }) {
  const cards = offers.flatMap((offer) =>
    offer.action.type === "pick"
      ? h(
          "li",
          { class: `cg-card${offer.action.listed ? " able" : ""}` },
          h("strong", {}, offer.label),
          h("p", {}, explained(offer.detail?.text ?? "")),
          button("Draft", () => act(offer), offer.action.listed ? "small primary" : "small", { "data-action": "pick", "aria-label": `Draft ${offer.label}` }),
        )
      : [],
  );
  return cards.length > 0 && h("ul", { class: "cg-draft", "aria-label": "The characters that you can draft" }, cards);
}
