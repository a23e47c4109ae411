/** The board of ALIEN RPG Skirmish. */

/** @import { View } from "./shapes.js" */
/** @import { Board, Entry, Frame, Host, Offer, Spot } from "./types.js" */
import { button, fill, h } from "../../dom.js";
import { offerList } from "../../offers.js";
import { Popover } from "../../popover.js";
import { spoken } from "../../words.js";
import { actOut } from "./acting.js";
import { aimOf, charges, choiceList, groupOf, isForObjective, offersAt } from "./aims.js";
import { characterOf, conditionsOf, nameOf } from "./characters.js";
import { doorWords, thingsIn } from "./deck.js";
import { diceTray, explain, rollCard } from "./dice.js";
import { MAP_NOTE, showGuide } from "./guide.js";
import { ZoneMap } from "./map.js";
import { characterCard, teamSection } from "./sheets.js";

export const trayName = "Dice";

/** A title for what was pointed at, and a line about it. @param {View} view @param {Spot} spot */
function describe(view, { zone, character, door }) {
  const chosen = characterOf(view, character);
  if (chosen) {
    const conditions = conditionsOf(view, chosen).map(({ words }) => words);
    return [nameOf(view, chosen.id), [`In ${view.board.zones[chosen.zone].name}`, ...conditions].join(". ")];
  }
  if (door) {
    const border = view.board.borders[door];
    return [spoken(doorWords(view, border)), `Between ${border.zones.map((id) => view.board.zones[id].name).join(" and ")}`];
  }
  const { name, crawlspace, narrow, cluttered, apart, holds } = view.board.zones[zone];
  const facts = [
    crawlspace ? "A crawlspace: nobody passes anybody" : narrow ? "Narrow: one enemy blocks it" : cluttered ? "Cluttered" : "Open",
    apart > 0 && `More than ${apart} here are in contact`,
    holds > 0 && `It holds ${holds}`,
    ...thingsIn(view, zone).map(([, title]) => title),
  ];
  return [name, facts.filter(Boolean).join(". ")];
}

/** @implements {Board} */
class SkirmishBoard {
  /** @type {View} */
  #view = /** @type {never} */ (null);
  /** @type {Offer[]} */
  #actions = [];
  /** @type {Spot | null} */
  #chosen = null;
  #card = h("div", { class: "character-dock" });
  #teams = h("div");
  #badges = h("span", { class: "row" });
  #host;
  #map;
  #popover;
  #style;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.#map = new ZoneMap(host.stage, (spot) => this.#pointAt(spot));
    this.#popover = new Popover(host.stage, this.#map.viewport, () => this.#choose(null));
    const preview = (/** @type {Offer[]} */ offers) => this.#map.preview(this.#view, offers);
    const marked = (/** @type {Offer} */ offer) => isForObjective(this.#view, offer);
    this.#style = { act: host.act, preview, explain, marked, group: groupOf };
    fill(host.panel, h("h2", { class: "eyebrow" }, "Teams"), this.#teams, h("p", { class: "house-note" }, MAP_NOTE), this.#card);
    fill(host.status, this.#badges, button("How to play", showGuide, "quiet small"));
  }

  /** @param {Frame} frame */
  show({ view, actions }) {
    this.#view = view;
    this.#actions = actions;
    const { round, mode, settings, sides, rolls } = this.#view;
    const pushing = actions.some(({ action }) => action.type === "push");
    this.#choose(null);
    fill(
      this.#badges,
      h("span", { class: "badge accent" }, round ? `Round ${round}${settings.round_limit ? ` of ${settings.round_limit}` : ""}` : "Deployment"),
      h("span", { class: mode === "combat" ? "badge danger" : "badge" }, spoken(mode)),
    );
    fill(this.#teams, Object.values(sides).map((side) => teamSection(view, side, (id) => this.#showCharacter(id))));
    fill(this.#host.tray, diceTray(view));
    fill(
      this.#host.controls,
      pushing && rollCard(view, rolls[rolls.length - 1]),
      choiceList([...charges(view, actions), ...actions], this.#style),
    );
    this.#lookAtTheAction();
    return actions;
  }

  /** @param {Entry} entry @param {number} beat */
  async animate({ events }, beat) {
    for (const { event } of events) await actOut(event, this.#view, this.#map, beat);
  }

  get viewport() {
    return this.#map.viewport;
  }

  /** @param {Offer["action"]} action */
  trace(action) {
    const [view, map] = [this.#view, this.#map];
    const actor = characterOf(view, action.character ?? view.active?.character);
    const aim = aimOf(view, { action, label: "" });
    const other = aim.character !== actor?.id && characterOf(view, aim.character);
    const end = (aim.zone || aim.door || other) && map.locate(view, aim, actor?.zone);
    return [map.tokens.at(actor?.id), end].flatMap((point) => point || []);
  }

  /** The character that acts matters most, and then whatever its actions are aimed at. */
  #lookAtTheAction() {
    const [view, map] = [this.#view, this.#map];
    const actors = [...this.#actions.map(({ action }) => action.character), view.active?.character];
    const aims = this.#actions.map((offer) => aimOf(view, offer));
    map.viewport.reveal(
      ...[...actors, ...aims.map(({ character }) => character)].map((id) => map.tokens.at(id)),
      ...aims.filter(({ zone }) => zone).map((aim) => map.locate(view, aim)),
    );
  }

  /** Pointing twice at a spot with one thing to do there does it. @param {Spot | null} spot */
  #pointAt(spot) {
    const again = spot && JSON.stringify(spot) === JSON.stringify(this.#chosen);
    const offers = again ? offersAt(this.#view, this.#actions, spot) : [];
    if (offers.length === 1) this.#host.act(offers[0]);
    else this.#choose(again ? null : spot);
  }

  /** @param {Spot | null} spot */
  #choose(spot) {
    const view = this.#view;
    const shown = characterOf(view, spot?.character ?? (this.#actions.length ? view.active?.character : ""));
    this.#chosen = spot;
    this.#map.show(view, this.#actions, spot);
    fill(this.#card, shown && characterCard(view, shown));
    if (!spot) return this.#popover.close();
    const [title, about] = describe(view, spot);
    const offers = offerList(offersAt(view, [...this.#actions, ...charges(view, this.#actions)], spot), this.#style);
    this.#popover.open(this.#map.locate(view, spot), title, h("p", { class: "muted" }, `${about}.`), offers);
  }

  /** @param {string} character */
  #showCharacter(character) {
    this.#map.viewport.reveal(this.#map.tokens.at(character));
    this.#choose({ zone: "", character });
  }
}

/** @param {Host} host @returns {Board} */
export function mount(host) {
  return new SkirmishBoard(host);
}
