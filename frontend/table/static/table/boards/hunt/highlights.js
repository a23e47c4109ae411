/** Light on the board: where the open question can be answered, and what one answer would do. */

/** @import { View } from "./shapes.js" */
/** @import { Offer } from "./types.js" */
import { svg } from "../../dom.js";
import { percent } from "../../words.js";
import { aimOf } from "./aims.js";
import { figureOf } from "./figures.js";
import { chanceOf } from "./forecasts.js";
import { between, centre, halfWidth } from "./grid.js";
import { wash } from "./marks.js";
import { crossbar, floorPlan } from "./ship.js";

/** Where several kinds of action share a tile, the later of these is shown. */
const TONES = ["attack", "use", "go"];

/** @param {View} view @param {Offer[]} offers @param {string} [look] */
export function reachOf(view, offers, look = "") {
  const aims = offers.map((offer) => aimOf(view, offer));
  const tones = new Map(
    TONES.flatMap((tone) =>
      aims
        .filter((aim) => aim.tone === tone)
        .flatMap(({ tiles }) => tiles.map((tile) => [tile, tone])),
    ),
  );
  return [...tones].map(([tile, tone]) => wash(view.board, tile, `reach ${tone} ${look}`));
}

/** The best chance to wound on each tile that has a target. @param {View} view @param {Offer[]} offers */
export function oddsOf(view, offers) {
  /** @type {Map<string, number>} */
  const best = new Map();
  for (const offer of offers) {
    const [tile, chance] = [figureOf(view, offer.action.target)?.tile, chanceOf(offer)];
    if (tile && chance != null) best.set(tile, Math.max(chance, best.get(tile) ?? 0));
  }
  return [...best].map(([tile, chance]) => {
    const { x, y } = centre(tile);
    return svg(
      "g",
      {
        class: "odds",
        transform: `translate(${x} ${y + halfWidth(view.board.tiles[tile].kind) + 5})`,
      },
      svg("rect", { x: -25, y: -11, width: 50, height: 22, rx: 11 }),
      svg("text", {}, percent(chance)),
    );
  });
}

/** Light what is seen from a tile, and shade the rest. @param {View} view @param {string} from */
export function shadowFrom(view, from) {
  const floors = Object.values(view.board.tiles).filter(({ kind }) => kind !== "vent");
  return [true, false].map((seen) => {
    const tiles = floors.filter(({ id }) => view.sees[from].includes(id) === seen);
    return svg("path", { class: seen ? "seen" : "unseen", d: tiles.map(floorPlan).join("") });
  });
}

/** @param {{x: number, y: number}[]} points @param {string} look */
function line(points, look) {
  return svg("polyline", {
    class: `route ${look}`,
    points: points.map(({ x, y }) => `${x},${y}`).join(" "),
  });
}

/**
 * @param {View} view @param {Offer} offer
 * @param {(figure?: string) => {x: number, y: number} | undefined} placeOf
 */
export function sketchOf(view, offer, placeOf) {
  const { action } = offer;
  const { tone, path } = aimOf(view, offer);
  const [from, to] = [placeOf(action.figure ?? view.active?.figure), placeOf(action.target)];
  if (action.door) return [crossbar(action.door, "door")];
  if (action.joins) {
    return action.joins.map((other) => line([centre(action.tile), between([action.tile, other])], "plan"));
  }
  if (path.length && from) return [line([from, ...path.slice(1).map(centre)], tone)];
  return tone === "attack" && from && to ? [line([from, to], tone)] : [];
}
