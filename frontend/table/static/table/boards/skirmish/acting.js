/** Events acted out on the map. */

/** @import { ZoneMap } from "./map.js" */
/** @import { View } from "./shapes.js" */
/** @import { Told } from "./types.js" */
import { callout, ripple, tracer } from "../../effects.js";
import { characterOf } from "./characters.js";
import { verdict } from "./dice.js";
import { middle } from "./layout.js";

/** @type {{[Type in Told["event"]["type"]]?: [string, import("../../effects.js").Tone]}} */
const CALLS = {
  broke: ["Broken", "danger"],
  killed: ["Killed", "danger"],
  implanted: ["Facehugged", "danger"],
  rallied: ["Rallies", "good"],
  caught: ["Caught", "good"],
  loosed: ["Loose", "warn"],
  escaped: ["Out", "good"],
  "false-ping-removed": ["The cat", "plain"],
  "colonist-captured": ["Colonist taken", "danger"],
  "overwatch-set": ["Overwatch", "plain"],
};

/** The view also goes to these events. @type {Told["event"]["type"][]} */
const FOLLOWED = ["rolled", "damaged", "table-rolled", "revealed"];

/** @param {Told["event"]} event @param {View} view the position before it @param {ZoneMap} map @param {number} beat */
export async function actOut(event, view, map, beat) {
  const id = event.character ?? event.roll?.character;
  // An event that brings a character onto the map holds all of it, and it has no token yet.
  if (typeof id !== "string") return;
  const at = map.tokens.at(id);
  if (!at) return;
  const call = CALLS[event.type];
  if (call || FOLLOWED.includes(event.type)) map.viewport.reveal(at, map.tokens.at(event.roll?.target));
  if (event.type === "moved") {
    const { zone, door, touching = [] } = event.to;
    const from = characterOf(view, id)?.zone ?? zone;
    const way = view.board.borders[[from, zone].sort().join(":")];
    const gates = way ? [map.layout.point(way, from), map.layout.point(way, zone)] : [];
    const goal = door ? map.locate(view, { door, zone }) : (map.tokens.at(touching[0]) ?? middle(map.layout.box(zone)));
    map.viewport.reveal(goal, at);
    await map.tokens.travel(id, [...gates, goal], (way ? 2 : 1) * beat);
  } else if (event.type === "rolled") {
    const target = map.tokens.at(event.roll.target);
    const { words, good } = verdict(event.roll);
    if (target) await tracer(map.layer, at, target, beat);
    await callout(map.layer, at, words, good ? "good" : "plain", 2 * beat);
  } else if (event.type === "damaged") {
    await callout(map.layer, at, event.damage ? `−${event.damage}` : "No damage", event.damage ? "danger" : "plain", 2 * beat);
  } else if (event.type === "table-rolled") {
    await callout(map.layer, at, event.result, "warn", 2 * beat);
  } else if (event.type === "revealed") {
    await ripple(map.layer, at, "warn", 2 * beat);
  } else if (call) {
    await callout(map.layer, at, ...call, 2 * beat);
  }
}
