/** Everything about one model. */

/** @import { Boost, FigureView, Kit, View, Weapon } from "./shapes.js" */
import { fold, h } from "../../dom.js";
import { colours } from "../../factions.js";
import { tokenIcon } from "../../tokens.js";
import { counted, signed } from "../../words.js";
import { conditions, lookOf } from "./figures.js";

const STATS = /** @type {const} */ ([
  ["move", "M", "Movement, in tiles"],
  ["cc", "CC", "Close Combat: it hits on this or less"],
  ["rs", "RS", "Ranged Skill: it hits on this or less"],
  ["st", "St", "Strength"],
  ["con", "Con", "Constitution"],
  ["wounds", "W", "Wounds"],
  ["armour", "A", "Armour: it saves on this or less"],
]);

/** @param {Boost} boost */
function boostText({ stat, amount }) {
  if (stat === "sight") return `sees ${counted(amount ?? 0, "tile")}`;
  const name = stat.replaceAll("-", " ").replace(/\b(cc|rs)\b/, (short) => short.toUpperCase());
  return amount ? `${name} ${signed(amount)}` : name;
}

/** @param {Weapon} weapon */
function weaponLine({ name, strength, rate, close, adds }) {
  const facts = `${close ? "close" : "ranged"}, St ${adds ? signed(strength) : strength}, ${counted(rate, "die", "dice")}`;
  return h("li", {}, h("strong", {}, name), " ", h("span", { class: "muted" }, facts));
}

/** @param {View} view @param {Kit} kit @param {number} lost */
function profile(view, kit, lost) {
  const ids = new Set([...kit.skills, ...kit.weapons.flatMap(({ skills = [] }) => skills)]);
  const skills = [...ids].flatMap((id) => view.skills[id] ?? []);
  const value = (/** @type {keyof Kit["stats"]} */ stat) =>
    stat === "wounds" && lost
      ? `${kit.stats.wounds - lost}/${kit.stats.wounds}`
      : String(kit.stats[stat] || "–");
  return [
    h(
      "dl",
      { class: "stats" },
      STATS.map(([stat, short, title]) =>
        h("div", {}, h("dt", {}, h("abbr", { title }, short)), h("dd", {}, value(stat))),
      ),
    ),
    h("ul", {}, kit.weapons.map(weaponLine)),
    ...skills.map(({ name, text }) =>
      fold({ key: `skill:${name}`, class: "skill" }, name, h("p", {}, text)),
    ),
  ];
}

/** The kinds of model that a seat has not yet shown. @param {View} view @param {string} seat */
function unrevealed(view, seat) {
  const kits = view.sides.find((side) => side.seat === seat)?.unrevealed ?? [];
  const names = kits.map((kit) => view.kits[kit].name);
  return [...new Set(names)]
    .map((name) => `${names.filter((each) => each === name).length} × ${name}`)
    .join(", ");
}

/** @param {View} view @param {FigureView} figure */
export function statCard(view, figure) {
  const kit = figure.kit ? view.kits[figure.kit] : null;
  const boosts = view.boosts.filter((boost) =>
    boost.figure ? boost.figure === figure.id : !boost.seat || boost.seat === figure.seat,
  );
  const facts = [
    kit?.squad_name,
    (kit?.level ?? 1) > 1 && `level ${kit?.level}`,
    `takes ${counted(figure.size, "place")} on a tile`,
  ];
  const notes = [
    ...conditions(view, figure).map(([, text]) => text),
    ...(figure.activated && view.active?.figure !== figure.id ? ["Has acted this turn"] : []),
    ...boosts.map((boost) => `${boost.source}: ${boostText(boost)}`),
  ];
  return h(
    "section",
    { class: "stat-card", ...colours(figure.seat) },
    h(
      "header",
      {},
      tokenIcon({ ...lookOf(view, figure), states: figure.revealed ? [] : ["hollow"] }),
      h(
        "div",
        {},
        h("h3", {}, figure.name),
        h("p", { class: "muted" }, facts.filter(Boolean).join(", ")),
      ),
    ),
    notes.length > 0 &&
      h(
        "ul",
        { class: "conditions" },
        notes.map((note) => h("li", {}, note)),
      ),
    kit
      ? profile(view, kit, figure.lost)
      : h(
          "p",
          {},
          `An unknown contact, until an enemy sees it. Still unseen: ${unrevealed(view, figure.seat)}.`,
        ),
  );
}
