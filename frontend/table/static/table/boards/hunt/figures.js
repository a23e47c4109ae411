/** Models and Ping! tokens, as tokens on their tiles. */

/** @import { Token, TokenLook } from "../../tokens.js" */
/** @import { FigureView, View } from "./shapes.js" */
import { initials, pack } from "../../tokens.js";
import { centre, halfWidth } from "./grid.js";

/** By occupation points: the largest that a token is drawn. @type {Record<number, number>} */
const RADII = { 1: 22, 2: 27, 3: 32, 6: 37 };

/** @param {View} view @param {string | undefined} id */
export function figureOf(view, id) {
  return view.figures.find((figure) => figure.id === id);
}

/** Each of a figure's conditions, with its badge. @param {View} view @param {FigureView} figure */
export function conditions(view, figure) {
  const carried = view.tokens.filter(({ carrier }) => carrier === figure.id);
  return [
    ...(figure.sentry ? [["S", "On Sentry: it can react to an enemy's action"]] : []),
    ...(figure.hiding ? [["H", "In Hide"]] : []),
    ...carried.map(({ name }) => ["◆", `Carries the ${name}`]),
  ];
}

/** @param {View} view @param {FigureView} figure @returns {TokenLook} */
export function lookOf(view, figure) {
  const kit = figure.kit ? view.kits[figure.kit] : null;
  return {
    seat: figure.seat,
    faction: kit?.faction,
    text: kit ? initials(kit.name) : "",
    number: figure.id,
    title: figure.name,
    wounds: kit?.stats.wounds,
    lost: figure.lost,
    badges: conditions(view, figure).map(([badge]) => badge),
    states: [
      ...(figure.revealed ? [] : ["hollow"]),
      ...(figure.activated ? ["spent"] : []),
      ...(view.active?.figure === figure.id ? ["active"] : []),
    ],
  };
}

/**
 * @param {View} view
 * @param {(id: string) => string[]} states more of them, for what can be pointed at
 * @returns {Token[]}
 */
export function tokensOf(view, states) {
  return Object.values(view.board.tiles).flatMap(({ id, kind }) => {
    const here = view.figures.filter(({ tile }) => tile === id);
    here.sort((one, other) => one.seat.localeCompare(other.seat));
    const [{ x, y }, half] = [centre(id), halfWidth(kind)];
    const [top, bottom] = kind === "vent" ? [0, 0] : [17, kind === "room" ? 17 : 2];
    const box = {
      x: x - half + 2,
      y: y - half + top,
      width: 2 * half - 4,
      height: 2 * half - top - bottom,
    };
    return pack(here.length, box).map((place, index) => {
      const figure = here[index];
      const look = lookOf(view, figure);
      const radius = Math.min(place.radius, RADII[figure.size] ?? RADII[2]);
      return {
        ...look,
        ...place,
        id: figure.id,
        radius,
        states: [...(look.states ?? []), ...states(figure.id)],
      };
    });
  });
}
