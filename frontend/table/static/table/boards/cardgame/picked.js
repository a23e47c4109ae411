/** The sheet of the picked character, location or card. It is docked under the locations. */

/** @import { BoostView, FigureView, View } from "./shapes.js" */
/** @import { Scene } from "./types.js" */
import { button, h } from "../../dom.js";
import { hindrance, KINDS } from "./hand.js";
import { state } from "./station.js";
import { explained, term } from "./terms.js";

/** @type {Record<string, string>} */
const ITEM_STATES = { empty: "empty", damaged: "damaged", spent: "not ready", deployed: "set up", mastered: "Marines can use it" };
const MOST_TRAVELS = 5;

/** @param {View} view @param {BoostView} boost */
export function effect({ cards, texts, table }, { id, card, until, seats }) {
  const whose = seats ? ` (${seats.map((seat) => table.sides[seat].name).join(", ")})` : "";
  const text = [texts[id] || texts[card], until ? `until the end of turn ${until}` : ""];
  return h("li", {}, h("strong", {}, `${cards[card]?.name ?? "Combat pool"}${whose}: `), explained(text.filter(Boolean).join(", ")));
}

/** @param {View} view @param {string} id */
function item({ cards, names, table, texts }, id) {
  const { card, marks = [], held_by, copies } = table.items[id];
  const notes = [...marks.map((mark) => ITEM_STATES[mark.split(":")[0]]), held_by && `held by ${names[held_by]}`, copies && `works as ${cards[copies].name}`].filter(Boolean);
  return h("li", {}, h("strong", {}, cards[card].name), explained(`${notes.length ? ` (${notes.join(", ")})` : ""} ${texts[card]} ${texts[copies ?? ""] ?? ""}`));
}

/** @param {View} view @param {FigureView} figure */
function condition(view, { id, damage = 0 }) {
  const { defence, protection, moves_left, life, travels } = view.standing[id];
  const facts = { Defence: defence, Protection: protection, Damage: `${damage}/${damage + life}`, Moves: moves_left, ...(travels > 0 && { "Locations seen": travels < MOST_TRAVELS ? travels : `${travels}+` }) };
  return h("dl", { class: "cg-facts" }, Object.entries(facts).map(([name, value]) => h("div", {}, h("dt", {}, term(name)), h("dd", {}, String(value)))));
}

/** @param {View} view @param {string} id @param {string[]} [resources] as they stand, if not as printed */
function printed({ cards }, id, resources = cards[id].resources ?? []) {
  const { kind, speed = 0, power, honour } = cards[id];
  const figures = [KINDS[kind], power && `Speed ${speed}`, power && `Power ${power}`, honour && `Honour ${honour}`];
  const listed = resources.length > 0 && [" · ", term("Resources"), ": ", ...explained(resources.join(", "))];
  return h("p", { class: "cg-notes" }, explained(figures.filter(Boolean).join(" · ")), listed);
}

/** @param {Scene} scene */
export function sheet(scene) {
  const { view, picked } = scene;
  const { boosts, figures, markers, places } = view.table;
  const figure = figures[markers[picked]?.figure ?? picked];
  const thing = figure ?? places[picked];
  const card = thing?.card ?? picked;
  if (!view.cards[card]) return null;
  const title = thing ? view.names[thing.id] : view.cards[card].name;
  const on = thing ? Object.values(boosts).filter((boost) => [boost.figure ?? boost.place, boost.other].includes(thing.id)) : [];
  const reason = !thing && hindrance(scene, card);
  const notes = figure ? state(scene, figure).join(" · ") : "";
  return h(
    "section",
    { class: "cg-sheet", tabindex: 0, "aria-label": title },
    h("header", {}, h("h2", {}, title), figure && condition(view, figure), button("×", () => scene.pick(picked), "quiet small", { "aria-label": "Close" })),
    reason && h("p", { class: "cg-why" }, explained(reason)),
    (notes || picked in markers) && h("p", {}, explained(picked in markers ? "A hidden marker, which may be a decoy." : notes)),
    printed(view, card, view.resources[picked]),
    h("p", {}, explained(view.texts[card])),
    h("ul", {}, (thing?.items ?? []).map((id) => item(view, id)), on.map((boost) => effect(view, boost))),
  );
}
