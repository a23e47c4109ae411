/** Sorting the legal actions by the piece or card that they are about. */

/** @import { Offer, Scene } from "./types.js" */
import { button, h } from "../../dom.js";
import { offerList } from "../../offers.js";
import { spoken } from "../../words.js";
import { nextStep, onPlan } from "./goals.js";
import { termsIn } from "./terms.js";

const MOST_UNFOLDED = 6;
const HINT = "Pick a character or a card to see what it can do.";
const DRAFT_HINT = "Two lists want the same character, so you take turns to pick. Read the cards on the table, and press Draft under one.";
const PLANNING = ["evacuate", "locations", "move", "mature", "draw", "search"];
/** @type {Record<string, string>} */
const GROUPS = { discard: "Discard", drop: "Drop an item", evacuate: "Evacuate", "remove-adjustment": "Your adjustments" };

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
  if (action.type in GROUPS) return GROUPS[action.type];
  if (action.figures && action.figures.length > 1) return `${spoken(action.type)} together`;
  if (action.type === "adjust") return view.names[action.target] ?? spoken(action.target);
  if (action.card && !action.source) return view.cards[action.card]?.name ?? spoken(action.type);
  return view.names[action.figure ?? action.marker ?? action.figures?.[0] ?? ""] ?? spoken(action.type);
}

/** @param {Scene} scene @param {Offer} offer */
function explanation({ view }, { action, detail }) {
  const needed = action.type === "discard" && view.advice?.cards.includes(action.card);
  const { text = "", warning = needed ? "Your next step needs this card." : "" } = detail ?? {};
  return text && [text.replace(warning, ""), warning && h("strong", { class: "cg-warning" }, warning)];
}

/** What all the offers of a group say, if it is the same. @param {Offer} first @param {Offer[]} all */
function hint(first, all) {
  const alike = all.every(({ detail }) => detail?.text === first.detail?.text);
  return alike ? (first.detail?.text ?? "") : "";
}

/** The buttons for every action: those of the picked piece first, or else those of the next step. @param {Scene} scene */
export function choices(scene) {
  const { view, offers, picked, act } = scene;
  if (offers[0]?.action.type === "pick") return [h("p", { class: "cg-advice" }, DRAFT_HINT)];
  const endings = offers.filter(({ action }) => action.type === "done");
  const aimed = offers.filter(({ action }) => picked && (action.place ?? action.target) === picked);
  const own = [...new Set([...offersOf(scene, picked), ...aimed])];
  const first = own.length ? own : onPlan(scene);
  const title = own.length ? (view.names[picked] ?? view.cards[picked]?.name) : "";
  const rest = offers.filter((offer) => !endings.includes(offer) && !first.includes(offer));
  const explain = (/** @type {Offer} */ offer) => explanation(scene, offer);
  const ending = (/** @type {Offer} */ offer, /** @type {number} */ place) =>
    button(offer.label, () => act(offer), place || (first.length && !title) ? "" : "primary", { "data-action": "done", "data-usual": offer.usual });
  return [
    endings.length > 0 && h("div", { class: "row" }, endings.map(ending)),
    view.blows.length > 0 && h("ul", { class: "cg-blows", "aria-label": "The dice" }, view.blows.map((text) => h("li", {}, text))),
    !title && offers.length > 0 && PLANNING.includes(view.table.round) && nextStep(view, true),
    title && h("h3", { class: "eyebrow" }, title),
    h("div", { class: `controls${title ? "" : " cg-plan"}` }, offerList(first, { act, explain }, 12)),
    first.length > 0 && rest.length > 0 && h("h3", { class: "eyebrow" }, "Everything else"),
    !picked && rest.length > MOST_UNFOLDED && rest.some((offer) => actors(offer).some((id) => id && !(id in view.table.sides))) && h("p", { class: "cg-notes" }, HINT),
    offerList(rest, { act, explain, hint, group: (offer) => groupOf(scene, offer) }, MOST_UNFOLDED),
    termsIn([scene.prompt, ...offers.flatMap(({ label, detail }) => [label, detail?.text ?? ""]), ...scene.blocked.map(({ reason }) => reason)]),
  ];
}
