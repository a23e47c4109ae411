/** Sorting the legal actions by the piece or card that they are about. */

/** @import { Offer, Scene } from "./types.js" */
import { button, h } from "../../dom.js";
import { offerList } from "../../offers.js";
import { spoken } from "../../words.js";

const MOST_UNFOLDED = 6;
const HINT = "Pick a character or a card to see what it can do.";

/** The pieces that would act, and the card that would be played. @param {Offer} offer */
function actors({ action }) {
  /** @type {(string | undefined)[]} */
  const ids = [action.figure, action.marker, ...(action.figures ?? [])];
  if (!action.source) ids.push(action.card);
  if (action.type === "adjust") ids.push(action.target);
  return ids;
}

/** @param {Scene} scene @param {string} id */
export function offersOf({ offers }, id) {
  return offers.filter((offer) => id && actors(offer).includes(id));
}

/** What the picked piece or card can do to a place or a piece. @param {Scene} scene @param {string} id */
export function aimedAt(scene, id) {
  return offersOf(scene, scene.picked).filter(({ action }) => (action.place ?? action.target) === id);
}

/** @param {Scene} scene @param {Offer} offer */
function groupOf({ view }, { action, label }) {
  if (action.type === "pick-adjustment") return label;
  if (action.figures && action.figures.length > 1) return `${spoken(action.type)} together`;
  if (action.type === "discard" || action.type === "drop") return spoken(action.type);
  if (action.type === "adjust") return view.names[action.target] ?? spoken(action.target);
  if (action.card && !action.source) return view.cards[action.card]?.name ?? spoken(action.type);
  return view.names[action.figure ?? action.marker ?? action.figures?.[0] ?? ""] ?? spoken(action.type);
}

/** The buttons for every action: those of the picked piece first. @param {Scene} scene */
export function choices(scene) {
  const { view, offers, picked, act } = scene;
  const endings = offers.filter(({ action }) => action.type === "done");
  const aimed = offers.filter(({ action }) => picked && (action.place ?? action.target) === picked);
  const first = [...new Set([...offersOf(scene, picked), ...aimed])];
  const rest = offers.filter((offer) => !endings.includes(offer) && !first.includes(offer));
  const ending = (/** @type {Offer} */ offer, /** @type {number} */ place) =>
    button(offer.label, () => act(offer), place ? "" : "primary", { "data-action": "done" });
  return [
    endings.length > 0 && h("div", { class: "row" }, endings.map(ending)),
    view.blows.length > 0 && h("ul", { class: "cg-blows", "aria-label": "The dice" }, view.blows.map((text) => h("li", {}, text))),
    !picked && rest.length > MOST_UNFOLDED && rest.some((offer) => actors(offer).some((id) => id && !(id in view.table.sides))) && h("p", { class: "cg-notes" }, HINT),
    first.length > 0 && h("h3", { class: "eyebrow" }, view.names[picked] ?? view.cards[picked]?.name),
    offerList(first, { act }, 12),
    first.length > 0 && rest.length > 0 && h("h3", { class: "eyebrow" }, "Everything else"),
    offerList(rest, { act, group: (offer) => groupOf(scene, offer) }, MOST_UNFOLDED),
  ];
}
