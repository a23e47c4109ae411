/** Actions as buttons. Board modules use these too, so that all choices look alike. */

/** @import { Child } from "./dom.js" */
/** @import { BlockedAction } from "./shapes.js" */
/** @import { Offer } from "./types.js" */
import { fold, h } from "./dom.js";
import { percent, spoken } from "./words.js";

const MOST_UNGROUPED = 8;
const MOST_CHIPS = 8;

/**
 * @template {Offer} O
 * @typedef {object} OfferStyle
 * @property {(offer: O) => void} act
 * @property {(offers: O[]) => void} [preview] what is pointed at or focused; [] on leaving
 * @property {(offer: O) => Child} [explain] by default, the detail's `text`
 * @property {(offer: O) => number | null | undefined} [chance] by default, its `chance`
 * @property {(offer: O) => string} [group] by default, the action's type in words
 * @property {(first: O, all: O[]) => string} [hint] a line about a group
 * @property {(offer: O) => string} [short] a word or two, if they tell it from the rest of its group
 * @property {(offer: O) => boolean} [marked] whether it works towards an objective
 */

/** @template {Offer} O @param {O[]} offers @param {OfferStyle<O>} style */
function previewing(offers, { preview }) {
  const [enter, leave] = [() => preview?.(offers), () => preview?.([])];
  return { onpointerenter: enter, onpointerleave: leave, onfocus: enter, onblur: leave };
}

/** @template {Offer} O @param {O} offer @param {OfferStyle<O>} style */
function pressing(offer, style) {
  const onclick = () => style.act(offer);
  return { type: "button", "data-action": offer.action.type, onclick, ...previewing([offer], style) };
}

/**
 * A group as one row of small buttons, so that each is one tap away.
 *
 * @template {Offer} O @param {string} title @param {O[]} offers @param {OfferStyle<O>} style
 */
function chipRow(title, offers, style) {
  const hint = style.hint?.(offers[0], offers);
  const chip = (/** @type {O} */ offer) =>
    h("button", { class: "button small", "aria-label": offer.label, ...pressing(offer, style) }, style.short?.(offer));
  return h(
    "div",
    { class: "offer offer-row", role: "group", "aria-label": title },
    h("span", { class: "offer-label" }, title),
    offers.map(chip),
    hint && h("span", { class: "offer-detail" }, hint),
  );
}

/** @template {Offer} O @param {O} offer @param {OfferStyle<O>} style */
export function offerButton(offer, style) {
  const detail = /** @type {{chance?: number, text?: string} | undefined} */ (offer.detail);
  const chance = style.chance ? style.chance(offer) : detail?.chance;
  const explanation = style.explain ? style.explain(offer) : detail?.text;
  const mark = style.marked?.(offer) && h("span", { class: "badge warn" }, "Objective");
  return h(
    "button",
    { class: mark ? "offer marked" : "offer", "data-usual": offer.usual, ...pressing(offer, style) },
    h("span", { class: "offer-label" }, mark, mark ? offer.label.replace(/^Objective: /, "") : offer.label),
    typeof chance === "number" && h("span", { class: "offer-chance" }, percent(chance)),
    explanation && h("span", { class: "offer-detail" }, explanation),
  );
}

/** @template {Offer} O @param {string} title @param {O[]} offers @param {OfferStyle<O>} style */
export function offerFold(title, offers, style) {
  const hint = style.hint?.(offers[0], offers);
  return h(
    "details",
    { class: "offer-group", name: "offers" },
    h(
      "summary",
      { class: "offer", ...previewing(offers, style) },
      h("span", { class: "offer-label" }, title),
      h("span", { class: "offer-count" }, `${offers.length} choices`),
      hint && h("span", { class: "offer-detail" }, hint),
    ),
    h("div", { class: "controls" }, offers.map((offer) => offerButton(offer, style))),
  );
}

/**
 * A button for each offer. In a long list, those of one kind share a row or fold together.
 * Those that are marked come first, and never fold.
 *
 * @template {Offer} O
 * @param {O[]} offers @param {OfferStyle<O>} style @param {number} [most] before any folds
 */
export function offerList(offers, style, most = MOST_UNGROUPED) {
  const buttons = (/** @type {O[]} */ some) => some.map((offer) => offerButton(offer, style));
  /** @type {Map<string, O[]>} */
  const groups = new Map();
  const marked = offers.filter((offer) => style.marked?.(offer));
  const rest = offers.filter((offer) => !marked.includes(offer));
  for (const offer of rest) {
    const title = style.group?.(offer) ?? spoken(offer.action.type);
    groups.set(title, [...(groups.get(title) ?? []), offer]);
  }
  if (offers.length <= most || groups.size === 1) return buttons([...marked, ...rest]);
  const grouped = [...groups].map(([title, members]) => {
    if (members.length <= MOST_CHIPS && members.every((offer) => style.short?.(offer)))
      return chipRow(title, members, style);
    if (members.length === 1) return offerButton(members[0], style);
    return offerFold(title, members, style);
  });
  return [...buttons(marked), ...grouped];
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
