/** Events, acted out on the board. */

/** @import { Point } from "../../types.js" */
/** @import { Tone } from "../../effects.js" */
/** @import { TokenLayer } from "../../tokens.js" */
/** @import { Viewport } from "../../viewport.js" */
/** @import { Told } from "./types.js" */
import { callout, ripple, tracer } from "../../effects.js";
import { between, centre } from "./grid.js";

/**
 * What rises from the model that an event names.
 *
 * @type {{[Type in Told["event"]["type"]]?: [string, Tone]}}
 */
const CALLS = {
  "wound-lost": ["Wounded", "danger"],
  "wound-regained": ["Healed", "good"],
  killed: ["Killed", "danger"],
  revealed: ["Revealed", "warn"],
  "figure-placed": ["Moved", "plain"],
  readied: ["Ready", "good"],
  hid: ["Hides", "plain"],
  "sentry-set": ["Sentry", "plain"],
  "sentry-spent": ["Reacts!", "warn"],
  progressed: ["Objective", "warn"],
  "body-taken": ["Trophy", "warn"],
  "token-lifted": ["Picked up", "warn"],
};

/** By kind of test: passed, and failed. @type {Record<string, string[]>} */
const RESULTS = {
  armour: ["saved", "pierced"],
  dodge: ["dodged", "no dodge"],
  heal: ["healed", "no heal"],
};

/**
 * @param {Told["event"]} event
 * @param {{tokens: TokenLayer, layer: Element, viewport: Viewport}} scene
 * @param {number} beat
 */
export async function actOut(event, { tokens, layer, viewport }, beat) {
  // An event that brings a model onto the board holds the whole model, which has no token yet.
  const actor = typeof event.figure === "string" ? tokens.at(event.figure) : undefined;
  const target = tokens.at(event.target);
  /** @type {Point | undefined} */
  const place = event.door ? between(event.door) : event.tile ? centre(event.tile) : undefined;
  const call = CALLS[event.type];
  if (event.type === "moved") {
    viewport.reveal(...event.path.map(centre).reverse(), actor);
    await tokens.travel(
      event.figure,
      event.path.map(centre),
      beat * (0.4 + 0.6 * event.path.length),
    );
  } else if (event.type === "attack-declared" && actor && place) {
    viewport.reveal(target ?? place, actor);
    await tracer(layer, actor, target ?? place, 1.3 * beat);
  } else if (event.type === "tested" && actor) {
    const words = event.target
      ? ["hit", "miss"]
      : (RESULTS[event.check.kind] ?? ["passed", "failed"]);
    const text = `${event.roll}: ${words[event.passed ? 0 : 1]}`;
    viewport.reveal(target ?? actor);
    await callout(layer, target ?? actor, text, event.passed ? "good" : "plain", 1.2 * beat);
  } else if (call && actor) {
    const [text, tone] = call;
    viewport.reveal(actor);
    await Promise.all([ripple(layer, actor, tone, beat), callout(layer, actor, text, tone, beat)]);
  } else if (place && event.type !== "deployed") {
    viewport.reveal(place);
    await ripple(layer, place, "warn", beat);
  }
}
