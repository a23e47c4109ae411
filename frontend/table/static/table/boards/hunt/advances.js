/** A move and the attack after it, offered as one. The engine still judges each by itself. */

/** @import { FigureView, View } from "./shapes.js" */
/** @import { Frame, Offer } from "./types.js" */
import { figureOf } from "./figures.js";
import { chanceOf } from "./forecasts.js";

/** A weapon with one of these skills has an action of its own, and makes no plain attack. */
const SPECIAL = ["grenade-launcher", "burning-inferno", "shotgun", "smart-disc-throw", "acid-spit"];

/** @param {View} view @param {FigureView} figure */
function teamOf(view, { seat }) {
  return view.sides.find((side) => side.seat === seat)?.team;
}

/**
 * The attack is called off if either model is not where it was meant to be, or the mover was hurt.
 *
 * @param {Offer} move @param {FigureView} mover @param {FigureView} foe @param {"shoot" | "fight"} type
 * @returns {Offer}
 */
function advance(move, mover, foe, type) {
  const pick = (/** @type {Frame} */ { view, actions }) => {
    const [now, target] = [figureOf(view, mover.id), figureOf(view, foe.id)];
    const arrived = now && now.tile === move.action.path?.at(-1) && now.lost <= mover.lost;
    if (!arrived || view.active?.figure !== mover.id || target?.tile !== foe.tile) return undefined;
    return actions
      .filter(({ action }) => action.type === type && action.figure === mover.id && action.target === foe.id)
      .sort((one, other) => (chanceOf(other) ?? 0) - (chanceOf(one) ?? 0))[0];
  };
  const label = `${move.label}, then ${type} ${foe.name}`;
  return { action: move.action, label, sequel: { seat: mover.seat, target: foe.id, pick } };
}

/** One stands for all that look alike on a tile. @param {FigureView[]} figures */
function distinct(figures) {
  const look = (/** @type {FigureView} */ { seat, tile, kit, lost, hiding }) => [seat, tile, kit, lost, hiding].join();
  return figures.filter((figure) => figures.find((other) => look(other) === look(figure)) === figure);
}

/** @param {View} view @param {Offer[]} actions @param {string} [meant] the figure that is pointed at */
export function advances(view, actions, meant) {
  const mover = figureOf(view, view.active?.figure);
  const activated = actions.some(({ action }) => action.type === "pass");
  if (!mover?.kit || !activated || (view.active?.points ?? 0) < 2) return [];
  const arms = view.kits[mover.kit].weapons.filter(({ skills = [] }) => !skills.some((skill) => SPECIAL.includes(skill)));
  const enemies = view.figures.filter((figure) => teamOf(view, figure) !== teamOf(view, mover));
  const foes = distinct([...enemies.filter(({ id }) => id === meant), ...enemies]);
  return actions.flatMap((move) => {
    const end = move.action.type === "move" && move.action.path.at(-1);
    if (!end) return [];
    const close = foes.filter(({ tile }) => tile === end);
    const targets = close.length ? close : foes.filter(({ tile }) => view.sees[end].includes(tile));
    const armed = arms.some((weapon) => Boolean(weapon.close) === close.length > 0);
    return armed ? targets.map((foe) => advance(move, mover, foe, close.length ? "fight" : "shoot")) : [];
  });
}
