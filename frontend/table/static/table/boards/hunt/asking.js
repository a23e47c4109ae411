/** A seat's setting for how often it is asked. */

/** @import { View } from "./shapes.js" */
/** @import { Offer } from "./types.js" */
import { h } from "../../dom.js";

const MODES = {
  usual: ["When it matters", "Being asked shows your opponents that you can react."],
  every: ["At every window", "Slower, but a pause gives nothing away."],
  routine: ["Main choices only", "The game decides routine ones for you."],
};

/** @param {View} view @param {Offer[]} offers the other modes @param {(offer: Offer) => void} act */
export function askingSetting(view, offers, act) {
  const current = view.sides.find(({ seat }) => seat === view.seat)?.prompts;
  const choices = Object.entries(MODES).map(([mode, [label, effect]]) => {
    const offer = offers.find(({ action }) => action.prompts === mode);
    const onchange = () => offer && act(offer);
    return h(
      "label",
      { class: "check" },
      h("input", { type: "radio", name: "prompts", checked: mode === current, onchange }),
      h("span", {}, `${label}. `, h("span", { class: "muted" }, effect)),
    );
  });
  return offers.length > 0 && h("fieldset", { class: "field" }, h("legend", {}, "Ask me"), choices);
}
