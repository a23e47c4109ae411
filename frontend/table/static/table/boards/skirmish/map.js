/** The drawing of a position, layer by layer. */

/** @import { Point } from "../../types.js" */
/** @import { View } from "./shapes.js" */
/** @import { Offer, Spot } from "./types.js" */
import { fill, svg } from "../../dom.js";
import { TokenLayer } from "../../tokens.js";
import { Viewport } from "../../viewport.js";
import { percent } from "../../words.js";
import { aimOf } from "./aims.js";
import { characterOf, lookOf, zonesSeen } from "./characters.js";
import { drawDeck, drawDoors, drawThings, rectangle } from "./deck.js";
import { Layout, middle } from "./layout.js";

/** A small screen zooms in this far, so that tokens can be told apart and touched. */
const TOUCH_SCALE = 0.75;

/** @param {Point} from @param {Point} to @param {string} look */
function line(from, to, look) {
  return svg("path", { class: look, d: `M${from.x} ${from.y}L${to.x} ${to.y}` });
}

export class ZoneMap {
  tokens = new TokenLayer();
  /** For passing effects. */
  layer = svg("g", { class: "no-pointer" });
  /** @type {Layout} */
  layout = /** @type {never} */ (null);
  #deck = svg("g");
  #light = svg("g", { class: "no-pointer" });
  #things = svg("g");
  #links = svg("g", { class: "no-pointer" });
  #odds = svg("g", { class: "no-pointer" });
  #sketch = svg("g", { class: "no-pointer" });

  /** @param {HTMLElement} stage @param {(spot: Spot | null) => void} onPoint */
  constructor(stage, onPoint) {
    this.viewport = new Viewport(stage, "The map", TOUCH_SCALE);
    const layers = [this.#deck, this.#light, this.#things, this.#links, this.tokens.element, this.#odds, this.#sketch, this.layer];
    this.viewport.world.append(...layers);
    this.viewport.svg.addEventListener("click", ({ target }) => {
      const [zone, character, door] = ["zone", "token", "door"].map(
        (key) => /** @type {Element} */ (target).closest(`[data-${key}]`)?.getAttribute(`data-${key}`) ?? undefined,
      );
      onPoint(zone || character ? { zone: zone ?? "", character, door } : null);
    });
  }

  /** @param {View} view @param {Offer[]} actions @param {Spot | null} chosen */
  show(view, actions, chosen) {
    if (!this.layout) {
      this.layout = new Layout(view.board);
      fill(this.#deck, drawDeck(this.layout));
      this.viewport.setBounds(this.layout.bounds);
    }
    const aims = actions.map((offer) => ({ ...aimOf(view, offer), offer }));
    const looking = characterOf(view, chosen?.character ?? (actions.length ? view.active?.character : ""));
    const seen = looking && zonesSeen(view, looking);
    const reachable = new Set(aims.flatMap(({ zone }) => zone ?? []));
    fill(
      this.#light,
      [...(seen ?? [])].map((zone) => rectangle(this.layout.box(zone), "in-sight", 3)),
      [...reachable].map((zone) => rectangle(this.layout.box(zone), "in-reach", 5)),
    );
    fill(this.#things, drawThings(view, this.layout), drawDoors(view, this.layout));

    const places = this.layout.places(view);
    const tokens = view.characters.map((character) => {
      const { id } = character;
      const tones = aims.filter((aim) => aim.character === id).map(({ tone }) => tone);
      const states = [tones.includes("pick") && "ready", tones.includes("attack") && "target", chosen?.character === id && "chosen"];
      const place = places.get(id) ?? { x: 0, y: 0, radius: 0 };
      return { id, ...lookOf(view, character, states.flatMap((state) => state || [])), ...place };
    });
    this.tokens.show(tokens);
    fill(this.#links, view.characters.map(({ id, touching }) => touching.filter((other) => id < other).map((other) => this.#join(id, other, "in-contact"))));
    fill(
      this.#odds,
      tokens.map(({ id, x, y, radius }) => {
        const chances = aims.flatMap((aim) => (aim.tone === "attack" && aim.character === id && aim.offer.detail?.chance) || []);
        const tag = [svg("rect", { x: -24, y: -10, width: 48, height: 20, rx: 10 }), svg("text", {}, percent(Math.max(...chances)))];
        return chances.length > 0 && svg("g", { class: "chance-tag", transform: `translate(${x} ${y - radius - 16})` }, tag);
      }),
    );
    fill(this.#sketch);
  }

  /** @param {string} one @param {string} other @param {string} look */
  #join(one, other, look) {
    const [from, to] = [this.tokens.at(one), this.tokens.at(other)];
    return from && to && line(from, to, look);
  }

  /** @param {View} view @param {Partial<Spot>} spot @param {string} [from] the side of a door @returns {Point} */
  locate(view, { zone = "", character = "", door }, from = zone) {
    const border = door && view.board.borders[door];
    if (border) return this.layout.point(border, border.zones.includes(from) ? from : border.zones[0]);
    return this.tokens.at(character) ?? middle(this.layout.box(zone));
  }

  /** Show what some actions are aimed at. @param {View} view @param {Offer[]} offers */
  preview(view, offers) {
    fill(
      this.#sketch,
      offers.map((offer) => {
        const [aim, actor] = [aimOf(view, offer), characterOf(view, offer.action.character)];
        if (aim.zone) return rectangle(this.layout.box(aim.zone), "in-reach strong", 5);
        if (!aim.character && !aim.door) return null;
        const { x, y } = this.locate(view, aim, actor?.zone);
        const shot = aim.tone === "attack" && actor && this.#join(actor.id, aim.character ?? "", "line-of-fire");
        return [shot, svg("circle", { class: "ring", cx: x, cy: y, r: 29 })];
      }),
    );
  }
}
