/** The board of The Hunt Begins. */

/** @import { Spot } from "./pointing.js" */
/** @import { View } from "./shapes.js" */
/** @import { Board, Entry, Frame, Host, Offer } from "./types.js" */
import { button, fill, h } from "../../dom.js";
import { ripple } from "../../effects.js";
import { Popover } from "../../popover.js";
import { actOut } from "./acting.js";
import { advances } from "./advances.js";
import { aimOf } from "./aims.js";
import { askingSetting } from "./asking.js";
import { choiceList, offerStyle } from "./choices.js";
import { figureOf } from "./figures.js";
import { centre, tileName } from "./grid.js";
import { HOUSE_NOTE, showGuide } from "./guide.js";
import { handOf } from "./hand.js";
import { ShipMap } from "./map.js";
import { offersAt, spotContent } from "./pointing.js";
import { sideSections } from "./sides.js";
import { statCard } from "./statcard.js";

const FLASH_MS = 900;
const WIDE = matchMedia("(width >= 75rem)");

/** @implements {Board} */
class HuntBoard {
  /** @type {View} */
  #view = /** @type {never} */ (null);
  /** @type {Offer[]} */
  #actions = [];
  /** @type {Spot | null} */
  #chosen = null;
  #opened = false;
  #card = h("div", { class: "card-dock" });
  #sides = h("div");
  #turn = h("span", { class: "badge accent" });
  #host;
  #map;
  #popover;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.#map = new ShipMap(host.stage, (spot) => this.#pointAt(spot));
    this.#popover = new Popover(host.stage, this.#map.viewport, () => this.#choose(null));
    fill(
      host.panel,
      h("h2", { class: "eyebrow" }, "Objectives"),
      this.#sides,
      h("p", { class: "house-note" }, HOUSE_NOTE),
      this.#card,
    );
    fill(
      host.status,
      this.#turn,
      button("How to play", () => showGuide(this.#view.settings), "quiet small"),
    );
  }

  /** @param {Frame} frame */
  show({ view, actions, asides }) {
    this.#view = view;
    this.#actions = actions;
    const { act, controls, tray, settings } = this.#host;
    const {
      turn,
      settings: { turn_limit: limit },
    } = this.#view;
    const modes = asides.filter(({ action }) => action.type === "set-prompts");
    const pointers = { showTiles: this.#flash.bind(this), showFigure: this.#showFigure.bind(this) };
    this.#choose(null);
    fill(this.#turn, turn ? `Turn ${turn}${limit ? ` of ${limit}` : ""}` : "Setting up");
    fill(this.#sides, sideSections(view, pointers));
    fill(controls, choiceList(view, [...advances(view, actions), ...actions], this.#style()));
    fill(tray, handOf(view, actions, act));
    fill(settings, askingSetting(view, modes, act));
    this.#lookAtTheAction();
    return [...actions, ...modes];
  }

  /** @param {Entry} entry @param {number} beat */
  async animate({ events }, beat) {
    for (const { event } of events) await actOut(event, this.#map, beat);
  }

  get viewport() {
    return this.#map.viewport;
  }

  /** @param {Offer["action"]} action */
  trace(action) {
    const { figures, tiles, path } = aimOf(this.#view, { action, label: "" });
    const placeOf = (/** @type {string | undefined} */ id) => this.#map.tokens.at(id) ?? [];
    const actor = action.figure ?? this.#view.active?.figure;
    return [
      placeOf(actor),
      ...(path.length ? path.slice(1) : tiles).map(centre),
      ...figures.filter((id) => id !== actor).map(placeOf),
    ].flat();
  }

  #style() {
    const preview = (/** @type {Offer[]} */ offers) => this.#map.preview(this.#view, offers);
    return offerStyle(this.#view, { act: this.#host.act, preview });
  }

  /** The model that acts matters most, then what it can attack, and then where it can go. */
  #lookAtTheAction() {
    const view = this.#view;
    const aims = this.#actions.map((offer) => aimOf(view, offer));
    const figures = [
      ...this.#actions.map(({ action }) => action.figure),
      view.active?.figure,
      ...aims.flatMap((aim) => aim.figures),
    ];
    const tiles = [
      ...figures.flatMap((id) => figureOf(view, id)?.tile ?? []),
      ...aims.flatMap((aim) => aim.tiles),
    ];
    // A page that has just opened starts at the viewer's own models.
    if (!tiles.length && !this.#opened)
      tiles.push(...view.figures.filter(({ seat }) => seat === view.seat).map(({ tile }) => tile));
    this.#opened = true;
    this.#map.viewport.reveal(...[...new Set(tiles)].map(centre));
  }

  /** Pointing twice at a spot with one thing to do there does it. @param {Spot} spot */
  #pointAt(spot) {
    const offers = offersAt(this.#view, this.#actions, spot);
    const again = spot.tile === this.#chosen?.tile && spot.figure === this.#chosen.figure;
    if (again && offers.length === 1) this.#host.act(offers[0]);
    else
      this.#choose(again || !(offers.length || spot.tile in this.#view.board.tiles) ? null : spot);
  }

  /** @param {Spot | null} spot */
  #choose(spot) {
    const view = this.#view;
    const figure = figureOf(view, spot?.figure ?? "");
    const shown =
      figure ?? (this.#actions.length ? figureOf(view, view.active?.figure ?? "") : undefined);
    this.#chosen = spot;
    this.#map.show(view, this.#actions, spot);
    fill(this.#card, shown && statCard(view, shown));
    if (!spot) return this.#popover.close();
    const plain = offersAt(view, this.#actions, spot);
    const offers = [...plain, ...offersAt(view, advances(view, this.#actions, spot.figure), spot)];
    const cardIsInSight = WIDE.matches;
    if (figure && cardIsInSight && !offers.length) return this.#popover.close();
    this.#map.preview(view, plain.length === 1 ? plain : []);
    this.#popover.open(
      this.#map.tokens.at(spot.figure ?? "") ?? centre(spot.tile),
      figure?.name ?? tileName(spot.tile, view.board.tiles[spot.tile]),
      spotContent(view, offers, spot, this.#style(), (id) => this.#showFigure(id)),
      figure && !cardIsInSight && statCard(view, figure),
    );
  }

  /** @param {string} id */
  #showFigure(id) {
    const tile = figureOf(this.#view, id)?.tile;
    if (!tile) return;
    this.#map.viewport.reveal(centre(tile));
    this.#choose({ tile, figure: id });
  }

  /** @param {string[]} tiles */
  #flash(tiles) {
    this.#host.stage.scrollIntoView({ block: "nearest" });
    this.#map.viewport.reveal(...tiles.map(centre));
    for (const tile of tiles) void ripple(this.#map.layer, centre(tile), "warn", FLASH_MS);
  }
}

/** @param {Host} host @returns {Board} */
export function mount(host) {
  return new HuntBoard(host);
}
