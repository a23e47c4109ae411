/** One side of the sheet: its score, its models and its objectives. */

/** @import { ModelTally, SheetSide, SheetUnit, Tally } from "./shapes.js" */
import { button, h } from "../table/dom.js";
import { colours } from "../table/factions.js";
import { counterRow } from "./counters.js";
import { openModel, openSpawning } from "./drawer.js";
import { modelOf, shortName } from "./layout.js";
import { mayMark } from "./marking.js";
import { layout, namedSide, names, sheet } from "./setup.js";
import { slainBy } from "./tally.js";
import { killerOf } from "./words.js";

/** @param {SheetUnit} unit @param {Tally} tally */
function earnedBy(unit, tally) {
  const own = tally.models.filter(({ death }) => death?.by === unit.id);
  const sum = slainBy(layout, own, layout.seatOf[unit.id]).reduce((all, m) => all + m.worth, 0);
  return sum ? `${sheet.score_word}: ${sum}` : "";
}

/** @param {number} left @param {number} wounds */
function pips(left, wounds) {
  const each = Array.from({ length: wounds }, (_, place) =>
    h("i", { class: place < left && "left" }),
  );
  return h("span", { class: "pips" }, each);
}

/** @param {ModelTally} state @param {Tally} tally @param {string} [note] */
function tile(state, tally, note = "") {
  const unit = layout.units[state.of];
  const { wounds, counters } = modelOf(unit, state.model);
  const name = shortName(unit, state.model);
  const left = wounds - state.lost;
  const fate =
    state.death && (killerOf(state.death) ? `Killed by ${killerOf(state.death)}` : "Dead");
  const marked = counters.flatMap(({ id, label }) =>
    tally.counters[id] ? `${label} ${tally.counters[id]}` : [],
  );
  const words = fate
    ? [fate]
    : [left ? "" : sheet.downed_word, state.acted ? "Acted" : "", ...marked];
  const said = [...words, note].filter(Boolean).join(" · ");
  const health = fate ? "" : `${sheet.wounds_word} ${left} of ${wounds}`;
  return h(
    "button",
    {
      type: "button",
      class: `model${fate ? " dead" : state.acted ? " acted" : ""}`,
      "aria-label": [name, said, health, name !== unit.name && unit.name]
        .filter(Boolean)
        .join(", "),
      "data-focus": `model ${state.model} ${state.of}`,
      disabled: !mayMark(),
      onclick: () => openModel(state),
    },
    h("strong", {}, name),
    " ",
    h("span", { class: "state" }, !fate && pips(left, wounds), said),
  );
}

/**
 * A unit of several has a heading. Lone models share one grid, and so do the spawned.
 *
 * @param {SheetSide} side @param {Tally} tally
 */
function forces({ units }, tally) {
  const of = (/** @type {SheetUnit} */ unit) => tally.models.filter((each) => each.of === unit.id);
  const notes = (/** @type {SheetUnit} */ unit) =>
    [unit.level > 1 && `Level ${unit.level}`, earnedBy(unit, tally)].filter(Boolean).join(" · ");
  /** @param {string} title @param {string} note @param {HTMLElement[]} tiles */
  const grid = (title, note, tiles) =>
    tiles.length > 0 &&
    h(
      "div",
      {},
      title && h("h3", { class: "row spread" }, title, h("span", { class: "muted small" }, note)),
      h("div", { class: "models" }, tiles),
    );
  const lone = units.filter((unit) => !unit.spawned && unit.models.length === 1);
  const squads = units.filter((unit) => unit.models.length > 1);
  const spawned = units.filter((unit) => unit.spawned).flatMap(of);
  return [
    grid(
      "",
      "",
      lone.map((unit) => tile(of(unit)[0], tally, notes(unit))),
    ),
    ...squads.map((unit) =>
      grid(
        unit.name,
        notes(unit),
        of(unit).map((each) => tile(each, tally)),
      ),
    ),
    grid(
      "Spawned",
      "",
      spawned.map((each) => tile(each, tally)),
    ),
  ];
}

/** @param {SheetSide} side @param {Tally} tally @param {boolean} chosen whether a phone shows it */
export function sideCard(side, tally, chosen) {
  const { seat, units, counters } = side;
  const living = tally.models.filter(({ of, death }) => !death && layout.seatOf[of] === seat);
  const waiting = living.filter(({ acted }) => !acted).length;
  return h(
    "section",
    {
      class: `card stack side${chosen ? " chosen" : ""}`,
      "aria-label": names[seat],
      ...colours(seat),
    },
    h(
      "header",
      { class: "side-head" },
      h(
        "div",
        {},
        h("h2", {}, namedSide(seat)),
        units.length > 0 &&
          h("p", { class: "muted small" }, `${living.length} in play · ${waiting} to act`),
      ),
      sheet.score_word &&
        h(
          "p",
          { class: "score" },
          h("strong", {}, String(tally.scores[seat])),
          h("span", { class: "eyebrow" }, sheet.score_word),
        ),
    ),
    side.stand_in &&
      h("p", { class: "muted small" }, "No list was given, so this is a starter force."),
    forces(side, tally),
    mayMark() &&
      units.some((unit) => unit.spawned) &&
      button("Add a spawned model", () => openSpawning(side), "", {
        "data-focus": `spawn ${seat}`,
      }),
    counters.length > 0 &&
      h(
        "div",
        {},
        units.length > 0 && h("h3", {}, "Objectives"),
        h(
          "ul",
          { class: "counters" },
          counters.map((each) => counterRow(each, tally.counters[each.id])),
        ),
      ),
  );
}
