/** The hands that the viewer may see: their own, or in a replay of everything, all of them. */

/** @import { View } from "./shapes.js" */
/** @import { Scene } from "./types.js" */
import { h } from "../../dom.js";
import { seatMark } from "../../factions.js";
import { offersOf } from "./choices.js";

export const KINDS = { main: "Main Character", supporting: "Supporting Character", location: "Location", item: "Item", event: "Event" };

/** A card's kind, printed figures and resources. @param {View} view @param {string} id */
function printed({ cards }, id) {
  const { kind, speed = 0, power, honour, resources = [] } = cards[id];
  const figures = [power && `Speed ${speed}`, power && `Power ${power}`, honour && `Honour ${honour}`];
  return [KINDS[kind], ...figures, ...resources].filter(Boolean).join(" · ");
}

/** Why a card in hand cannot be played now, if the open question says. @param {Scene} scene @param {string} id */
export function hindrance({ view, blocked }, id) {
  return blocked.find(({ label }) => label === view.cards[id]?.name)?.reason;
}

/** A long text is cut short here, and is whole on the card's sheet. @param {Scene} scene @param {string} id @param {string} [under] */
function card(scene, id, under) {
  const { view, picked } = scene;
  const reason = hindrance(scene, id);
  return h(
    "button",
    {
      type: "button",
      class: `cg-card${offersOf(scene, id).length ? " able" : ""}`,
      "data-kind": view.cards[id].kind,
      "data-pick": id,
      "aria-pressed": String(picked === id),
      onclick: () => scene.pick(id),
    },
    h("strong", {}, view.cards[id].name, view.cards[id].manual && h("span", { class: "badge" }, "manual")),
    h("span", { class: "cg-notes" }, under ? `Stored under ${under}` : printed(view, id)),
    h("span", { class: "cg-text" }, view.texts[id]),
    reason && h("span", { class: "cg-why" }, reason),
  );
}

/** @param {Scene} scene @param {string} seat */
function hand(scene, seat) {
  const { names, piles, table, seat: own } = scene.view;
  const cards = [
    ...(piles[`${seat}:hand`] ?? []).map((id) => card(scene, id)),
    ...Object.keys(table.figures).flatMap((figure) => (piles[`${seat}:under-${figure}`] ?? []).map((id) => card(scene, id, names[figure]))),
  ];
  if (!cards.length) return [];
  const { name } = table.sides[seat];
  const title = seat !== own && h("h2", { class: "eyebrow" }, seatMark(seat, name));
  return h("section", { class: "cg-hand", "aria-label": title ? `The hand of the ${name}` : "Your hand" }, title, cards);
}

/** @param {Scene} scene */
export function hands(scene) {
  const shown = Object.keys(scene.view.table.sides).flatMap((seat) => hand(scene, seat));
  return shown.length > 1 ? h("div", { class: "cg-hands" }, shown) : shown;
}
