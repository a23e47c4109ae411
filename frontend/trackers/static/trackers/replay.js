/** The replay of a tracked game: the forces at any moment, the story, and the charts. */

/** @import { Moment, SheetSide, Timeline } from "./shapes.js" */
import { button, byId, fill, h, set } from "../table/dom.js";
import { colours } from "../table/factions.js";
import { chart, chartKey } from "../table/replay/chart.js";
import { fullName } from "./layout.js";
import { given, layout, namedSide, names, sheet } from "./setup.js";
import { slainBy } from "./tally.js";
import { counterAt, killed } from "./words.js";

/** @typedef {{turn: number, moment: Moment | null}} Frame a moment, or the start of a turn */

/** @type {Timeline} */
const timeline = given("timeline");
/** @type {Frame[]} */
const frames = timeline.turns.flatMap(({ turn, moments }) =>
  [null, ...moments].map((moment) => ({ turn, moment })),
);
const last = frames.length - 1;
const slider = h("input", { type: "range", min: 0, max: last, "aria-label": "Moment" });
const caption = h("p", { class: "caption-line", "aria-live": "polite" });
const forces = h("div", { class: "stack" });

/** @param {Frame} frame */
function told({ turn, moment }) {
  if (!moment) return `${sheet.turn_word} ${turn}`;
  const { of, number, death, seat } = moment;
  if (death) return killed(of, number, death);
  if (moment.kind === "spawn") return `${fullName(layout.units[of], number)} entered play`;
  return `${names[seat]} · ${counterAt(layout.counters[of], number)}`;
}

/** A side's models as marks, and its objectives as bars. @param {SheetSide} side @param {Moment[]} past */
function sideAfter({ seat, units, counters }, past) {
  /** @param {Moment["kind"]} kind @param {string} id */
  const numbers = (kind, id) =>
    past.flatMap((m) => (m.kind === kind && m.of === id ? [m.number] : []));
  const rows = units.map((unit) => {
    const present = unit.spawned
      ? numbers("spawn", unit.id)
      : unit.models.map((_, place) => place + 1);
    const dead = numbers("kill", unit.id);
    const marks = present.map((number) =>
      h("span", {
        class: dead.includes(number) ? "faction fallen" : "faction",
        title: fullName(unit, number),
        ...colours(seat),
      }),
    );
    const label = `${present.length - dead.length} of ${present.length} in play`;
    return (
      present.length > 0 &&
      h("li", {}, h("span", {}, unit.name), h("span", { role: "img", "aria-label": label }, marks))
    );
  });
  const fallen = past.map(({ of, number, death }) => ({ of, model: number, death }));
  const bounty = slainBy(layout, fallen, seat).reduce((sum, model) => sum + model.bounty, 0);
  const goals = counters.flatMap(({ id, label, goal, counts_kills }) => {
    const value = counts_kills ? bounty : (numbers("objective", id).at(-1) ?? 0);
    return goal
      ? h(
          "li",
          {},
          h("span", { class: "muted" }, label),
          h("progress", { max: goal, value, "aria-label": label }),
        )
      : [];
  });
  return h(
    "div",
    colours(seat),
    h("h3", {}, namedSide(seat)),
    h("ul", { class: "ranks small" }, rows, goals),
  );
}

/** @param {number} place */
function seek(place) {
  const at = Math.min(Math.max(place, 0), last);
  const frame = frames[at];
  const past = frames.slice(0, at + 1).flatMap(({ moment }) => moment ?? []);
  slider.value = String(at);
  set(slider, { "aria-valuetext": told(frame) });
  fill(
    caption,
    h("span", { class: "eyebrow" }, `${sheet.turn_word} ${frame.turn}`),
    frame.moment ? told(frame) : "It begins.",
  );
  fill(
    forces,
    sheet.sides.map((side) => sideAfter(side, past)),
  );
  lines.forEach((line, each) => set(line, { "aria-current": each === at && "true" }));
}

/** @param {number} place */
function show(place) {
  seek(place);
  byId("stage").scrollIntoView({ block: "nearest" });
}

const lines = frames.map((frame, place) =>
  h(
    "button",
    { type: "button", class: frame.moment ? "" : "eyebrow", onclick: () => show(place) },
    frame.moment && h("span", { "data-mark": frame.moment.kind }),
    told(frame),
  ),
);

function drawCharts() {
  const seats = sheet.sides.map(({ seat }) => seat);
  const series = [
    { label: "Start", measures: timeline.start, seq: 0 },
    ...timeline.turns.map(({ turn, measures }) => ({
      label: `${sheet.turn_word} ${turn}`,
      measures,
      seq: frames.findLastIndex((frame) => frame.turn === turn),
    })),
  ];
  const measures = [...new Set(Object.values(timeline.start).flatMap(Object.keys))];
  fill(
    byId("charts"),
    measures.length > 0 && [
      h(
        "div",
        { class: "row spread" },
        h("h2", {}, `${sheet.turn_word} by ${sheet.turn_word.toLowerCase()}`),
        chartKey(seats),
      ),
      h(
        "div",
        { class: "charts" },
        measures.map((measure) => chart(measure, series, seats, show)),
      ),
    ],
  );
}

/** @param {string} face @param {string} name @param {number} by */
const stepper = (face, name, by) =>
  button(face, () => seek(slider.valueAsNumber + by), "square", { "aria-label": name });

slider.addEventListener("input", () => seek(slider.valueAsNumber));
fill(
  byId("stage"),
  h(
    "div",
    { class: "scrubber" },
    stepper("‹", "Step back", -1),
    slider,
    stepper("›", "Step forward", 1),
  ),
  caption,
  forces,
);
fill(
  byId("story"),
  lines.map((line) => h("li", {}, line)),
);
drawCharts();
seek(last);
