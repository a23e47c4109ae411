/** A small box of choices beside whatever was pointed at on a board, or on a phone under it. */

/** @import { Child } from "./dom.js" */
/** @import { Point } from "./types.js" */
/** @import { Viewport } from "./viewport.js" */
import { button, byId, fill, h } from "./dom.js";
import { leavePane, PHONE, showPane } from "./tabs.js";

const MARGIN = 8;
const CLEARANCE = 30;

export class Popover {
  #element = h("div", { class: "popover", role: "group", hidden: true });
  /** @type {Point} */
  #anchor = { x: 0, y: 0 };
  #stage;
  #viewport;
  #onDismiss;

  /**
   * @param {HTMLElement} stage @param {Viewport} viewport
   * @param {() => void} onDismiss called when the reader closes it
   */
  constructor(stage, viewport, onDismiss) {
    this.#stage = stage;
    this.#viewport = viewport;
    this.#onDismiss = onDismiss;
    new ResizeObserver(() => this.#place()).observe(this.#element);
    viewport.onMove = () => this.#place();
    document.addEventListener("keydown", ({ key }) => key === "Escape" && this.#dismiss());
    byId("tabs").addEventListener("click", () => PHONE.matches && this.#dismiss());
    PHONE.addEventListener("change", () => this.#dismiss());
  }

  /** @param {Point} anchor in the drawing @param {string} title @param {...Child} content */
  open(anchor, title, ...content) {
    const close = button("×", () => this.#dismiss(), "quiet small", { "aria-label": "Close" });
    this.#anchor = anchor;
    this.#element.setAttribute("aria-label", title);
    fill(
      this.#element,
      h("header", {}, h("strong", {}, title), close),
      h("div", { class: "controls" }, ...content),
    );
    this.#element.hidden = false;
    (PHONE.matches ? byId("spot") : this.#stage).append(this.#element);
    showPane("spot");
    this.#place();
  }

  close() {
    fill(this.#element).hidden = true;
    leavePane("spot");
  }

  #dismiss() {
    this.close();
    this.#onDismiss();
  }

  /** Under the anchor or over it, or failing that beside it: never on it, if there is room. */
  #place() {
    const box = this.#element;
    if (box.hidden || PHONE.matches) return;
    const { x, y } = this.#viewport.toPixels(this.#anchor);
    const [width, height] = [box.offsetWidth, box.offsetHeight];
    const [right, bottom] = [this.#stage.clientWidth - width, this.#stage.clientHeight - height];
    const above = y - CLEARANCE - height;
    let [left, top] = [x - width / 2, y + CLEARANCE < bottom ? y + CLEARANCE : above];
    if (top < 0)
      [left, top] = [x + CLEARANCE < right ? x + CLEARANCE : x - CLEARANCE - width, y - height / 2];
    box.style.left = `${Math.max(MARGIN, Math.min(right - MARGIN, left))}px`;
    box.style.top = `${Math.max(MARGIN, Math.min(bottom - MARGIN, top))}px`;
  }
}
