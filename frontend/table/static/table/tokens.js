/** Models as tokens: a shape and a colour for each faction, initials, wounds and badges. */

/** @import { Box, Point } from "./types.js" */
import { byId, fill, set, svg } from "./dom.js";
import { colours, splitSeat } from "./factions.js";

/** Tokens are drawn at this radius, and scaled. */
const UNIT = 20;
const DISC = "M0-18a18 18 0 0 1 0 36 18 18 0 0 1 0-36z";
/** Each faction's outline, as the games give them. @type {Record<string, string>} */
const SHAPES = JSON.parse(byId("token-shapes").textContent ?? "");
const BADGE_PLACES = [
  [15, -15],
  [-15, -15],
  [-19, 1],
  [19, 1],
];

/**
 * @typedef {object} TokenLook
 * @property {string} seat
 * @property {string} [faction] for the shape, if it is not the seat's
 * @property {string} text up to three letters; "" draws the rings of an unknown contact
 * @property {string} [number]
 * @property {string} [title] the tooltip
 * @property {number} [wounds] the most that it has; pips are drawn if that is more than one
 * @property {number} [lost]
 * @property {string[]} [badges] up to four single characters
 * @property {string[]} [states] of "hollow", "spent", "active", "ready", "target" and "chosen"
 */

/** @typedef {TokenLook & Point & {id: string, radius: number}} Token */

/** "Sentry Gun" becomes "SG", and "Medic" becomes "Me". @param {string} name */
export function initials(name) {
  const words = name
    .split(/[\s-]+/)
    .filter(Boolean)
    .map((word) => [...word]);
  return words.length > 1 ? words[0][0] + words.at(-1)?.[0] : (words[0] ?? []).slice(0, 2).join("");
}

/** @param {number} wounds @param {number} lost */
function pips(wounds, lost) {
  const width = Math.min(8, 32 / wounds);
  return Array.from({ length: wounds }, (_, place) =>
    svg("rect", {
      class: place < wounds - lost ? "pip" : "pip lost",
      x: (place - wounds / 2) * width,
      y: 15,
      width,
      height: 6,
      rx: 1.5,
    }),
  );
}

/** @param {TokenLook} look */
function face({
  seat,
  faction,
  text,
  number,
  title,
  wounds = 1,
  lost = 0,
  badges = [],
  states = [],
}) {
  const shape = SHAPES[faction ?? splitSeat(seat).faction] ?? DISC;
  return svg(
    "g",
    { class: ["token", ...states].join(" "), ...colours(seat) },
    title && svg("title", {}, title),
    svg("path", { class: "halo", d: shape }),
    svg("path", { class: "body", d: shape }),
    text
      ? svg("text", { class: "initials", y: number ? -4 : 0 }, text)
      : svg("path", { class: "contact", d: "M-9-7a12 12 0 0 1 18 0M-5-3a7 7 0 0 1 10 0M0 1v.1" }),
    number && svg("text", { class: "number", y: 9.5 }, number),
    wounds > 1 && pips(wounds, lost),
    badges
      .slice(0, BADGE_PLACES.length)
      .map((badge, place) =>
        svg(
          "g",
          { class: "token-badge", transform: `translate(${BADGE_PLACES[place]})` },
          svg("circle", { r: 7 }),
          svg("text", {}, badge),
        ),
      ),
  );
}

/** A token by itself, for a list or a key. @param {TokenLook} look */
export function tokenIcon(look) {
  return svg(
    "svg",
    { class: "token-icon", viewBox: "-23 -23 46 46", "aria-hidden": "true" },
    face(look),
  );
}

/**
 * Places for `count` tokens in a box, as large as they can be.
 *
 * @param {number} count @param {Box} box
 * @returns {(Point & {radius: number})[]}
 */
export function pack(count, { x, y, width, height }) {
  const pitchWith = (/** @type {number} */ columns) =>
    Math.min(width / columns, height / Math.ceil(count / columns));
  let columns = 1;
  for (let more = 2; more <= count; more++)
    if (pitchWith(more) > pitchWith(columns)) columns = more;
  const [pitch, rows] = [pitchWith(columns), Math.ceil(count / columns)];
  return Array.from({ length: count }, (_, place) => {
    const row = Math.floor(place / columns);
    const inRow = Math.min(columns, count - row * columns);
    return {
      x: x + width / 2 + ((place % columns) - (inRow - 1) / 2) * pitch,
      y: y + height / 2 + (row - (rows - 1) / 2) * pitch,
      radius: pitch / 2,
    };
  });
}

/** @param {Point & {radius: number}} place */
function transform({ x, y, radius }) {
  return `translate(${x}px, ${y}px) scale(${radius / UNIT})`;
}

/** All the tokens of a board. Each has `data-token`, and slides when its place changes. */
export class TokenLayer {
  element = svg("g");
  /** @type {Map<string, {node: SVGGElement, token: Token, drawn: string}>} */
  #placed = new Map();

  /** @param {Token[]} tokens */
  show(tokens) {
    const before = this.#placed;
    this.#placed = new Map();
    for (const token of tokens) {
      const old = before.get(token.id);
      const node = old?.node ?? set(svg("g", { class: "token-place" }), { "data-token": token.id });
      const drawn = JSON.stringify({ ...token, x: 0, y: 0, radius: 0 });
      if (drawn !== old?.drawn) fill(node, face(token));
      node.style.transform = transform(token);
      if (!old) this.element.append(node);
      this.#placed.set(token.id, { node, token, drawn });
      before.delete(token.id);
    }
    for (const { node } of before.values()) node.remove();
  }

  /** @param {string} [id] @returns {Token | undefined} */
  at(id = "") {
    return this.#placed.get(id)?.token;
  }

  /** Walk a token through `points`. @param {string} id @param {Point[]} points @param {number} ms */
  async travel(id, points, ms) {
    const placed = this.#placed.get(id);
    if (!placed || !points.length) return;
    const steps = [placed.token, ...points].map(({ x, y }) => ({ ...placed.token, x, y }));
    const frames = steps.map((step) => ({ transform: transform(step) }));
    placed.token = steps[points.length];
    placed.node.classList.add("travelling");
    placed.node.style.transform = transform(placed.token);
    await placed.node.animate(frames, { duration: ms, easing: "ease-in-out" }).finished;
    placed.node.classList.remove("travelling");
  }
}
