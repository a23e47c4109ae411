/** Passing effects on an SVG board. Each removes itself, and resolves when it has been seen. */

/** @import { Point } from "./types.js" */
import { svg } from "./dom.js";

/** @typedef {"good" | "danger" | "warn" | "plain"} Tone */

/** @param {number} ms */
export function pause(ms) {
  return new Promise((resolve) => (ms ? setTimeout(resolve, ms) : resolve(undefined)));
}

/** @param {Element} layer @param {SVGElement} node @param {Keyframe[]} frames @param {number} ms */
async function flash(layer, node, frames, ms) {
  layer.append(node);
  await node.animate(frames, { duration: ms, easing: "ease-out" }).finished;
  node.remove();
}

/** A shot or a blow. @param {Element} layer @param {Point} from @param {Point} to @param {number} ms */
export function tracer(layer, from, to, ms) {
  const line = svg("path", {
    class: "tracer",
    d: `M${from.x} ${from.y}L${to.x} ${to.y}`,
    pathLength: 1,
  });
  const frames = [
    { strokeDashoffset: 1 },
    { strokeDashoffset: 0, opacity: 1, offset: 0.5 },
    { opacity: 0 },
  ];
  return flash(layer, line, frames, ms);
}

/** A widening ring. @param {Element} layer @param {Point} at @param {Tone} tone @param {number} ms */
export function ripple(layer, { x, y }, tone, ms) {
  const ring = svg("circle", { class: `ripple ${tone}`, cx: x, cy: y, r: 44 });
  return flash(layer, ring, [{ transform: "scale(0.2)" }, { opacity: 0 }], ms);
}

/**
 * A few words that rise from a point, and stay on after the next effect has begun.
 *
 * @param {Element} layer @param {Point} at @param {string} text @param {Tone} tone @param {number} ms
 */
export function callout(layer, { x, y }, text, tone, ms) {
  const words = svg("text", { class: `callout ${tone}`, x, y: y - 16 }, text);
  const frames = [
    { opacity: 1, offset: 0.7 },
    { transform: "translateY(-48px)", opacity: 0 },
  ];
  void flash(layer, words, frames, 2.5 * ms);
  return pause(ms);
}
