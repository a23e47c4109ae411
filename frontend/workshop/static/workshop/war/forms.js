/** The forms beside the map: one for the whole of it, and one for the chosen sector. */

/** @import { MapContent } from "../shapes.js" */
/** @import { Box, Draft, Sector } from "./draft.js" */
import { field } from "../../table/dialogs.js";
import { button, fold, h } from "../../table/dom.js";
import { FARTHEST, LONGEST_NAME, place, removeSector, toggleDoor, within } from "./draft.js";

const LONGEST_TEXT = 300;
const MOST_LIMIT = 1000;
const MOST_POINTS = 100;
const MOST_MISSIONS = 12;

/**
 * @typedef {object} Edits
 * @property {(change: () => unknown, field?: Element) => void} type for a change that the form already shows
 * @property {(change: () => unknown) => void} rebuild for one that changes the form
 */

/**
 * @template {string} Key
 * @param {string} label @param {Record<Key, string>} target @param {Key} key @param {Edits} edits
 */
function textField(label, target, key, edits) {
  const input =
    key === "name"
      ? h("input", { maxlength: LONGEST_NAME, autocomplete: "off" })
      : h("textarea", { maxlength: LONGEST_TEXT, rows: 2 });
  input.value = target[key];
  input.oninput = () => edits.type(() => (target[key] = input.value.replace(/\s/g, " ")), input);
  return field(label, input);
}

/** @param {string} label @param {() => number} read @param {(value: number) => unknown} write @param {number} max @param {Edits} edits */
function numberField(label, read, write, max, edits) {
  const input = h("input", { type: "number", min: 0, max, value: Math.round(read()) });
  input.oninput = () =>
    edits.type(() => write(within(Math.round(Number(input.value)), 0, max)), input);
  input.onchange = () => (input.value = String(Math.round(read())));
  return field(label, input);
}

/** @param {string} label @param {boolean} checked @param {() => void} onchange */
function tick(label, checked, onchange) {
  return h("label", { class: "check" }, h("input", { type: "checkbox", checked, onchange }), label);
}

/** @param {Draft} draft @param {Edits} edits */
export function mapForm(draft, edits) {
  const strip = () => edits.rebuild(() => Object.assign(draft, { art: [], size: [] }));
  return [
    textField("The map's name", draft, "name", edits),
    fold(
      { key: "about the map" },
      "Summary and hull",
      textField("Summary", draft, "summary", edits),
      h(
        "p",
        { class: "help" },
        "A map with no art of its own gets a hull that follows its sectors.",
      ),
      draft.art.length + draft.size.length > 0 && button("Remove the art", strip, "small"),
    ),
  ];
}

/** @param {Sector} sector @param {MapContent["missions"]} games @param {Edits} edits */
function missionList(sector, games, edits) {
  /** @type {Record<string, string>} */
  const names = Object.assign({}, ...Object.values(games).reverse());
  const groups = Object.entries(games).map(([label, scenarios]) =>
    h(
      "optgroup",
      { label },
      Object.entries(scenarios).map(([value, name]) => h("option", { value }, name)),
    ),
  );
  const choice = h("select", { "aria-label": "A mission to add" }, groups);
  const keep = (/** @type {string[]} */ ids) =>
    edits.rebuild(() => (sector.missions = [...new Set(ids)]));
  const items = sector.missions.map((id) => {
    const name = names[id] ?? id;
    const drop = () => keep(sector.missions.filter((each) => each !== id));
    return h(
      "li",
      {},
      name,
      " ",
      button("×", drop, "small quiet", { "aria-label": `Remove ${name}` }),
    );
  });
  const add = () => keep([...sector.missions, choice.value]);
  const full = sector.missions.length >= MOST_MISSIONS;
  return [
    h("p", { class: "help" }, "The sector suggests the first of these that the campaign can play."),
    h("ol", {}, items),
    h(
      "div",
      { class: "adder" },
      choice,
      button("Add", add, "small", { "aria-label": "Add the mission", disabled: full }),
    ),
  ];
}

/** @param {Draft} draft @param {Sector} sector @param {Edits} edits */
function placeFields(draft, sector, edits) {
  return ["Left", "Top", "Width", "Height"].map((label, index) => {
    const write = (/** @type {number} */ value) =>
      place(
        draft,
        sector,
        /** @type {Box} */ (sector.box.map((old, at) => (at === index ? value : old))),
      );
    return numberField(label, () => sector.box[index], write, FARTHEST, edits);
  });
}

/** @param {Draft} draft @param {Sector} sector @param {MapContent["missions"]} games @param {Edits} edits */
export function sectorForm(draft, sector, games, edits) {
  const { boon } = sector;
  const doors = draft.sectors
    .filter((other) => other !== sector)
    .map((other) =>
      tick(other.name, sector.neighbours.includes(other.id), () =>
        edits.type(() => toggleDoor(sector, other)),
      ),
    );
  return [
    textField("The sector's name", sector, "name", edits),
    textField("Description", sector, "about", edits),
    tick("A team may make its home here", sector.home, () =>
      edits.type(() => (sector.home = !sector.home)),
    ),
    fold(
      { key: "boon", open: true },
      "Boon for the team that holds it",
      h(
        "div",
        { class: "pairs" },
        numberField(
          "Points on the limit",
          () => boon.limit,
          (value) => (boon.limit = value),
          MOST_LIMIT,
          edits,
        ),
        numberField(
          "Campaign points",
          () => boon.points,
          (value) => (boon.points = value),
          MOST_POINTS,
          edits,
        ),
      ),
      textField("A rule in words", boon, "rule", edits),
    ),
    fold({ key: "missions" }, "Missions", missionList(sector, games, edits)),
    fold({ key: "doors" }, "Doors", h("div", { class: "pairs" }, doors)),
    fold(
      { key: "place" },
      "Place and size",
      h("div", { class: "pairs" }, placeFields(draft, sector, edits)),
    ),
    h(
      "div",
      {},
      button(
        "Remove the sector",
        () => edits.rebuild(() => removeSector(draft, sector)),
        "small danger",
      ),
    ),
  ];
}
