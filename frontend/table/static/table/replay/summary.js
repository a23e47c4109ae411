/** The battle summary: the final figures, the charts, and the proof of the dice. */

/** @import { GameProof, GameTimeline } from "../shapes.js" */
/** @import { Game } from "../types.js" */
import { get } from "../api.js";
import { byId, fill, h } from "../dom.js";
import { reasonOf, verdict } from "../players.js";
import { namedSeat } from "../setup.js";
import { counted } from "../words.js";
import { chart, chartKey, figure } from "./chart.js";

/** @param {GameTimeline} timeline @param {string} seat */
function losses({ outcome }, seat) {
  return String((outcome?.casualties ?? []).filter((each) => each.seat === seat).length);
}

/** @param {Game} game @param {GameTimeline} timeline @param {string[]} measures */
function finalFigures(game, timeline, measures) {
  const final = timeline.series.at(-1)?.measures ?? {};
  const seats = game.seats.map(({ seat }) => seat);
  const row = (/** @type {string} */ title, /** @type {(seat: string) => string} */ cell) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, title),
      seats.map((seat) => h("td", { class: "num" }, cell(seat))),
    );
  const table = h(
    "table",
    {},
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        h("th", {}, "At the end"),
        seats.map((seat) => h("th", { class: "num" }, namedSeat(seat))),
      ),
    ),
    h(
      "tbody",
      {},
      measures.map((measure) => row(measure, (seat) => figure(final[seat]?.[measure] ?? 0))),
      Boolean(timeline.outcome?.casualties.length) &&
        row("Losses", (seat) => losses(timeline, seat)),
    ),
  );
  return h(
    "div",
    { class: "table-wrap", tabindex: 0, role: "group", "aria-label": "Final figures" },
    table,
  );
}

/** @param {GameProof} proof */
function proofOf({ sound, fault, entries, rolls, unaudited, typed, commitment, secret }) {
  const checked =
    `The hash chain and the dice check out: ${counted(entries, "entry", "entries")} are linked, and ` +
    `${counted(rolls, "roll")} came out the same when made again from the game's secret.`;
  const older =
    unaudited > 0 &&
    ` The dice of ${counted(unaudited, "entry", "entries")} made under older rules were not checked.`;
  return [
    h(
      "p",
      { class: `notice ${sound ? "good" : "danger"}` },
      sound ? checked : `This record does not check out. ${fault}`,
      older,
    ),
    typed > 0 &&
      h(
        "p",
        { class: "notice warn" },
        `The players rolled real dice, and typed ${counted(typed, "face")}. The rules were ` +
          "checked against those faces, but the faces themselves are taken on trust.",
      ),
    h(
      "dl",
      { class: "facts small fingerprint" },
      h("dt", {}, "Secret"),
      h("dd", {}, h("code", {}, secret)),
      h("dt", {}, "Its SHA-256"),
      h(
        "dd",
        {},
        h("code", {}, commitment),
        h("div", { class: "muted" }, "Players could see this from the start."),
      ),
    ),
  ];
}

/** @param {Game} game @param {GameTimeline} timeline @param {(seq: number) => void} seek */
export async function showSummary(game, timeline, seek) {
  // The first sample comes before anything is set up.
  const series = timeline.series.slice(timeline.series.length > 2 ? 1 : 0);
  const seats = game.seats.map(({ seat }) => seat);
  const measures = [...new Set(Object.values(series.at(-1)?.measures ?? {}).flatMap(Object.keys))];
  const proof = h("div", { id: "proof" }, h("p", { class: "muted" }, "Checking the record…"));
  const summary = fill(
    byId("summary"),
    h(
      "header",
      {},
      h("h2", {}, "Battle summary"),
      h("p", { class: "muted" }, `${verdict(game)} ${reasonOf(game)}`),
    ),
    measures.length > 0 && [
      finalFigures(game, timeline, measures),
      h("div", { class: "row spread" }, h("h3", {}, "Turn by turn"), chartKey(seats)),
      h(
        "div",
        { class: "charts" },
        measures.map((measure) => chart(measure, series, seats, seek)),
      ),
    ],
    h("h3", {}, "Was it fair?"),
    proof,
  );
  summary.hidden = false;
  if (location.hash === "#summary") summary.scrollIntoView();
  fill(proof, proofOf(await get("proof/")));
}
