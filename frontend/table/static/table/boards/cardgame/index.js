/** The card game's table: strings of locations, a hand, and each side's progress. */

/** @import { View } from "./shapes.js" */
/** @import { Board, Frame, Host, Offer, Scene } from "./types.js" */
import { ask } from "../../dialogs.js";
import { button, fill, h } from "../../dom.js";
import { choices, offersOf } from "./choices.js";
import { draft } from "./draft.js";
import { bringIntoView, changed } from "./follow.js";
import { showGuide } from "./guide.js";
import { hands } from "./hand.js";
import { sheet } from "./picked.js";
import { sheets } from "./sheets.js";
import { station } from "./station.js";
import { term } from "./terms.js";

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

/** @type {Record<string, string>} */
const ROUND_TERMS = { setup: "round", mature: "mature" };

/** @param {View} view */
function badges({ table: { turn, round, settings } }) {
  const title = ROUNDS[round] ?? "Combat";
  const limit = settings.turn_limit > 0 && h("span", { class: "cg-limit" }, ` of ${settings.turn_limit}`);
  return [turn > 0 && h("span", { class: "badge" }, h("span", {}, `Turn ${turn}`, limit)), h("span", { class: "badge" }, term(title, ROUND_TERMS[round]))];
}

/** An action that throws the game away takes a second press. @param {Offer} offer */
function confirmed({ label, detail }) {
  return ask({ title: `${label}?`, yes: "Do it anyway", no: "Go back", look: "danger" }, h("p", {}, detail?.warning));
}

/** @param {Host} host @returns {Board} */
export function mount(host) {
  const floor = h("div", { class: "cg-station", role: "region", tabindex: 0, "aria-label": "The locations" });
  const dock = h("div", { class: "cg-dock" });
  const panel = h("div", { class: "cg-panel" });
  host.stage.append(h("div", { class: "cg-table" }, floor, dock));
  host.panel.append(panel);
  const progress = h("span", { class: "row" });
  let picked = "";
  /** @type {Frame | undefined} */
  let shown;
  fill(host.status, progress, button("How to play", () => showGuide(shown?.view), "quiet small"));

  /** @param {string[]} ids */
  const pieces = (ids) => ids.flatMap((id) => floor.querySelector(`[data-pick="${CSS.escape(id)}"]`) ?? []);

  /** @param {Frame} frame */
  function draw(frame) {
    /** @type {Scene} */
    const scene = {
      view: frame.view,
      offers: frame.actions,
      prompt: "prompt" in frame ? String(frame.prompt) : "",
      blocked: frame.blocked,
      picked,
      async act(offer) {
        if (offer.detail?.grave && !((await confirmed(offer)) && frame === shown)) return;
        picked = "";
        host.act(offer);
      },
      pick(id) {
        picked = picked === id ? "" : id;
        draw(frame);
        bringIntoView(floor, pieces([id]));
        if (offersOf(scene, picked).length) host.showPane("question");
        host.controls.parentElement?.scrollTo(0, 0);
        const again = document.querySelector(`[data-pick="${CSS.escape(id)}"]`);
        if (again instanceof HTMLElement) again.focus({ preventScroll: true });
      },
    };
    fill(floor, draft(scene) || station(scene));
    fill(dock, sheet(scene));
    fill(panel, ...sheets(scene));
    fill(host.tray, hands(scene));
    fill(progress, badges(scene.view));
    fill(host.controls, ...choices(scene));
  }

  return {
    show(frame) {
      const before = shown;
      shown = frame;
      draw(frame);
      const news = before ? pieces(changed(before.view.table, frame.view.table)) : [];
      for (const piece of news) piece.classList.add("cg-news");
      bringIntoView(floor, news.slice(0, 1));
      const own = Object.values(frame.view.table.figures).filter(({ seat }) => seat === frame.view.seat);
      if (frame.actions.length && !news.length) bringIntoView(floor, pieces(own.map(({ id }) => id)));
      bringIntoView(floor, [...floor.querySelectorAll(".cg-piece.able")]);
      return frame.actions;
    },
  };
}
