/** The drawing of a position, layer by layer. */

/** @import { Spot } from "./pointing.js" */
/** @import { View } from "./shapes.js" */
/** @import { Offer } from "./types.js" */
import { fill, svg } from "../../dom.js";
import { TokenLayer } from "../../tokens.js";
import { Viewport } from "../../viewport.js";
import { aimOf } from "./aims.js";
import { figureOf, tokensOf } from "./figures.js";
import { boundsOf, tileAt } from "./grid.js";
import { oddsOf, reachOf, shadowFrom, sketchOf } from "./highlights.js";
import { drawMarks, wash } from "./marks.js";
import { drawShip, patterns } from "./ship.js";

/** At this scale, each of five tokens on one tile is 26 pixels wide. */
const TOUCH_SCALE = 0.85;

export class ShipMap {
  tokens = new TokenLayer();
  /** For passing effects. */
  layer = svg("g", { class: "overlay" });
  #ship = svg("g");
  #under = svg("g", { class: "overlay" });
  #light = svg("g", { class: "overlay" });
  #over = svg("g");
  #sketch = svg("g", { class: "overlay" });
  #drawnShip = "";

  /** @param {HTMLElement} stage @param {(spot: Spot) => void} onPoint */
  constructor(stage, onPoint) {
    this.viewport = new Viewport(stage, "The map", TOUCH_SCALE);
    const layers = [
      this.#ship,
      this.#under,
      this.#light,
      this.tokens.element,
      this.#over,
      this.#sketch,
      this.layer,
    ];
    this.viewport.world.append(patterns(), ...layers);
    this.viewport.svg.addEventListener("click", (event) => {
      const figure = /** @type {Element} */ (event.target)
        .closest("[data-token]")
        ?.getAttribute("data-token");
      const token = figure ? this.tokens.at(figure) : undefined;
      onPoint({ tile: tileAt(token ?? this.viewport.toWorld(event)), figure: token?.id });
    });
  }

  /** @param {View} view @param {Offer[]} actions @param {Spot | null} chosen */
  show(view, actions, chosen) {
    const ship = JSON.stringify(view.board);
    if (ship !== this.#drawnShip) {
      this.#drawnShip = ship;
      fill(this.#ship, drawShip(view.board));
      this.viewport.setBounds(
        boundsOf(Object.values(view.board.tiles).flatMap(({ id, joins }) => [id, ...joins])),
      );
    }
    const { under, over } = drawMarks(view);
    const looking = figureOf(
      view,
      chosen?.figure ?? (actions.length ? (view.active?.figure ?? "") : ""),
    );
    fill(this.#under, under);
    fill(
      this.#light,
      looking && shadowFrom(view, looking.tile),
      reachOf(view, actions),
      chosen && !chosen.figure && wash(view.board, chosen.tile, "chosen-tile"),
    );
    fill(this.#over, over, oddsOf(view, actions));
    fill(this.#sketch);

    const aims = actions.map((offer) => aimOf(view, offer));
    const aimed = (/** @type {string} */ tone, /** @type {string} */ id) =>
      aims.some((aim) => aim.tone === tone && aim.figures.includes(id));
    const states = (/** @type {string} */ id) =>
      Object.entries({
        ready: aimed("pick", id),
        target: aimed("attack", id),
        chosen: chosen?.figure === id,
      })
        .filter(([, holds]) => holds)
        .map(([state]) => state);
    this.tokens.show(tokensOf(view, states));
  }

  /** Show what some actions would do. @param {View} view @param {Offer[]} offers */
  preview(view, offers) {
    const rings = offers
      .flatMap((offer) => aimOf(view, offer).figures)
      .flatMap((id) => this.tokens.at(id) ?? [])
      .map(({ x, y, radius }) =>
        svg("circle", { class: "spotlight", cx: x, cy: y, r: radius + 7 }),
      );
    const sketch = offers.length === 1 && sketchOf(view, offers[0], (id) => this.tokens.at(id));
    fill(this.#sketch, reachOf(view, offers, "strong"), rings, sketch);
  }
}
