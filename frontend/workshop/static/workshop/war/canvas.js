/** The map's picture as the server drew it, under handles that follow the pointer at once. */

/** @import { Box, Draft, Sector } from "./draft.js" */
import { fill, set, svg } from "../../table/dom.js";

const GRID = 10;
const HANDLE = 34;
/** A press that moves less than this many pixels is a click. */
const STEADY = 5;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @typedef {object} Hands
 * @property {(sector: Sector) => void} choose
 * @property {(sector: Sector, box: Box) => void} place
 */

/** @param {Box} box @param {number[]} by @param {boolean} resizes @returns {Box} */
function moved([left, top, width, height], [x, y], resizes) {
  return resizes ? [left, top, width + x, height + y] : [left + x, top + y, width, height];
}

/** @param {Box} box */
function rectangle([x, y, width, height]) {
  return { x, y, width, height };
}

export class Canvas {
  #picture = svg("g", { "aria-hidden": "true" });
  #handles = svg("g");
  #hands;
  root = svg(
    "svg",
    { class: "sheet", role: "group", "aria-label": "The map" },
    this.#picture,
    this.#handles,
  );

  /** @param {Hands} hands */
  constructor(hands) {
    this.#hands = hands;
  }

  get size() {
    const { width, height } = this.root.viewBox.baseVal;
    return [width, height];
  }

  /** @param {string} text */
  showPicture(text) {
    const picture = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
    set(this.root, { viewBox: picture.getAttribute("viewBox") });
    fill(this.#picture, picture);
  }

  /** @param {Draft} draft @param {Sector | undefined} chosen @param {(sector: Sector) => boolean} isFaulty */
  show({ sectors }, chosen, isFaulty) {
    const focused = this.#handles.querySelector(":focus")?.getAttribute("data-id");
    const handles = sectors.map((sector) =>
      svg("rect", {
        ...rectangle(sector.box),
        class: isFaulty(sector) ? "handle faulty" : "handle",
        "data-id": sector.id,
        role: "button",
        tabindex: 0,
        "aria-label": sector.name || "A sector with no name",
        "aria-pressed": String(sector === chosen),
        onpointerdown: (event) => this.#drag(event, sector, false),
        onkeydown: (event) => this.#press(event, sector),
      }),
    );
    fill(this.#handles, handles, chosen && this.#corner(chosen));
    handles[sectors.findIndex(({ id }) => id === focused)]?.focus({ preventScroll: true });
  }

  /** @param {Sector} sector */
  #corner(sector) {
    const [left, top, width, height] = sector.box;
    return svg("circle", {
      class: "corner",
      cx: left + width,
      cy: top + height,
      r: HANDLE / 2,
      onpointerdown: (event) => this.#drag(event, sector, true),
    });
  }

  /** @param {KeyboardEvent} event @param {Sector} sector */
  #press(event, sector) {
    const way = ARROWS[event.key];
    if (way)
      this.#hands.place(
        sector,
        moved(
          sector.box,
          way.map((step) => step * GRID),
          event.shiftKey,
        ),
      );
    else if (event.key === "Enter" || event.key === " ") this.#hands.choose(sector);
    else return;
    event.preventDefault();
  }

  /** @param {PointerEvent} start @param {Sector} sector @param {boolean} resizes */
  #drag(start, sector, resizes) {
    if (start.button) return;
    const scale = this.root.getScreenCTM()?.a ?? 1;
    const ghost = svg("rect", { class: "ghost" });
    const ended = new AbortController();
    const { signal } = ended;
    /** @type {Box | null} */
    let box = null;
    const follow = (/** @type {PointerEvent} */ { clientX, clientY }) => {
      const by = [clientX - start.clientX, clientY - start.clientY];
      if (!box && Math.hypot(...by) < STEADY) return;
      box = moved(
        sector.box,
        by.map((pixels) => GRID * Math.round(pixels / scale / GRID)),
        resizes,
      );
      this.root.append(
        set(ghost, rectangle(/** @type {Box} */ (box.map((each) => Math.max(each, 0))))),
      );
    };
    const end = (/** @type {Event} */ { type }) => {
      ended.abort();
      ghost.remove();
      if (type !== "pointerup") return;
      if (box) this.#hands.place(sector, box);
      else if (!resizes) this.#hands.choose(sector);
    };
    document.addEventListener("pointermove", follow, { signal });
    for (const type of ["pointerup", "pointercancel"])
      document.addEventListener(type, end, { signal });
  }
}
