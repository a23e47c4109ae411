/** The game's own board module, with what the table adds to it: captions and timing. */

/** @import { Board, BoardModule, Entry, Frame, Offer } from "./types.js" */
import { byId, fill, h, svg } from "./dom.js";
import { pause } from "./effects.js";
import { seatName, setup } from "./setup.js";
import { drawSketch } from "./review/sketch.js";
import { leavePane, showPane } from "./tabs.js";

const CAPTION_LINES = 3;

/** @param {(offer: Offer) => void} act */
export async function mountStage(act) {
  /** @type {BoardModule} */
  const module = await import(setup.module);
  const slot = (/** @type {string} */ id) => document.getElementById(id) ?? h("div");
  const host = {
    stage: slot("stage"),
    tray: slot("tray"),
    panel: slot("panel"),
    status: slot("status"),
    controls: slot("controls"),
    settings: slot("settings"),
    /** @param {Offer} offer */
    act(offer) {
      leavePane("tray", "panel");
      act(offer);
    },
    showPane,
    seatName,
  };
  if (module.trayName) fill(byId("tab-tray"), module.trayName);
  // Mounted with the first position, so that no control is on the page before there is one.
  /** @type {Board | undefined} */
  let board;
  const sketchLayer = svg("g", { class: "sketch" });

  /** @param {Frame} frame */
  function show(frame) {
    // A log that is damaged at its first entry has no position at all.
    if (!Object.keys(frame.view).length) return [];
    board ??= module.mount(host);
    sketchLayer.remove();
    return board.show(frame) || [];
  }

  /** A position in which nothing can be done. @param {object | undefined} view @param {string | null} seat */
  function showStill(view, seat) {
    if (view) show({ view, seat, actions: [], asides: [], blocked: [] });
  }

  /** @param {Entry | null} entry */
  function caption(entry) {
    const lines = entry?.events.filter(({ text }) => text).slice(-CAPTION_LINES) ?? [];
    fill(
      byId("caption"),
      lines.map(({ text }) => h("span", {}, text)),
    );
    return lines.length;
  }

  /**
   * Act out an entry that has its view, and leave time to read about it.
   *
   * @param {Entry} entry @param {string | null} seat @param {number} beat
   * @param {{linger?: boolean, cancelled?: () => boolean}} [options]
   */
  async function perform(entry, seat, beat, { linger = true, cancelled = () => false } = {}) {
    const lines = caption(entry);
    sketchLayer.remove();
    if (beat && entry.kind !== "restore") await board?.animate?.(entry, beat);
    if (cancelled()) return;
    showStill(entry.view, seat);
    if (linger) await pause((beat * lines) / 2);
  }

  /**
   * Draw a move, and any better one, over the position until another is shown.
   *
   * @param {Offer["action"]} played @param {Offer["action"]} [better]
   */
  function sketch(played, better) {
    const ways = [played, better].map((action) => (action && board?.trace?.(action)) ?? []);
    board?.viewport?.world.append(fill(sketchLayer, drawSketch(ways[0], ways[1])));
    board?.viewport?.closeUp(ways.flat());
  }

  return { show, showStill, caption, perform, sketch };
}
