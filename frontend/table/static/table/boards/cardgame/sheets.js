/** The column beside the table: the picked piece, each side's progress, and what is in force. */

/** @import { BoostView, FigureView, SideView, View } from "./shapes.js" */
/** @import { Scene } from "./types.js" */
import { fold, h } from "../../dom.js";
import { colours, seatMark } from "../../factions.js";
import { printed } from "./hand.js";

/** @type {Record<string, string>} */
const ITEM_STATES = { empty: "empty", damaged: "damaged", spent: "not ready", deployed: "set up", mastered: "Marines can use it" };
const MOST_TRAVELS = 5;

/** @param {View} view @param {BoostView} boost */
function effect({ cards, texts, table }, { id, card, until, seats }) {
  const whose = seats ? ` (${seats.map((seat) => table.sides[seat].name).join(", ")})` : "";
  const text = [texts[id] || texts[card], until ? `until the end of turn ${until}` : ""];
  return h("li", {}, h("strong", {}, `${cards[card]?.name ?? "Combat pool"}${whose}: `), text.filter(Boolean).join(", "));
}

/** @param {View} view @param {string} id */
function item({ cards, names, table, texts }, id) {
  const { card, marks = [], held_by, copies } = table.items[id];
  const notes = [...marks.map((mark) => ITEM_STATES[mark.split(":")[0]]), held_by && `held by ${names[held_by]}`, copies && `works as ${cards[copies].name}`].filter(Boolean);
  return h("li", {}, h("strong", {}, cards[card].name), notes.length > 0 && ` (${notes.join(", ")})`, " ", texts[card], copies && ` ${texts[copies]}`);
}

/** @param {View} view @param {FigureView} figure */
function condition(view, { id, damage = 0 }) {
  const { defence, protection, moves_left, life, travels } = view.standing[id];
  const facts = { Defence: defence, Protection: protection, Damage: `${damage}/${damage + life}`, Moves: moves_left, ...(travels > 0 && { "Locations seen": travels < MOST_TRAVELS ? travels : `${travels}+` }) };
  return h("dl", { class: "cg-facts" }, Object.entries(facts).map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, String(value)))));
}

/** @param {Scene} scene */
function sheet({ view, picked }) {
  const { boosts, figures, markers, places } = view.table;
  const figure = figures[markers[picked]?.figure ?? picked];
  const thing = figure ?? places[picked];
  if (!thing) return null;
  const on = Object.values(boosts).filter((boost) => [boost.figure ?? boost.place, boost.other].includes(thing.id));
  return h(
    "section",
    { class: "cg-sheet" },
    h("h2", {}, view.names[thing.id]),
    h("p", { class: "cg-notes" }, printed(view, thing.card)),
    figure && condition(view, figure),
    h("p", {}, view.texts[thing.card]),
    h("ul", {}, (thing.items ?? []).map((id) => item(view, id)), on.map((boost) => effect(view, boost))),
  );
}

/** @param {string} label @param {number} value @param {number} goal */
function progress(label, value, goal) {
  return h("label", { class: "cg-progress" }, `${label} ${value} of ${goal}`, h("progress", { value, max: Math.max(goal, 1) }));
}

/** @param {View} view @param {SideView} side */
function goal({ goals, table }, { seat, faction, honour, rescued }) {
  if (table.settings.terms.cooperative) return faction === "marines" && h("p", {}, `Rescued ${rescued}`);
  if (faction === "predators") return progress("Honour", honour, goals[seat]);
  if (faction === "marines") return progress("Rescued", rescued, goals[seat]);
  const places = Object.values(table.places).filter(({ module }) => module);
  return progress("Hived", places.filter(({ hives }) => hives).length, places.length);
}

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
  if (side.research) counts.push(`research ${side.research}`);
  if (side.deeds.includes("chip")) counts.push("has the Data Chip out");
  return h(
    "section",
    { class: "cg-side", ...colours(seat) },
    h("h2", {}, seatMark(seat, side.name), side.out && h("span", { class: "badge" }, "out")),
    h("p", { class: "cg-notes" }, counts.join(" · ")),
    goal(view, side),
    pileList(view, `${seat}:deck`, "Deck, in no order"),
    pileList(view, `${seat}:discards`, "Discards"),
  );
}

/** @param {Scene} scene */
export function sheets(scene) {
  const { view } = scene;
  const { boosts, sides, timers } = view.table;
  const objectives = Object.entries(view.objectives).map(([text, done]) =>
    h("li", { class: done ? "done" : "" }, h("span", { role: "img", "aria-label": done ? "Done" : "To do" }, done ? "✔ " : "○ "), text),
  );
  const lasting = [
    ...Object.values(timers).map(({ id }) => h("li", {}, h("strong", {}, view.texts[id]))),
    ...Object.values(boosts).filter(({ figure, place }) => !figure && !place).map((boost) => effect(view, boost)),
  ];
  return [
    sheet(scene),
    objectives.length > 0 && h("section", { class: "cg-objectives" }, h("h2", { class: "eyebrow" }, "Objectives"), h("ul", {}, objectives)),
    lasting.length > 0 && h("section", {}, h("h2", { class: "eyebrow" }, "In force"), h("ul", {}, lasting)),
    Object.values(sides).map((side) => standing(view, side)),
    h("p", { class: "cg-notes" }, view.notice),
  ];
}
