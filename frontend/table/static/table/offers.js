/** Actions as buttons. Board modules use these too, so that all choices look alike. */

/** @import { Child } from "./dom.js" */
/** @import { BlockedAction } from "./shapes.js" */
/** @import { Offer } from "./types.js" */
import { fold, h } from "./dom.js";
import { percent, spoken } from "./words.js";

const MOST_UNGROUPED = 8;

/**
 * @template {Offer} O
 * @typedef {object} OfferStyle
 * @property {(offer: O) => void} act
 * @property {(offers: O[]) => void} [preview] what is pointed at or focused; [] on leaving
 * @property {(offer: O) => Child} [explain] by default, the detail's `text`
 * @property {(offer: O) => number | null | undefined} [chance] by default, its `chance`
 * @property {(offer: O) => string} [group] by default, the action's type in words
 * @property {(first: O, all: O[]) => string} [hint] a line about a group
 */

/** @template {Offer} O @param {O[]} offers @param {OfferStyle<O>} style */
function previewing(offers, { preview }) {
  const [enter, leave] = [() => preview?.(offers), () => preview?.([])];
  return { onpointerenter: enter, onpointerleave: leave, onfocus: enter, onblur: leave };
}

/** @template {Offer} O @param {O} offer @param {OfferStyle<O>} style */
export function offerButton(offer, style) {
  const detail = /** @type {{chance?: number, text?: string} | undefined} */ (offer.detail);
  const chance = style.chance ? style.chance(offer) : detail?.chance;
  const explanation = style.explain ? style.explain(offer) : detail?.text;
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
 * @template {Offer} O
 * @param {O[]} offers @param {OfferStyle<O>} style @param {number} [most] before any folds
 */
export function offerList(offers, style, most = MOST_UNGROUPED) {
  const buttons = (/** @type {O[]} */ some) => some.map((offer) => offerButton(offer, style));
  /** @type {Map<string, O[]>} */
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

/** @param {BlockedAction[]} blocked */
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
