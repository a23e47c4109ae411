/** The editor of a campaign's map. */

/** @import { Desk, Editor, Verdict } from "../editor.js" */
/** @import { MapContent } from "../shapes.js" */
/** @import { Draft, Sector } from "./draft.js" */
import { button, fill, h, set } from "../../table/dom.js";
import { Canvas } from "./canvas.js";
import {
  LONGEST_NAME,
  MOST_SECTORS,
  addSector,
  draftOf,
  mapFile,
  place,
  toggleDoor,
} from "./draft.js";
import { mapForm, sectorForm } from "./forms.js";

/** @implements {Editor<Draft>} */
class MapEditor {
  wantsContent = true;
  /** @type {Draft} */
  #draft;
  #games;
  #changed;
  #chosenId = "";
  #joining = false;
  #fault = "";
  #hint = h("p", { class: "muted", role: "status" });
  #form = h("section", { class: "map-form", "aria-label": "The map and the chosen sector" });
  #adder = button("Add a sector", () => this.#add(), "small");
  #joiner = button("Join with doors", () => this.#toggleJoining(), "small");
  #canvas = new Canvas({
    choose: (sector) => this.#choose(sector),
    place: (sector, box) => {
      this.#chosenId = sector.id;
      this.#rebuild(() => place(this.#draft, sector, box));
    },
  });

  /** @param {Desk<MapContent, Draft>} desk */
  constructor({ root, content, unsaved, changed }) {
    const { map, picture, missions } = /** @type {MapContent} */ (content);
    this.#draft = unsaved ?? draftOf(map);
    this.#games = missions;
    this.#changed = changed;
    const tools = h("div", { class: "row map-tools" }, this.#adder, this.#joiner, this.#hint);
    fill(root, h("div", { class: "map-stage" }, tools, this.#canvas.root), this.#form);
    this.#canvas.showPicture(picture);
    this.#show();
  }

  get #chosen() {
    return this.#draft.sectors.find(({ id }) => id === this.#chosenId);
  }

  text() {
    return mapFile(this.#draft);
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
    this.#show();
  }

  /** @param {string} ending */
  lengthenName(ending) {
    const name = this.#draft.name.slice(0, LONGEST_NAME - ending.length) + ending;
    this.restore({ ...this.#draft, name });
  }

  /** @param {Verdict} verdict */
  judged({ fault, content }) {
    if (content) this.#canvas.showPicture(/** @type {MapContent} */ (content).picture);
    // The sector from which the others cannot be reached is not the one at fault.
    this.#fault = ` ${fault.replace(/no doors lead from .*? to /, "").replace(/[(),:]/g, " ")} `;
    this.#showCanvas();
  }

  #add() {
    const near = this.#chosen ?? this.#draft.sectors.at(-1);
    this.#rebuild(() => (this.#chosenId = addSector(this.#draft, this.#canvas.size, near).id));
  }

  #toggleJoining() {
    this.#joining = !this.#joining;
    this.#showCanvas();
  }

  /** @param {Sector} sector */
  #choose(sector) {
    const from = this.#chosen;
    if (this.#joining && from && from !== sector) {
      this.#chosenId = "";
      this.#rebuild(() => toggleDoor(from, sector));
    } else {
      this.#chosenId = sector.id;
      this.#show();
    }
  }

  /** @param {() => unknown} change @param {Element} [typedIn] */
  #apply(change, typedIn) {
    change();
    this.#showCanvas();
    this.#changed(typedIn);
  }

  /** A change after which the form is drawn again. @param {() => unknown} change */
  #rebuild(change) {
    change();
    this.#show();
    this.#changed();
  }

  #advice() {
    if (!this.#draft.sectors.length) return "A map needs six sectors or more, all joined by doors.";
    if (!this.#joining)
      return "Choose a sector to edit it. Drag it to move it, or its corner to resize it.";
    const from = this.#chosen?.name;
    return from
      ? `Choose a sector to join to ${from}, or to wall off from it.`
      : "Choose the first of two sectors.";
  }

  #showCanvas() {
    this.#canvas.show(
      this.#draft,
      this.#chosen,
      ({ name }) => name !== "" && this.#fault.includes(` ${name} `),
    );
    set(this.#adder, { disabled: this.#draft.sectors.length >= MOST_SECTORS });
    set(this.#joiner, { "aria-pressed": String(this.#joining) });
    if (this.#hint.textContent !== this.#advice()) fill(this.#hint, this.#advice());
  }

  #show() {
    const edits = { type: this.#apply.bind(this), rebuild: this.#rebuild.bind(this) };
    const sector = this.#chosen;
    const focused = this.#form.querySelector(":focus")?.getAttribute("aria-label");
    this.#showCanvas();
    fill(
      this.#form,
      mapForm(this.#draft, edits),
      h("h2", { class: "eyebrow" }, "The chosen sector"),
      sector
        ? sectorForm(this.#draft, sector, this.#games, edits)
        : h("p", { class: "help" }, "None is chosen."),
    );
    const again = [...this.#form.querySelectorAll("button")].find(
      (each) => focused && each.ariaLabel === focused,
    );
    again?.focus();
  }
}

/** @param {Desk<MapContent, Draft>} desk @returns {Editor<Draft>} */
export function mount(desk) {
  return new MapEditor(desk);
}
