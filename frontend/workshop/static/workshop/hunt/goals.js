/** The form for a mission's objectives. */

/** @import { Goal } from "./draft.js" */
import { field } from "../../table/dialogs.js";
import { button, h } from "../../table/dom.js";
import { colours } from "../../table/factions.js";
import { spoken } from "../../table/words.js";
import { FACTIONS } from "./draft.js";

/** @typedef {Exclude<keyof Goal, "faction" | "kind" | "text" | "phrases">} FieldName */

/**
 * Each kind's name, the fields that it uses, and what players read until the author rewrites it.
 *
 * @type {{[Kind in Goal["kind"]]?: [string, FieldName[], string]}}
 */
const KINDS = {
  interact: ["Interact on tiles", ["tiles", "need", "times", "infested"], "Reach the flag, and interact there."],
  damage: ["Damage tiles", ["tiles", "need"], "Wreck the flagged tiles."],
  weld: ["Weld vents", ["tiles", "need"], "Weld the flagged vents shut."],
  seal: ["Seal bulkheads", ["tiles", "need"], "Seal a bulkhead at the flag."],
  carry: ["Fetch tokens", ["sources", "tiles", "need", "token", "install"], "Fetch the tokens, and bring them to the flag."],
  deliver: ["Deliver tokens", ["tiles", "need", "token"], "Deliver a token to the flag."],
  kills: ["Score frags", ["need", "scaled"], "Score frags by killing enemies."],
  trophies: ["Take trophies", ["need"], "Take trophies from enemies killed in close combat."],
  capture: ["Capture, by the vents", ["need"], "Drag the fallen into the air vents."],
  reach: ["Reach a tile", ["tiles", "need", "percent", "returning"], "Have your models at the flag when a turn ends."],
  evacuate: ["Evacuate half the force", ["tiles"], "Bring half your force to the flag, with no enemy there."],
  launch: ["Launch the pod", ["tiles"], "Interact at the flag to launch the pod."],
};
/** @type {FieldName[]} */
const ALWAYS = ["after_previous", "optional"];

/** Each field's label and type. @type {Record<FieldName, [string, string]>} */
const FIELDS = {
  tiles: ["Tiles", "tiles"],
  sources: ["Tokens start on", "tiles"],
  need: ["How many (0: all)", "number"],
  times: ["Times on each", "number"],
  percent: ["Or % of the force", "number"],
  token: ["The token's name", "text"],
  infested: ["Any infested tile will do", "checkbox"],
  install: ["Setting it down takes an action", "checkbox"],
  scaled: ["Scales with the points limit", "checkbox"],
  returning: ["Only models that have been elsewhere", "checkbox"],
  after_previous: ["After this side's previous one", "checkbox"],
  optional: ["Optional", "checkbox"],
};

/**
 * @typedef {object} Edits
 * @property {(change: () => void, field?: Element) => void} type for a change that the form already shows
 * @property {(change: () => void) => void} rebuild for one that changes the form
 * @property {(number: number, list: "tiles" | "sources") => void} pick the map's next clicks go to this list
 */

/**
 * A control that writes to `target[name]`.
 *
 * @template {string} Name
 * @param {NoInfer<Partial<Record<Name, unknown>>>} target @param {Name} name
 * @param {[string, string]} look @param {Edits} edits
 */
export function boundField(target, name, [label, type], edits) {
  const value = target[name] ?? (name === "times" ? 1 : "");
  const input =
    type === "lines"
      ? h("textarea", { name, rows: 2, maxlength: 400 }, String(value))
      : h("input", {
          name,
          type: type === "tiles" ? "text" : type,
          min: type === "number" && 0,
          autocomplete: "off",
        });
  const read = () => {
    if (input instanceof HTMLInputElement && type === "checkbox") return input.checked;
    if (type === "tiles")
      return input.value
        .toUpperCase()
        .split(/[\s,]+/)
        .filter(Boolean);
    return type === "number" ? Math.trunc(Number(input.value)) : input.value;
  };
  input.addEventListener("input", () => edits.type(() => (target[name] = read()), type === "checkbox" ? undefined : input));
  if (type === "checkbox") {
    input.toggleAttribute("checked", Boolean(value));
    return h("label", { class: "check" }, input, label);
  }
  input.value = Array.isArray(value) ? value.join(" ") : String(value);
  return field(label, input);
}

/**
 * @template {string} Value
 * @param {string} label @param {string[][]} options @param {Value} value
 * @param {(value: Value) => void} choose
 */
function select(label, options, value, choose) {
  const items = options.map(([id, text]) =>
    h("option", { value: id, selected: id === value }, text),
  );
  const control = h("select", { name: label }, items);
  control.addEventListener("change", () => choose(/** @type {Value} */ (control.value)));
  return field(label, control);
}

/** An author's own text, by the goal whose change of kind replaced it. @type {WeakMap<Goal, string>} */
const replacedTexts = new WeakMap();

/**
 * Fields that the new kind does not use are dropped, and the text becomes the new kind's.
 *
 * @param {Goal} goal @param {Goal["kind"]} kind @returns {Goal}
 */
function asKind(goal, kind) {
  const [, names = [], text = ""] = KINDS[kind] ?? [];
  const kept = [...names, ...ALWAYS].filter((name) => name in goal).map((name) => [name, goal[name]]);
  const changed = {
    faction: goal.faction,
    kind,
    text,
    tiles: [],
    sources: [],
    ...Object.fromEntries(kept),
    // A kind that counts no tiles has no "all" to fall back on.
    ...(!names.includes("tiles") && { need: goal.need || 1 }),
  };
  const own = goal.text === KINDS[goal.kind]?.[2] ? replacedTexts.get(goal) : goal.text;
  if (own) replacedTexts.set(changed, own);
  return changed;
}

/** @param {Goal[]} goals @param {number} number @param {Edits} edits */
function goalForm(goals, number, edits) {
  const goal = goals[number];
  const names = KINDS[goal.kind]?.[1] ?? ["tiles", "need"];
  const control = (/** @type {FieldName} */ name) => {
    const label = name === "need" && !names.includes("tiles") ? "How many" : FIELDS[name][0];
    const input = boundField(goal, name, [label, FIELDS[name][1]], edits);
    if (name !== "tiles" && name !== "sources") return input;
    return h(
      "div",
      { class: "picker" },
      input,
      button("Pick on the map", () => edits.pick(number, name), "small"),
    );
  };
  const replaced = replacedTexts.get(goal);
  const kinds = Object.entries(KINDS).map(([id, [label]]) => [id, label]);
  const sides = FACTIONS.map((id) => [id, spoken(id)]);
  const place = goals.slice(0, number + 1).filter(({ faction }) => faction === goal.faction).length;
  return h(
    "details",
    { class: "goal", name: "goals", "data-number": number, ...colours(goal.faction) },
    h("summary", {}, `${spoken(goal.faction)} ${place} `, h("span", { class: "muted" }, goal.text)),
    h(
      "div",
      { class: "goal-fields" },
      select("Side", sides, goal.faction, (faction) =>
        edits.rebuild(() => (goal.faction = faction)),
      ),
      select("Kind", kinds, goal.kind, (kind) =>
        edits.rebuild(() => (goals[number] = asKind(goal, kind))),
      ),
      boundField(goal, "text", ["What players read", "lines"], edits),
      replaced &&
        replaced !== goal.text &&
        button(`Put back “${replaced}”`, () => edits.rebuild(() => (goal.text = replaced)), "quiet small"),
      [...names, ...ALWAYS].map(control),
      button(
        "Remove this objective",
        () => edits.rebuild(() => goals.splice(number, 1)),
        "danger small",
      ),
    ),
  );
}

/** The next objective goes to a side that has none. @param {Goal[]} goals @returns {Goal} */
export function newGoal(goals) {
  const faction =
    FACTIONS.find((each) => goals.every((goal) => goal.faction !== each)) ?? FACTIONS[0];
  return asKind({ faction, kind: "interact", text: "", tiles: [], sources: [] }, "interact");
}

/** @param {Goal[]} goals @param {Edits} edits */
export function goalForms(goals, edits) {
  return goals.map((_, number) => goalForm(goals, number, edits));
}
