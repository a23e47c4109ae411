/** The map and mission editor of The Hunt Begins. */

/** @import { Mission } from "../../table/boards/hunt/shapes.js" */
/** @import { Desk, Editor, Verdict } from "../editor.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Edits } from "./goals.js" */
/** @import { Tool } from "./tools.js" */
import { cellOf } from "../../table/boards/hunt/grid.js";
import { field } from "../../table/dialogs.js";
import { button, fill, h } from "../../table/dom.js";
import { createCanvas } from "./canvas.js";
import { draftOf, neighbours, onGrid } from "./draft.js";
import { shift, toggled } from "./edits.js";
import { asPlayedBy, deploymentToChange, pairPicker } from "./for_two.js";
import { boundField, goalForms, newGoal } from "./goals.js";
import { FIRST_TOOL, TOOL_HINTS, palette } from "./tools.js";
import { missionFile } from "./writing.js";

const LONGEST_NAME = 80;
const SHIFTS = /** @type {const} */ ([
  ["←", "left", -1, 0],
  ["↑", "up", 0, -1],
  ["↓", "down", 0, 1],
  ["→", "right", 1, 0],
]);

/** @implements {Editor<Draft>} */
class MissionEditor {
  /** @type {Draft} */
  #draft;
  #tool = FIRST_TOOL;
  /** The two factions whose deployment is shown, or none for the usual one. @type {string[]} */
  #pair = [];
  #hint = h("p", { class: "canvas-hint", role: "status" }, TOOL_HINTS[FIRST_TOOL.on]);
  #form = h("section", { class: "mission-form", "aria-label": "The mission" });
  #canvas;
  #changed;

  /** @param {Desk<Mission, Draft>} desk */
  constructor({ root, content, unsaved, changed }) {
    const stage = h("div", { class: "canvas" }, this.#hint);
    this.#draft = unsaved ?? draftOf(content);
    this.#changed = changed;
    fill(root, this.#toolbox(), stage, this.#form);
    this.#canvas = createCanvas(
      stage,
      () => this.#tool,
      (at) => this.#use(at),
    );
    this.#showMap();
    this.#showForm();
  }

  text() {
    return missionFile(this.#draft);
  }

  state() {
    return this.#draft;
  }

  showsText() {
    return false;
  }

  /** @param {Draft} draft */
  restore(draft) {
    this.#draft = draft;
    this.#showMap();
    this.#showForm();
  }

  /** @param {string} ending */
  lengthenName(ending) {
    const name = this.#draft.name.slice(0, LONGEST_NAME - ending.length) + ending;
    this.restore({ ...this.#draft, name });
  }

  /** @param {Verdict} verdict */
  judged({ fault }) {
    this.#canvas.showFault(fault);
  }

  #showMap() {
    this.#canvas.show(asPlayedBy(this.#draft, this.#pair));
  }

  /** @param {string[]} pair */
  #showPair(pair) {
    this.#pair = pair;
    this.#showMap();
    this.#showForm();
  }

  #toolbox() {
    const at = h("input", { name: "at", placeholder: "C4, or C4 D4", autocomplete: "off" });
    const typed = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.#use(at.value.toUpperCase().match(/[A-Z]\d+/g) ?? []);
      at.select();
    };
    const shifts = SHIFTS.map(([arrow, way, dx, dy]) =>
      button(arrow, () => this.#rebuild(() => shift(this.#draft, dx, dy)), "small", {
        "aria-label": `Shift the map ${way}`,
      }),
    );
    return h(
      "section",
      { class: "toolbox", "aria-label": "Tools" },
      palette((tool) => this.#choose(tool)),
      h(
        "form",
        { class: "picker", onsubmit: typed },
        field("Use the tool at", at),
        h("button", { class: "button small" }, "Use"),
      ),
      h(
        "fieldset",
        {},
        h("legend", { class: "eyebrow" }, "Shift the map"),
        h("div", { class: "row" }, shifts),
      ),
    );
  }

  /** @param {Tool} tool */
  #choose(tool, hint = TOOL_HINTS[tool.on]) {
    this.#tool = tool;
    fill(this.#hint, hint);
  }

  /** @param {string[]} at a cell, or the two cells of an edge */
  #use(at) {
    const { on, use, faction } = this.#tool;
    const shaped =
      on === "edge" ? at.length === 2 && neighbours(at[0]).includes(at[1]) : at.length === 1;
    const placed = at.every((id) => (on === "cell" ? onGrid(cellOf(id)) : id in this.#draft.cells));
    const [draft, pair] = [this.#draft, this.#pair];
    if (!shaped || !placed) fill(this.#hint, `That tool does not go there. ${TOOL_HINTS[on]}`);
    else if (!faction) this.#rebuild(() => use(draft, at));
    else if (pair.length && !pair.includes(faction))
      fill(this.#hint, "That faction is not in the pair under “Deployment for”.");
    else this.#rebuild(() => use({ ...draft, deployment: deploymentToChange(draft, pair) }, at));
  }

  /** @param {() => unknown} change @param {Element} [typedIn] */
  #apply(change, typedIn) {
    change();
    this.#showMap();
    this.#changed(typedIn);
  }

  /** A change after which the form is drawn again. @param {() => unknown} change */
  #rebuild(change) {
    this.#apply(change);
    this.#showForm();
  }

  /** @param {number} number @param {"tiles" | "sources"} list */
  #pick(number, list) {
    /** @type {Tool["use"]} */
    const use = ({ objectives }, [id]) => {
      if (objectives[number]) objectives[number][list] = toggled(objectives[number][list], id);
    };
    for (const radio of document.getElementsByName("tool"))
      /** @type {HTMLInputElement} */ (radio).checked = false;
    this.#choose(
      { label: "Objective", on: "tile", use },
      "Point at the objective's tiles. Point again to drop one.",
    );
    this.#hint.scrollIntoView({ block: "nearest" });
  }

  #addGoal() {
    const goals = this.#draft.objectives;
    this.#rebuild(() => goals.push(newGoal(goals)));
    this.#open(String(goals.length - 1));
    this.#pick(goals.length - 1, "tiles");
  }

  /** @param {string | null | undefined} number of an objective */
  #open(number) {
    const details = this.#form.querySelector(`[data-number="${number}"]`);
    details?.setAttribute("open", "");
    return details;
  }

  #showForm() {
    const draft = this.#draft;
    const opened = this.#form.querySelector("[open]")?.getAttribute("data-number");
    const focused = this.#form.querySelector("select:focus")?.getAttribute("name");
    /** @type {Edits} */
    const edits = {
      type: this.#apply.bind(this),
      rebuild: this.#rebuild.bind(this),
      pick: this.#pick.bind(this),
    };
    fill(
      this.#form,
      boundField(draft, "name", ["Name", "text"], edits),
      boundField(draft, "summary", ["Summary", "lines"], edits),
      boundField(draft, "collapsing", ["The ship collapses as turns pass", "checkbox"], edits),
      pairPicker(draft, this.#pair, this.#showPair.bind(this), edits.rebuild),
      h("h2", { class: "eyebrow" }, "Objectives"),
      h(
        "p",
        { class: "help" },
        "Give every side at least one. With none at all, the map is played with Mission cards.",
      ),
      goalForms(draft.objectives, edits),
      button("Add an objective", () => this.#addGoal(), "small"),
    );
    const details = this.#open(opened);
    const select = (focused === "pair" ? this.#form : details)?.querySelector(
      `select[name="${focused}"]`,
    );
    if (select instanceof HTMLElement) select.focus();
  }
}

/** @param {Desk<Mission, Draft>} desk @returns {Editor<Draft>} */
export function mount(desk) {
  return new MissionEditor(desk);
}
