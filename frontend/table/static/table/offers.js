/** Actions as buttons. Board modules use these too, so that all choices look alike. */

/** @import { Child } from "./dom.js" */
/** @import { Blocked, Offer } from "./types.js" */
import { fold, h } from "./dom.js";
import { percent, spoken } from "./words.js";

const MOST_UNGROUPED = 8;

/**
 * @typedef {object} OfferStyle
 * @property {(offer: Offer) => void} act
 * @property {(offers: Offer[]) => void} [preview] what is pointed at or focused; [] on leaving
 * @property {(offer: Offer) => Child} [explain] by default, the detail's `text`
 * @property {(offer: Offer) => number | null | undefined} [chance] by default, its `chance`
 * @property {(offer: Offer) => string} [group] by default, the action's type in words
 * @property {(first: Offer, all: Offer[]) => string} [hint] a line about a group
 */

/** @param {Offer[]} offers @param {OfferStyle} style */
function previewing(offers, { preview }) {
  const [enter, leave] = [() => preview?.(offers), () => preview?.([])];
  return { onpointerenter: enter, onpointerleave: leave, onfocus: enter, onblur: leave };
}

/** @param {Offer} offer @param {OfferStyle} style */
export function offerButton(offer, style) {
  const chance = style.chance ? style.chance(offer) : offer.detail?.chance;
  const explanation = style.explain ? style.explain(offer) : offer.detail?.text;
  return h(
    "button",
    {
      type: "button",
      class: "offer",
      "data-action": offer.action.type,
      onclick: () => style.act(offer),
      ...previewing([offer], style),
    },
    h("span", { class: "offer-label" }, offer.label),
    typeof chance === "number" && h("span", { class: "offer-chance" }, percent(chance)),
    explanation && h("span", { class: "offer-detail" }, explanation),
  );
}

/**
 * A button for each offer. In a long list, those of one kind fold together.
 *
 * @param {Offer[]} offers @param {OfferStyle} style @param {number} [most] before any folds
 */
export function offerList(offers, style, most = MOST_UNGROUPED) {
  const buttons = (/** @type {Offer[]} */ some) => some.map((offer) => offerButton(offer, style));
  /** @type {Map<string, Offer[]>} */
  const groups = new Map();
  for (const offer of offers) {
    const title = style.group?.(offer) ?? spoken(offer.action.type);
    groups.set(title, [...(groups.get(title) ?? []), offer]);
  }
  if (offers.length <= most || groups.size === 1) return buttons(offers);
  return [...groups].map(([title, members]) => {
    if (members.length === 1) return offerButton(members[0], style);
    const hint = style.hint?.(members[0], members);
    return h(
      "details",
      { class: "offer-group", name: "offers" },
      h(
        "summary",
        { class: "offer", ...previewing(members, style) },
        h("span", { class: "offer-label" }, title),
        h("span", { class: "offer-count" }, `${members.length} choices`),
        hint && h("span", { class: "offer-detail" }, hint),
      ),
      h("div", { class: "controls" }, buttons(members)),
    );
  });
}

/** @param {Blocked[]} blocked */
export function blockedList(blocked) {
  if (!blocked.length) return null;
  const rows = blocked.map(({ label, reason }) =>
    h(
      "li",
      { class: "offer blocked" },
      h("span", { class: "offer-label" }, label),
      h("span", { class: "offer-detail" }, reason),
    ),
  );
  const summary = `Not possible now, and why (${blocked.length})`;
  return fold(
    { key: "blocked", open: true, class: "minor" },
    summary,
    h("ul", { class: "controls" }, rows),
  );
}
