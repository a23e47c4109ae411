/** The side panel: each team's goal and characters, and one character's card. */

/** @import { CharacterView, Gear, SideView, View } from "./shapes.js" */
import { h } from "../../dom.js";
import { colours, seatMark } from "../../factions.js";
import { tokenIcon } from "../../tokens.js";
import { counted, listed, signed, spoken } from "../../words.js";
import { conditionsOf, kitOf, lookOf, nameOf } from "./characters.js";

const SKILLS = { observation: "OBS", close_combat: "CC", ranged_combat: "RC", heavy_machinery: "HM", medical_aid: "MED" };
const TRAITS = /** @type {const} */ (["piercing", "full_auto", "explosive", "single_use", "fire"]);
/** @type {Record<string, string>} */
const EFFECTS = {
  dread: "stress and a panic roll",
  toy: "a dropped item and a panic roll",
  drag: "drags its victim",
  pin: "immobilizes for a Headbite",
  kill: "any damage kills a human",
  terrify: "terrifies, and the Embrace follows",
  implant: "breaks and implants",
};

/** @param {View} view @param {string} seat */
function goalOf({ settings, gone, escaped, colonists, board }, seat) {
  const exit = board.zones[settings.exit]?.name;
  if (settings.goal === "eliminate") return "Eliminate the other team.";
  if (seat !== "humans") {
    return settings.colonists ? `Capture all ${settings.colonists} colonists: ${colonists.length} to go.` : "Kill every human.";
  }
  if (settings.goal === "specimen") return `Catch a Drone or a Facehugger on a pole, and leave with it from ${exit}.`;
  const out = escaped.flatMap((id) => gone[id].gear).filter((id) => id === "key-card").length;
  return `Leave from ${exit} with ${counted(settings.cards_needed, "key card")}: ${out} out.`;
}

/** @param {View} view @param {SideView} side @param {(id: string) => void} onChoose */
export function teamSection(view, { seat, name, score, calls_time: callsTime }, onChoose) {
  const unseen = view.unseen[seat].map((kit) => view.kits[kit].name);
  const tallies = [...new Set(unseen)].map((kind) => counted(unseen.filter((each) => each === kind).length, kind));
  const members = view.characters.filter((each) => each.seat === seat).map((each) => {
    const look = lookOf(view, each);
    return h("button", { type: "button", onclick: () => onChoose(each.id) }, tokenIcon(look), h("span", { class: "visually-hidden" }, look.title));
  });
  return h(
    "section",
    { class: "team", "aria-label": name },
    h("header", { class: "row spread" }, seatMark(seat, name), h("span", { class: "muted" }, `Has scored ${counted(score, "point")}`)),
    h("p", {}, goalOf(view, seat)),
    h("div", { class: "members" }, members),
    tallies.length > 0 && h("p", { class: "muted" }, `Not yet revealed: ${listed(tallies)}.`),
    view.mode === "combat" && h("p", { class: "muted" }, `${counted(view.bag[seat], "initiative token")} in the bag.`),
    callsTime && h("p", { class: "minus" }, "Has called time. The game is scored if the other side calls it too."),
  );
}

/** What it does besides being a weapon. @param {Gear} gear */
function effectsOf({ armor, acid_armor: acidArmor, bonus = {}, light, close_damage: closeDamage, stops_facehugging: suit, catches }) {
  return [
    armor && `armor ${armor}`,
    acidArmor && `${acidArmor} against acid`,
    suit && "stops facehugging",
    ...Object.entries(SKILLS).map(([skill, short]) => bonus[skill] && `${short} +${bonus[skill]}`),
    closeDamage && `damage ${closeDamage} in close combat`,
    light && `OBS +${light} within its zone`,
    catches && "catches a Xenomorph in contact",
  ].flatMap((fact) => fact || []);
}

/** @param {Gear} gear @param {number} count */
function gearLine(gear, count) {
  const { name, weapon } = gear;
  const { modifier = 0, damage, nearest = "adjacent", farthest = "adjacent" } = weapon ?? {};
  const reach = nearest === farthest ? nearest : `${nearest} to ${farthest}`;
  const traits = TRAITS.filter((trait) => weapon?.[trait]).map((trait) => trait.replace("_", " "));
  const facts = weapon ? [`dice ${signed(modifier)}`, `damage ${damage}`, reach, ...traits] : [];
  facts.push(...effectsOf(gear));
  return h("li", {}, h("strong", {}, count > 1 ? `${count} × ${name}` : name), " ", h("span", { class: "muted" }, facts.join(", ")));
}

/** @param {View} view @param {CharacterView} character */
export function characterCard(view, character) {
  const [kit, { id, seat, lost, gear }] = [kitOf(view, character), character];
  const known = !kit.model.includes("ping");
  /** @type {[string, string, number | string][]} */
  const figures = kit.kind === "xenomorph"
    ? [["Speed", "Speed", kit.speed], ["Armor", "Armor level", known ? kit.armor : "?"], ["Acid", "Acid splash", known ? kit.acid : "?"], ["OBS", "Observation", kit.skills.observation]]
    : Object.entries(SKILLS).map(([skill, short]) => [short, spoken(skill), kit.skills[skill]]);
  const about = [known && `Health ${kit.health - lost} of ${kit.health}`, kit.specialty, character.ping && known && "under a ping token"];
  return h(
    "article",
    { class: "character-card", ...colours(seat), "aria-label": nameOf(view, id) },
    h("header", {}, tokenIcon(lookOf(view, character)), h("div", {}, h("h3", {}, nameOf(view, id)), about.filter(Boolean).join(" · "))),
    h("p", { class: "conditions" }, conditionsOf(view, character).map(({ words }) => words).join(" · ")),
    h("dl", {}, figures.map(([short, title, value]) => h("div", {}, h("dt", {}, h("abbr", { title }, short)), h("dd", {}, String(value))))),
    h(
      "ul",
      {},
      [...new Set(gear)].map((each) => gearLine(view.gear[each], gear.filter((other) => other === each).length)),
      kit.attacks.map(({ faces, name, dice, damage, piercing, effect }) => {
        const facts = [dice && `${dice} dice`, damage && `damage ${damage}`, piercing && "piercing", EFFECTS[effect]];
        return h("li", {}, h("strong", {}, `${faces.join("–")} ${name}`), " ", h("span", { class: "muted" }, facts.filter(Boolean).join(", ")));
      }),
    ),
  );
}
