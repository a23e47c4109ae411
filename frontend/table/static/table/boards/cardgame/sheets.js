/** The column beside the table: how each side wins, what it has, and what is in force. */

/** @import { SideView, View } from "./shapes.js" */
/** @import { Scene } from "./types.js" */
import { fold, h } from "../../dom.js";
import { colours, seatMark } from "../../factions.js";
import { nextStep, tick, victory } from "./goals.js";
import { effect } from "./picked.js";
import { explained } from "./terms.js";

/** @param {View} view @param {string} pile @param {string} title */
function pileList({ cards, piles }, pile, title) {
  const ids = piles[pile];
  if (!ids?.length) return null;
  const rows = [...new Set(ids)].map((id) => `${ids.filter((each) => each === id).length} ${cards[id].name}`);
  return fold({ key: pile, class: "minor" }, `${title} (${ids.length})`, h("p", { class: "cg-notes" }, rows.join(", ")));
}

/** @param {View} view @param {SideView} side */
function standing(view, side) {
  const { seat } = side;
  const counts = [`Pool ${side.pool}`];
  if (seat in view.hand_sizes) {
    counts.push(`hand ${view.sizes[`${seat}:hand`]} of ${view.hand_sizes[seat]}`, `deck ${view.sizes[`${seat}:deck`]}`);
  }
  if (view.table.settings.terms.cooperative && side.rescued) counts.push(`rescued ${side.rescued}`);
  if (side.research) counts.push(`research ${side.research}`);
  if (side.deeds.includes("chip")) counts.push("has the Data Chip out");
  return h(
    "section",
    { class: "cg-side", ...colours(seat) },
    h("h3", {}, seatMark(seat, side.name), side.out && h("span", { class: "badge" }, "out")),
    h("p", { class: "cg-notes" }, explained(counts.join(" · "))),
    !side.out && victory(view, seat),
    seat === view.seat && nextStep(view, false),
    pileList(view, `${seat}:deck`, "Deck, in no order"),
    pileList(view, `${seat}:discards`, "Discards"),
  );
}

/** @param {Scene} scene */
export function sheets(scene) {
  const { view } = scene;
  const { boosts, sides, timers } = view.table;
  const objectives = Object.entries(view.objectives).map(([text, done]) => tick(done, text));
  const ownFirst = Object.values(sides).sort((a, b) => Number(b.seat === view.seat) - Number(a.seat === view.seat));
  const lasting = [
    ...Object.values(timers).map(({ id }) => h("li", {}, h("strong", {}, view.texts[id]))),
    ...Object.values(boosts).filter(({ figure, place }) => !figure && !place).map((boost) => effect(view, boost)),
  ];
  return [
    objectives.length > 0 && h("section", { class: "cg-objectives" }, h("h2", { class: "eyebrow" }, "Objectives"), h("ul", {}, objectives)),
    lasting.length > 0 && h("section", {}, h("h2", { class: "eyebrow" }, "In force"), h("ul", {}, lasting)),
    h("section", { class: "cg-sides" }, h("h2", { class: "eyebrow" }, "How each side wins"), ownFirst.map((side) => standing(view, side))),
    !view.table.settings.terms.cooperative && h("p", { class: "cg-notes" }, explained("The last side with a Main Character in play also wins.")),
    h("p", { class: "cg-notes" }, view.notice),
  ];
}
