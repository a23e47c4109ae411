/** Characters as tokens, and in words. */

/** @import { TokenLook } from "../../tokens.js" */
/** @import { CharacterView, View } from "./shapes.js" */
import { initials } from "../../tokens.js";

/** @param {View} view @param {string | undefined} id */
export function characterOf(view, id) {
  return view.characters.find((each) => each.id === id);
}

/** As much as the viewer knows. @param {View} view @param {CharacterView} character */
export function kitOf(view, { id, kit }) {
  return view.kits[view.under[id] ?? kit];
}

/** @param {View} view @param {string} id */
export function nameOf(view, id) {
  return `${kitOf(view, characterOf(view, id) ?? view.gone[id]).name} #${id}`;
}

/** Each with its badge, the most pressing first. @param {View} view @param {CharacterView} character */
export function conditionsOf(view, character) {
  const { id, stress, gear } = character;
  /** @type {[unknown, string, string][]} */
  const all = [
    [character.broken, "✕", "Broken"],
    [view.characters.some((each) => each.gripping && each.prey === id), "I", "Immobilized"],
    [character.caught_by, "C", "On a catch pole"],
    [character.implanted_by, "F", "Facehugged"],
    [character.terrified, "T", "Terrified"],
    [character.overwatch, "O", "In overwatch"],
    [gear.includes("key-card"), "K", "Has a key card"],
    [stress, stress > 9 ? "+" : String(stress), `Stress ${stress}`],
    [character.wounded, "W", "Wounded"],
  ];
  return all.filter(([holds]) => holds).map(([, badge, words]) => ({ badge, words }));
}

/** @param {View} view @param {CharacterView} character @param {string[]} [states] @returns {TokenLook} */
export function lookOf(view, character, states = []) {
  const { id, seat, lost, ping, activated } = character;
  const [kit, conditions] = [kitOf(view, character), conditionsOf(view, character)];
  const shown = { hollow: ping, spent: activated, active: view.active?.character === id };
  return {
    seat,
    text: { ping: "", "false-ping": "?" }[kit.model] ?? initials(kit.name),
    number: id,
    title: [nameOf(view, id), ...conditions.map(({ words }) => words)].join(", "),
    wounds: kit.health,
    lost,
    badges: conditions.map(({ badge }) => badge),
    states: [...Object.entries(shown).flatMap(([state, holds]) => (holds ? [state] : [])), ...states],
  };
}

/** The zones into which it has a line of sight, if nobody is in the way. @param {View} view @param {CharacterView} character */
export function zonesSeen({ board, doors }, { zone, door }) {
  const through = Object.values(board.borders).filter(
    ({ id, kind }) => kind === "open" || (id === door && doors[id]?.status !== "sealed"),
  );
  const rows = [...board.sight, ...through.map(({ zones }) => zones)];
  return new Set([zone, ...rows.filter((row) => row.includes(zone)).flat()]);
}
