/** The viewer's hand. */

/** @import { View } from "./shapes.js" */
/** @import { Scene } from "./types.js" */
import { h } from "../../dom.js";
import { offersOf } from "./choices.js";

const KINDS = { main: "Main Character", supporting: "Supporting", location: "Location", item: "Item", event: "Event" };

/** A card's kind, printed figures and resources. @param {View} view @param {string} id */
export function printed({ cards }, id) {
  const { kind, speed = 0, power, honour, resources = [] } = cards[id];
  const figures = [power && `Speed ${speed}`, power && `Power ${power}`, honour && `Honour ${honour}`];
  return [KINDS[kind], ...figures, ...resources].filter(Boolean).join(" · ");
}

/** @param {Scene} scene */
export function hand(scene) {
  const { view, picked } = scene;
  const held = view.piles[`${view.seat}:hand`] ?? [];
  const stored = Object.keys(view.table.figures).flatMap((figure) =>
    (view.piles[`${view.seat}:under-${figure}`] ?? []).map((id) => ({ id, under: view.names[figure] })),
  );
  if (!held.length && !stored.length) return null;
  const card = (/** @type {string} */ id, under = "") =>
    h(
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
      h("span", {}, view.texts[id]),
    );
  return h("section", { class: "cg-hand", "aria-label": "Your hand" }, held.map((id) => card(id)), stored.map(({ id, under }) => card(id, under)));
}
