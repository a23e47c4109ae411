/** The strings of locations, and who is where. */

/** @import { FigureView, MarkerView, PlaceView } from "./shapes.js" */
/** @import { Offer, Scene } from "./types.js" */
import { button, h } from "../../dom.js";
import { colours, seatMark } from "../../factions.js";
import { aimedAt, offersOf } from "./choices.js";

/** @param {Scene} scene @param {string} id @param {string} seat @param {string} label @param {string[]} notes @param {string} look */
function piece(scene, id, seat, label, notes, look) {
  const able = offersOf(scene, id).length > 0;
  const classes = ["cg-piece", look, able && "able", aimedAt(scene, id).length > 0 && "aimed"];
  return h(
    "button",
    {
      type: "button",
      class: classes.filter(Boolean).join(" "),
      "data-pick": id,
      "aria-pressed": String(scene.picked === id),
      onclick: () => {
        const [only, ...others] = aimedAt(scene, id);
        if (only && !others.length && !only.detail?.warning) scene.act(only);
        else scene.pick(id);
      },
      ...colours(seat || "nobody"),
    },
    seatMark(seat || "nobody", label),
    notes.length > 0 && h("span", { class: "cg-notes" }, notes.join(" · ")),
  );
}

/** The events in force on a character, a marker or a location, with any counter. @param {Scene} scene @param {string} id */
function inForce({ view: { cards, table } }, id) {
  const on = Object.values(table.boosts).filter(({ figure, place, other, traits }) =>
    [figure ?? place, (traits?.includes("rival") || id in table.markers) && other].includes(id),
  );
  const events = on.filter(({ card }) => cards[card]?.kind === "event");
  return [...new Set(events.map(({ card, wait, after }) => cards[card].name + (wait && after !== "turn" ? ` (${wait} to go)` : "")))];
}

/** What has befallen a character, in a few words each. @param {Scene} scene @param {FigureView} figure */
export function state(scene, figure) {
  const { names, sizes, table } = scene.view;
  const stored = sizes[`${figure.seat}:under-${figure.id}`];
  const attack = table.attacks.find(({ attacker, result }) => attacker === figure.id && !result);
  return [
    !figure.seat && !figure.captor && "uncontrolled",
    figure.tokens && `+${figure.tokens} token${figure.tokens > 1 ? "s" : ""}`,
    figure.damage && `${figure.damage} damage`,
    figure.captor ? "captive" : figure.rotated && !attack && "rotated",
    figure.marks?.includes("dishonoured") && "dishonoured",
    figure.rival && "in a challenge",
    figure.items?.some((id) => table.items[id].card === "data-chip") && "Data Chip",
    ...inForce(scene, figure.id),
    stored && `${stored} stored`,
    attack && `attacks ${names[attack.target] ?? "a decoy"}`,
  ].flatMap((note) => (note ? [note] : []));
}

/** @param {Scene} scene @param {FigureView} figure */
function character(scene, figure) {
  return piece(scene, figure.id, figure.seat, scene.view.names[figure.id], state(scene, figure), figure.rotated ? "rotated" : "");
}

/** @param {Scene} scene @param {MarkerView} marker */
function hiddenMarker(scene, { id, figure }) {
  const { names, real, table } = scene.view;
  const truth = figure in real ? [real[figure] === id ? "the real one" : "decoy"] : [];
  return piece(scene, id, table.figures[figure].seat, `${names[figure]}?`, [`marker #${id.slice(1)}`, ...truth, ...inForce(scene, id)], "marker");
}

/** @param {Offer} offer */
function shortLabel({ action, label }) {
  if (action.type === "play-location") return "Play beside this";
  if (action.figures && action.figures.length > 1) return `Move all ${action.figures.length} here`;
  return action.type.startsWith("move") || action.type === "dash" ? "Move here" : label;
}

/** @param {Scene} scene @param {PlaceView} place @param {string[]} drawn the neighbours that a line already shows */
function room(scene, place, drawn) {
  const { advice, cards, names, resources, table } = scene.view;
  const others = (place.exits ?? []).filter((id) => !drawn.includes(id)).map((id) => names[id]);
  const lying = (place.items ?? []).map((id) => cards[table.items[id].card].name);
  const pieces = [
    ...Object.values(table.figures).filter((each) => each.place === place.id).map((each) => character(scene, each)),
    ...Object.values(table.markers).filter((each) => each.place === place.id).map((each) => hiddenMarker(scene, each)),
  ];
  const events = inForce(scene, place.id);
  const strings = Object.keys(table.sides).filter((seat) => table.strings[seat]?.includes(place.id));
  const sharers = strings.map((seat) => table.sides[seat].name);
  const onclick = () => scene.pick(place.id);
  const pressed = String(scene.picked === place.id);
  return h(
    "div",
    { class: `cg-place${place.hives ? " hived" : ""}${place.damaged ? " damaged" : ""}` },
    h("button", { type: "button", class: "cg-name", "data-pick": place.id, "aria-pressed": pressed, onclick }, names[place.id]),
    advice?.place === place.id && h("span", { class: "badge accent" }, "Next step"),
    h("p", { class: "cg-notes" }, resources[place.id].join(" · ")),
    events.length > 0 && h("p", { class: "cg-notes" }, `In force: ${events.join(", ")}`),
    pieces.length > 0 && h("div", { class: "cg-pieces" }, pieces),
    sharers.length > 1 && h("p", { class: "cg-notes" }, `One place, shared by ${sharers.join(" and ")}`),
    lying.length > 0 && h("p", { class: "cg-notes" }, `On the floor: ${lying.join(", ")}`),
    others.length > 0 && h("p", { class: "cg-notes" }, `Adjoins ${others.join(", ")}`),
    aimedAt(scene, place.id).map((offer) => [
      button(shortLabel(offer), () => scene.act(offer), "small"),
      offer.detail?.warning && h("p", { class: "cg-warning" }, offer.detail.warning),
    ]),
  );
}

/** @param {Scene} scene @param {string} id @returns {PlaceView[]} all that branch off it, depth first */
function branches(scene, id) {
  const direct = Object.values(scene.view.table.places).filter((place) => place.branch_of === id);
  return direct.flatMap((place) => [place, ...branches(scene, place.id)]);
}

/**
 * A string, then whatever branches off it. A line joins two places only if they really adjoin.
 *
 * @param {Scene} scene @param {string[]} string
 */
function line(scene, string) {
  const { places } = scene.view.table;
  const ids = [...string, ...string.flatMap((id) => branches(scene, id)).map(({ id }) => id)];
  return ids.map((id, at) => {
    const joined = places[id].exits?.includes(ids[at - 1]);
    return h("li", { class: joined && "joined" }, room(scene, places[id], [ids[at - 1], ids[at + 1]]));
  });
}

/** @param {Scene} scene */
export function station(scene) {
  const { seat, sizes, table } = scene.view;
  const strung = Object.values(table.strings).flat();
  const loose = Object.values(table.places).filter(
    ({ id, branch_of }) => !strung.includes(id) && !(branch_of && branch_of in table.places),
  );
  const ownFirst = Object.entries(table.strings).sort(([a], [b]) => Number(b === seat) - Number(a === seat));
  const rows = ownFirst.map(([owner, ids]) => {
    const left = sizes[`${owner}:module`];
    const title = owner in table.sides ? seatMark(owner, table.sides[owner].name) : "Central Module";
    const rest = left ? h("span", { class: "cg-notes" }, `${left} more in its Module deck`) : null;
    return ids.length > 0 && h("section", {}, h("h2", { class: "eyebrow" }, title, rest), h("ol", {}, line(scene, ids)));
  });
  const aside = loose.some(({ module }) => !module) ? "Not found yet" : "Cut off";
  if (loose.length) {
    const ids = loose.map(({ id }) => id);
    rows.push(h("section", {}, h("h2", { class: "eyebrow" }, aside), h("ol", {}, line(scene, ids))));
  }
  return table.turn || strung.length ? rows : [h("p", { class: "muted" }, "The table is set once the characters are drafted.")];
}
