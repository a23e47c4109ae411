/** What the popover says about a model or a tile. */

/** @import { View } from "./shapes.js" */
/** @import { Offer, OfferStyle } from "./types.js" */
import { h } from "../../dom.js";
import { offerList } from "../../offers.js";
import { tokenIcon } from "../../tokens.js";
import { aimOf } from "./aims.js";
import { figureOf, lookOf } from "./figures.js";
import { openTiles } from "./marks.js";

/** @typedef {{tile: string, figure?: string}} Spot */

const MOST_LISTED = 5;

/**
 * Tokens can cover a tile, and are small on a phone. So pointing at a model also offers what can
 * be done to its tile, and pointing at a tile offers what can be done to the models on it.
 *
 * @param {View} view @param {Offer[]} actions @param {Spot} spot
 */
export function offersAt(view, actions, { tile, figure }) {
  const meant = (/** @type {string} */ id) =>
    figure ? id === figure : figureOf(view, id)?.tile === tile;
  return actions.filter((offer) => {
    const aim = aimOf(view, offer);
    return aim.tiles.includes(tile) || aim.figures.some(meant) || (figure && offer.sequel?.target === figure);
  });
}

/** @param {View} view @param {string} tile */
function tileFacts(view, tile) {
  const found = view.board.tiles[tile];
  if (!found) return [];
  const wanted = view.sides.flatMap(({ name, objectives }) =>
    objectives
      .filter((each) => openTiles(each).includes(tile))
      .map((each) => `${name}: ${each.objective.text}`),
  );
  const facts = [
    found.kind === "vent"
      ? "Only small models can pass through."
      : `${view.occupied[tile] ?? 0} of its ${view.capacity[tile]} places are taken.`,
    found.infested && "Infested.",
    view.engaged.includes(tile) && "Engaged in close combat.",
    view.acid[tile] > 0 && "Acid has eaten into the floor.",
    view.settings.stand && view.breaches.includes(tile) && "Aliens pour in through its breach.",
    view.collapsing.includes(tile) && "It is next to collapse.",
  ];
  return [facts.filter(Boolean).join(" "), ...wanted].map((text) =>
    h("p", { class: "muted" }, text),
  );
}

/**
 * @param {View} view @param {Offer[]} offers those at the spot @param {Spot} spot
 * @param {OfferStyle} style @param {(figure: string) => void} showFigure
 */
export function spotContent(view, offers, spot, style, showFigure) {
  const others = spot.figure ? [] : view.figures.filter(({ tile }) => tile === spot.tile);
  const pick = (/** @type {View["figures"][number]} */ figure) =>
    h(
      "button",
      { type: "button", "aria-label": figure.name, onclick: () => showFigure(figure.id) },
      tokenIcon(lookOf(view, figure)),
    );
  return [
    ...offerList(offers, style, MOST_LISTED),
    others.length > 0 && h("div", { class: "force" }, others.map(pick)),
    ...(spot.figure ? [] : tileFacts(view, spot.tile)),
  ];
}
