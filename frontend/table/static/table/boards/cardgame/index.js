/** The card game's table: strings of locations, a hand, and each side's progress. */

/** @import { View } from "./shapes.js" */
/** @import { Board, Frame, Host, Scene } from "./types.js" */
import { button, fill, h } from "../../dom.js";
import { choices } from "./choices.js";
import { showGuide } from "./guide.js";
import { hand } from "./hand.js";
import { sheets } from "./sheets.js";
import { station } from "./station.js";

/** @type {Record<string, string>} */
const ROUNDS = {
  setup: "Set-up",
  ready: "Ready",
  ropes: "Ready",
  evacuate: "Evacuate",
  locations: "New locations",
  move: "Movement",
  mature: "Aliens mature",
  draw: "Discard and draw",
  search: "Search",
  storm: "Search",
};

/** @param {View} view */
function badges({ table: { turn, round, settings } }) {
  const limit = settings.turn_limit ? ` of ${settings.turn_limit}` : "";
  const words = [turn > 0 && `Turn ${turn}${limit}`, ROUNDS[round] ?? "Combat"];
  return words.map((text) => text && h("span", { class: "badge" }, text));
}

/** Scroll to a piece that can act, unless one is in sight. @param {HTMLElement} floor */
function bringIntoView(floor) {
  const { top, bottom, height } = floor.getBoundingClientRect();
  const boxes = [...floor.querySelectorAll(".cg-piece.able")].map((piece) => piece.getBoundingClientRect());
  if (boxes.length && !boxes.some((box) => box.top >= top && box.bottom <= bottom)) {
    floor.scrollTop += boxes[0].top - top - height / 3;
  }
}

/** @param {Host} host @returns {Board} */
export function mount(host) {
  const floor = h("div", { class: "cg-station", role: "region", tabindex: 0, "aria-label": "The locations" });
  const panel = h("div", { class: "cg-panel" });
  host.stage.append(floor);
  host.panel.append(panel);
  const progress = h("span", { class: "row" });
  fill(host.status, progress, button("How to play", showGuide, "quiet small"));
  let picked = "";

  /** @param {Frame} frame */
  function draw(frame) {
    /** @type {Scene} */
    const scene = {
      view: frame.view,
      offers: frame.actions,
      picked,
      act(offer) {
        picked = "";
        host.act(offer);
      },
      pick(id) {
        picked = picked === id ? "" : id;
        draw(frame);
        const again = document.querySelector(`[data-pick="${CSS.escape(id)}"]`);
        if (again instanceof HTMLElement) again.focus({ preventScroll: true });
      },
    };
    fill(floor, station(scene));
    fill(panel, ...sheets(scene));
    fill(host.tray, hand(scene));
    fill(progress, badges(scene.view));
    fill(host.controls, ...choices(scene));
    return frame.actions;
  }

  return {
    show(frame) {
      const taken = draw(frame);
      bringIntoView(floor);
      return taken;
    },
  };
}
