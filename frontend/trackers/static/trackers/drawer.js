/** The panel that rises under the thumb: one model's card, or the choice of what to spawn. */

/** @import { Child } from "../table/dom.js" */
/** @import { ModelTally, SheetSide, Tally } from "./shapes.js" */
import { button, byId, fill, h } from "../table/dom.js";
import { colours } from "../table/factions.js";
import { counterRow } from "./counters.js";
import { fullName, modelOf } from "./layout.js";
import { fold, kill, mark, mayMark, spawn, undo, unspawn } from "./marking.js";
import { layout, namedSide, names, sheet } from "./setup.js";
import { killerOf } from "./words.js";

const drawer = /** @type {HTMLDialogElement} */ (byId("card"));
/** @type {(tally: Tally) => Child[] | null} */
let content = () => null;

/** @param {Tally} tally */
export function drawDrawer(tally) {
  if (!drawer.open) return;
  const parts = mayMark() ? content(tally) : null;
  if (parts) fill(drawer, h("div", { class: "stack" }, ...parts));
  else drawer.close();
}

/** @param {typeof content} draw */
function open(draw) {
  content = draw;
  fill(drawer, h("div", { class: "stack" }, ...(draw(fold()) ?? [])));
  drawer.showModal();
}

/**
 * A button that marks something and closes the drawer.
 *
 * @param {string} label @param {() => void} act @param {import("../table/dom.js").Attributes} [more]
 */
function choice(label, act, more = {}) {
  const press = () => {
    drawer.close();
    act();
  };
  return button(label, press, "", { "data-focus": `choice ${label}`, ...more });
}

/** @param {string} title @param {Child} note */
function heading(title, note) {
  return h(
    "header",
    { class: "drawer-head" },
    h("div", {}, h("h2", { id: "card-title" }, title), h("p", { class: "muted small" }, note)),
    button("✕", () => drawer.close(), "quiet square", {
      "aria-label": "Close",
      "data-focus": "close",
    }),
  );
}

/** @param {string} title @param {Child} buttons @param {string} [look] */
function group(title, buttons, look = "") {
  return h(
    "div",
    { role: "group", "aria-label": title },
    h("p", { class: "eyebrow" }, title),
    h("div", { class: `choices-grid ${look}` }, buttons),
  );
}

/** Each enemy who could be credited, the living first. @param {ModelTally} model @param {Tally} tally */
function killers(model, tally) {
  const { team } = layout.sides[layout.seatOf[model.of]];
  const living = new Set(tally.models.flatMap(({ of, death }) => (death ? [] : [of])));
  const enemies = sheet.sides.filter((side) => side.team !== team);
  const credited = enemies.flatMap(({ seat, units }) => {
    const scorers = units.filter((unit) => unit.scores);
    const others = tally.models.some(
      (m) => layout.seatOf[m.of] === seat && layout.units[m.of].spawned,
    );
    /** @type {{name: string, by: string | null, seat: string | null, gone: boolean}[]} */
    const named = scorers.map(({ id, name }) => ({ name, by: id, seat, gone: !living.has(id) }));
    const whole = {
      name: scorers.length ? `Another of ${names[seat]}` : names[seat],
      by: null,
      seat,
      gone: false,
    };
    return others || !scorers.length ? [...named, whole] : named;
  });
  credited.sort((one, other) => Number(one.gone) - Number(other.gone));
  credited.push({ name: "No enemy", by: null, seat: null, gone: false });
  return credited.map(({ name, by, seat, gone }) =>
    choice(name, () => kill(model, by, seat), {
      ...(seat ? colours(seat) : {}),
      class: gone ? "button gone" : "button",
      disabled: model.death?.by === by && model.death.by_side === seat,
    }),
  );
}

/** @param {ModelTally} state */
function woundsLeft({ of, model, lost }) {
  const { wounds } = modelOf(layout.units[of], model);
  const steps = wounds + Number(Boolean(sheet.downed_word));
  const buttons = Array.from({ length: steps }, (_, to) =>
    choice(
      to < wounds ? String(wounds - to) : sheet.downed_word,
      () => mark({ type: "wound", of, model, lost: to }),
      {
        "aria-pressed": String(to === lost),
      },
    ),
  );
  return steps > 1 && group(`${sheet.wounds_word} left`, buttons.reverse(), "numbers");
}

/** @param {ModelTally} state @param {Tally} tally @returns {Child[]} */
function modelCard(state, tally) {
  const { of, model, acted, death } = state;
  const unit = layout.units[of];
  const title = fullName(unit, model);
  if (death) {
    return [
      heading(title, killerOf(death) ? `Killed by ${killerOf(death)}` : "Dead"),
      group("Killed instead by", killers(state, tally)),
      choice("Bring it back", () => undo(death.keys), { class: "button primary" }),
    ];
  }
  const { counters, worth } = modelOf(unit, model);
  const level = unit.level > 1 ? ` · level ${unit.level}` : "";
  return [
    heading(title, [namedSide(layout.seatOf[of]), `${level} · worth ${worth}`]),
    unit.spawned && choice("It was never spawned", () => unspawn(state), { class: "button quiet" }),
    counters.length > 0 &&
      h(
        "ul",
        { class: "counters" },
        counters.map((each) => counterRow(each, tally.counters[each.id])),
      ),
    woundsLeft(state),
    group("Killed by", killers(state, tally)),
    choice(
      acted ? "Has not acted yet" : "Has acted",
      () => mark({ type: "acted", of, model, turn: tally.turn, acted: !acted }),
      { class: acted ? "button" : "button primary" },
    ),
  ];
}

/** @param {ModelTally} which */
export function openModel(which) {
  open((tally) => {
    const state = tally.models.find(({ of, model }) => of === which.of && model === which.model);
    return state ? modelCard(state, tally) : null;
  });
}

/** @param {SheetSide} side */
export function openSpawning({ seat, units }) {
  const kinds = units.filter((unit) => unit.spawned);
  open(() => [
    heading("Add a spawned model", namedSide(seat)),
    group(
      "Which kind",
      kinds.map(({ id, models }) => choice(models[0].name, () => spawn(id), colours(seat))),
    ),
  ]);
}
