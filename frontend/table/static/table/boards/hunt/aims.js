/** What on the board each action points at. */

/** @import { View } from "./shapes.js" */
/** @import { Offer } from "./types.js" */
import { figureOf } from "./figures.js";

/**
 * @typedef {object} Aim
 * @property {"go" | "attack" | "use" | "pick"} tone
 * @property {string[]} figures pointing at one of these offers the action
 * @property {string[]} tiles and so does pointing at one of these
 * @property {string[]} path the way that it takes, from the acting model's tile
 */

/** @type {Offer["action"]["type"][]} */
const PICKS = ["activate", "entrust", "suffer", "reveal-as", "stay-hidden"];
/** @type {Offer["action"]["type"][]} */
const STEPS = ["slip", "give-way", "skulking-advance", "deploy", "nest", "infiltrate", "place-on"];
/** Their targets are chosen, and not attacked. @type {Offer["action"]["type"][]} */
const CHOSEN_TARGETS = ["aim-card", "wound-model", "heal-model", "move-model", "remove-model", "reveal-model", "hide-model", "exhaust-model", "ready-model", "give-sentry", "take-sentry"];
/** @type {Offer["action"]["type"][]} */
const NOT_ON_THE_BOARD = ["decline", "play-card", "discard"];

/** @param {View} view @param {Offer} offer @returns {Aim} */
export function aimOf(view, { action }) {
  const { type, figure, target = "", tile, path, door, gun } = action;
  const from = figureOf(view, figure)?.tile;
  const aim = (/** @type {Aim["tone"]} */ tone, /** @type {Partial<Aim>} */ parts) => ({
    tone,
    figures: [],
    tiles: [],
    path: [],
    ...parts,
  });
  if (NOT_ON_THE_BOARD.includes(type)) return aim("use", {});
  if (PICKS.includes(type)) return aim("pick", { figures: action.figures ?? [figure ?? target] });
  if (figureOf(view, target))
    return aim(CHOSEN_TARGETS.includes(type) ? "pick" : "attack", { figures: [target] });
  if (path && from) {
    return aim(action.weapon ? "attack" : "go", {
      tiles: [path.at(-1) ?? from],
      path: [from, ...path],
    });
  }
  if (tile) return aim(STEPS.includes(type) ? "go" : "use", { tiles: [tile] });
  if (door || target) return aim("use", { tiles: door ?? target.split(" ") });
  return aim("use", { figures: figure ? [gun ?? figure] : [] });
}
