/** How each side wins, and the viewer's next step toward that. */

/** @import { NeedView, View } from "./shapes.js" */
/** @import { Offer, Scene } from "./types.js" */
import { h } from "../../dom.js";
import { explained } from "./terms.js";

/** The steps that are taken by making room in one's hand. */
const DRAWING = ["draw-people", "draw-locations", "hatch"];

/** @param {NeedView} need */
function counted({ text, have, want }) {
  return want > 1 ? `${text}: ${have} of ${want}` : text;
}

/** @param {boolean} done @param {string} text */
export function tick(done, text) {
  const mark = h("span", { role: "img", "aria-label": done ? "Done" : "To do" }, done ? "✔ " : "○ ");
  return h("li", { class: done && "done" }, mark, explained(text));
}

/** @param {View} view @param {string} seat */
export function victory({ needs }, seat) {
  const rows = (needs[seat] ?? []).map((need) => {
    const row = tick(need.have >= need.want, counted(need));
    if (need.want > 1) row.append(h("progress", { value: Math.max(0, need.have), max: need.want, "aria-label": need.text }));
    return row;
  });
  return rows.length > 0 && h("ul", { class: "cg-needs", "aria-label": "To win" }, rows);
}

/** @param {View} view @param {boolean} withGoal whether to lead with the first need that is unmet */
export function nextStep({ advice, needs, seat }, withGoal) {
  const need = withGoal && needs[seat ?? ""]?.find(({ have, want }) => have < want);
  if (!advice) return null;
  const done = new Set();
  return h(
    "p",
    { class: "cg-advice" },
    need && [h("strong", {}, "To win: "), explained(`${counted(need)}. `, done)],
    h("strong", {}, "Next: "),
    explained(advice.text, done),
  );
}

/** Of all who stand together, the move that goes furthest along `route`. @param {Offer[]} offers @param {string[]} route @param {View} view */
function marches(offers, route, { cards, seat, table }) {
  const moves = offers.flatMap((offer) => (offer.action.type === "move" ? [{ offer, ...offer.action }] : []));
  const start = (/** @type {string[]} */ figures) => table.figures[figures[0]].place;
  return [...new Set(moves.map(({ figures }) => start(figures)))].flatMap((from) => {
    const own = moves.filter(({ figures }) => start(figures) === from);
    const party = Object.values(table.figures).filter((each) => each.seat === seat && each.place === from && !each.captor && each.role !== "token" && cards[each.card].speed);
    const onward = own.filter(({ figures, place }) => figures.length === party.length && route.indexOf(place) > route.indexOf(from));
    return onward.sort((a, b) => route.indexOf(b.place) - route.indexOf(a.place)).slice(0, 1).map(({ offer }) => offer);
  });
}

/** The offers that take the next step. Of several for one card, the first stands for all. @param {Scene} scene */
export function onPlan({ view, offers }) {
  const { advice } = view;
  if (!advice) return [];
  const first = (/** @type {(action: Offer["action"]) => unknown} */ fits) => offers.filter(({ action }) => fits(action)).slice(0, 1);
  const there = (/** @type {string[]} */ ids = []) => view.table.figures[ids[0]]?.place === advice.place;
  const exits = offers.filter(({ action }) => action.type === "evacuate" && advice.code === "leave");
  const spare = (/** @type {string} */ card) => DRAWING.includes(advice.code) && ["event", "item"].includes(view.cards[card].kind);
  return [
    ...offers.filter(({ action }) => action.type === "discard" && spare(action.card)),
    ...marches(offers, [...advice.way, advice.place], view),
    ...advice.cards.flatMap((card) => first((action) => action.type === "search" && action.card === card)),
    ...first(({ type, place }) => type === "hive" && place === advice.place),
    ...first(({ type, figures }) => type === "sweep" && advice.code === "explore" && there(figures)),
    ...exits.sort((a, b) => (b.action.figures?.length ?? 0) - (a.action.figures?.length ?? 0)).slice(0, 1),
  ].filter(({ detail }) => !detail?.warning);
}
