/** An SVG drawing that pans and zooms by mouse, touch and keyboard. */

/** @import { Box, Point } from "./types.js" */
import { button, h, svg } from "./dom.js";

const DRAG_PIXELS = 6;
const KEY_PIXELS = 80;
const ZOOM_STEP = 1.35;
const MOST_SCALE = 5;
const MOST_FITTED_SCALE = 1.6;
const CLOSE_SCALE = 0.9;
const GLIDE_MS = 260;
const SMALL_PIXELS = 600;
/** A small screen zooms in by this much more than it must, where all of the action still fits. */
const TOUCH_SLACK = 1.2;
/** What is kept in view on each side of a point, in the drawing's units. */
const SURROUNDINGS = 56;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Point[]} points @returns {Box} */
function around(points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - SURROUNDINGS, Math.min(...ys) - SURROUNDINGS];
  const [right, bottom] = [Math.max(...xs) + SURROUNDINGS, Math.max(...ys) + SURROUNDINGS];
  return { x, y, width: right - x, height: bottom - y };
}

/** Draw into `world`, and say how large the drawing is with `setBounds`. */
export class Viewport {
  world = svg("g");
  /** Called after every pan, zoom and resize. */
  onMove = () => {};
  #centre = { x: 0, y: 0 };
  /** Pixels to one unit of the drawing. */
  #scale = 1;
  #size = { width: 1, height: 1 };
  #bounds = { x: 0, y: 0, width: 1, height: 1 };
  #fitted = true;
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  #travelled = 0;
  #gliding = 0;
  #touchScale;

  /**
   * @param {HTMLElement} parent a positioned element, which it fills @param {string} label
   * @param {number} [touchScale] the least scale at which its pieces can be touched
   */
  constructor(parent, label, touchScale = 0) {
    this.#touchScale = touchScale;
    const name = `${label}. Arrow keys pan, plus and minus zoom, and 0 shows it all.`;
    this.svg = svg(
      "svg",
      { class: "viewport", tabindex: 0, role: "img", "aria-label": name },
      this.world,
    );
    const control = (
      /** @type {string} */ sign,
      /** @type {string} */ title,
      /** @type {() => void} */ run,
    ) => button(sign, run, "small", { title, "aria-label": title });
    parent.append(
      this.svg,
      h(
        "div",
        { class: "zoom-buttons" },
        control("+", "Zoom in", () => this.#zoom(ZOOM_STEP)),
        control("−", "Zoom out", () => this.#zoom(1 / ZOOM_STEP)),
        control("Fit", "Fit it all in view", () => this.fit()),
      ),
    );
    const measure = () => {
      this.#size = { width: parent.clientWidth || 1, height: parent.clientHeight || 1 };
      if (this.#fitted) this.fit();
      else this.#apply();
    };
    new ResizeObserver(measure).observe(parent);
    measure();
    this.#listen();
  }

  /** The view follows the bounds until the reader pans or zooms. @param {Box} bounds */
  setBounds(bounds) {
    this.#bounds = bounds;
    if (this.#fitted) this.fit();
  }

  fit() {
    const { x, y, width, height } = this.#bounds;
    this.#stopGliding();
    this.#centre = { x: x + width / 2, y: y + height / 2 };
    this.#scale = this.#fittingScale();
    this.#fitted = true;
    this.#apply();
  }

  /**
   * Bring the action into view, unless it is there already. A small screen also zooms in, as far
   * as leaves room for all of the points. If they cannot all fit, the first ones are shown.
   *
   * @param {...(Point | undefined)} wanted
   */
  reveal(...wanted) {
    const points = wanted.flatMap((point) => point ?? []);
    if (!points.length || this.#pointers.size) return;
    const { width, height } = this.#size;
    const small = width < SMALL_PIXELS && this.#touchScale > 0;
    const least = small ? this.#touchScale : this.#scale;
    const roomFor = (/** @type {Box} */ box) => Math.min(width / box.width, height / box.height);
    const shown = points.reduce(
      (kept, point) => (roomFor(around([...kept, point])) >= least ? [...kept, point] : kept),
      points.slice(0, 1),
    );
    const box = around(shown);
    const [near, far] = [box, { x: box.x + box.width, y: box.y + box.height }].map((corner) =>
      this.toPixels(corner),
    );
    const inside = near.x >= 0 && near.y >= 0 && far.x <= width && far.y <= height;
    if (this.#scale >= least && (inside || this.#fitted) && !this.#gliding) return;
    const closest = Math.max(this.#scale, TOUCH_SLACK * least);
    const scale = small ? Math.max(least, Math.min(closest, roomFor(box))) : least;
    const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    this.#glide(this.#centreFor(middle, scale), scale);
  }

  /** Zoom to some points, on a screen of any size. @param {Point[]} points */
  closeUp(points) {
    if (!points.length) return;
    const { x, y, width, height } = around(points);
    const room = Math.min(this.#size.width / width, this.#size.height / height);
    const scale = Math.min(room, Math.max(CLOSE_SCALE, this.#fittingScale()));
    this.#glide(this.#centreFor({ x: x + width / 2, y: y + height / 2 }, scale), scale);
  }

  #stopGliding() {
    cancelAnimationFrame(this.#gliding);
    this.#gliding = 0;
  }

  /** @param {Point} goal @param {number} goalScale */
  #glide(goal, goalScale) {
    const [from, scale, start] = [this.#centre, this.#scale, performance.now()];
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const step = () => {
      const share = still ? 1 : 1 - (1 - Math.min(1, (performance.now() - start) / GLIDE_MS)) ** 2;
      this.#centre = {
        x: from.x + (goal.x - from.x) * share,
        y: from.y + (goal.y - from.y) * share,
      };
      this.#scale = share < 1 ? scale + (goalScale - scale) * share : goalScale;
      this.#apply();
      this.#gliding = share < 1 ? requestAnimationFrame(step) : 0;
    };
    this.#stopGliding();
    this.#fitted = false;
    step();
  }

  /** Where a point of the drawing is, from the parent's top left corner. @param {Point} point */
  toPixels({ x, y }) {
    return {
      x: (x - this.#centre.x) * this.#scale + this.#size.width / 2,
      y: (y - this.#centre.y) * this.#scale + this.#size.height / 2,
    };
  }

  /** The point of the drawing under a pointer. @param {{clientX: number, clientY: number}} event */
  toWorld({ clientX, clientY }) {
    const { left, top, width, height } = this.svg.getBoundingClientRect();
    return {
      x: this.#centre.x + (clientX - left - width / 2) / this.#scale,
      y: this.#centre.y + (clientY - top - height / 2) / this.#scale,
    };
  }

  /** As near to `point` as wastes no room beyond the drawing. @param {Point} point @param {number} scale */
  #centreFor(point, scale) {
    const along = (/** @type {"x" | "y"} */ axis, /** @type {"width" | "height"} */ extent) => {
      const middle = this.#bounds[axis] + this.#bounds[extent] / 2;
      const slack = Math.max(0, this.#bounds[extent] - this.#size[extent] / scale) / 2;
      return Math.max(middle - slack, Math.min(middle + slack, point[axis]));
    };
    return { x: along("x", "width"), y: along("y", "height") };
  }

  #fittingScale() {
    const [size, bounds] = [this.#size, this.#bounds];
    return Math.min(size.width / bounds.width, size.height / bounds.height, MOST_FITTED_SCALE);
  }

  #apply() {
    const [width, height] = [this.#size.width / this.#scale, this.#size.height / this.#scale];
    const box = [this.#centre.x - width / 2, this.#centre.y - height / 2, width, height];
    this.svg.setAttribute("viewBox", box.join(" "));
    this.onMove();
  }

  /** The drawing can never be pushed out of sight. @param {number} dx @param {number} dy in pixels */
  #pan(dx, dy) {
    const { x, y, width, height } = this.#bounds;
    this.#stopGliding();
    this.#centre = {
      x: Math.max(x, Math.min(x + width, this.#centre.x + dx / this.#scale)),
      y: Math.max(y, Math.min(y + height, this.#centre.y + dy / this.#scale)),
    };
    this.#fitted = false;
    this.#apply();
  }

  /** @param {number} factor @param {Point} [anchor] the point that stays where it is */
  #zoom(factor, anchor = this.#centre) {
    const before = this.toPixels(anchor);
    this.#scale = Math.max(this.#fittingScale() / 2, Math.min(MOST_SCALE, this.#scale * factor));
    const after = this.toPixels(anchor);
    this.#pan(after.x - before.x, after.y - before.y);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const last = this.#pointers.get(event.pointerId);
    if (!last) return;
    const now = { x: event.clientX, y: event.clientY };
    this.#pointers.set(event.pointerId, now);
    this.#travelled += Math.hypot(now.x - last.x, now.y - last.y);
    if (this.#travelled < DRAG_PIXELS) return;
    this.svg.setPointerCapture(event.pointerId);
    const other = [...this.#pointers.values()].find((point) => point !== now);
    if (!other) return this.#pan(last.x - now.x, last.y - now.y);
    const apart = (/** @type {Point} */ point) =>
      Math.hypot(point.x - other.x, point.y - other.y) || 1;
    this.#zoom(apart(now) / apart(last), this.toWorld({ clientX: other.x, clientY: other.y }));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (key in ARROWS) this.#pan(ARROWS[key][0] * KEY_PIXELS, ARROWS[key][1] * KEY_PIXELS);
    else if (key === "+" || key === "=") this.#zoom(ZOOM_STEP);
    else if (key === "-") this.#zoom(1 / ZOOM_STEP);
    else if (key === "0") this.fit();
    else return;
    event.preventDefault();
  }

  #listen() {
    const canvas = this.svg;
    canvas.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      if (!this.#pointers.size) this.#travelled = 0;
      this.#pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    });
    canvas.addEventListener("pointermove", (event) => this.#drag(event));
    for (const end of /** @type {const} */ (["pointerup", "pointercancel"])) {
      window.addEventListener(end, (event) => this.#pointers.delete(event.pointerId));
    }
    // The end of a drag is no click on whatever lies under the pointer.
    const swallow = (/** @type {Event} */ event) =>
      this.#travelled >= DRAG_PIXELS && event.stopImmediatePropagation();
    canvas.addEventListener("click", swallow, { capture: true });
    const wheel = (/** @type {WheelEvent} */ event) => {
      event.preventDefault();
      this.#zoom(Math.exp(-event.deltaY / (event.deltaMode ? 20 : 500)), this.toWorld(event));
    };
    canvas.addEventListener("wheel", wheel, { passive: false });
    canvas.addEventListener("keydown", (event) => this.#press(event));
  }
}
