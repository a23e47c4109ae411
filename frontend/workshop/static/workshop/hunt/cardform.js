/** The form for one card. It offers only the choices that go with those already made. */

/** @import { NumberField, Term, Vocabulary } from "../../table/boards/hunt/shapes.js" */
/** @import { Card, Effect } from "./cards.js" */
import { field } from "../../table/dialogs.js";
import { button, h } from "../../table/dom.js";
import { effectTerm, newEffect, newTask, targetsFor } from "./cards.js";

const WORDS = { id: "words", label: "Something else, in words" };
const WORDS_HELP =
  "The game shows these words, and the player carries them out by correcting the board: " +
  "wounds, moves, doors and tokens. Bots do not.";

/**
 * @typedef {object} Edits
 * @property {(field: Element) => void} typed after a change that the form already shows
 * @property {() => void} chosen after one that changes the form
 */

/**
 * @param {string} name @param {string} value @param {number} longest
 * @param {(text: string, field: Element) => void} write
 * @param {{placeholder?: string, rows?: number}} [look]
 */
export function textBox(name, value, longest, write, look = {}) {
  const attributes = { name, maxlength: longest, autocomplete: "off", ...look };
  const box = h(look.rows ? "textarea" : "input", attributes);
  box.value = value;
  box.addEventListener("input", () => write(box.value, box));
  return box;
}

export class CardForm {
  #vocabulary;
  #card;
  #edits;

  /** @param {Vocabulary} vocabulary @param {Card} card @param {Edits} edits */
  constructor(vocabulary, card, edits) {
    this.#vocabulary = vocabulary;
    this.#card = card;
    this.#edits = edits;
  }

  /** @param {string} unnamed what the card is called until it has a name */
  fields(unnamed) {
    const card = this.#card;
    const { copies, tasks } = this.#vocabulary;
    return [
      h(
        "div",
        { class: "card-row" },
        this.#text("name", "Card name", { placeholder: unnamed }),
        this.#number("copies", copies, card.copies, (value) => (card.copies = value)),
      ),
      ...(tasks.length ? this.#tasks() : this.#rules()),
    ];
  }

  /** @param {"name" | "words" | "flavour"} name @param {string} label @param {Parameters<typeof textBox>[4]} [look] */
  #text(name, label, look) {
    const write = (/** @type {string} */ text, /** @type {Element} */ box) => {
      this.#card[name] = text;
      this.#edits.typed(box);
    };
    const longest = this.#vocabulary.longest[name];
    return field(label, textBox(name, this.#card[name] ?? "", longest, write, look));
  }

  /** @param {string} name @param {NumberField} limits @param {number} value @param {(value: number) => void} write */
  #number(name, { label, least, most }, value, write) {
    const box = h("input", { name, type: "number", min: least, max: most, value, required: true });
    box.addEventListener("input", () => {
      if (!box.validity.valid) return;
      value = box.valueAsNumber;
      write(value);
      this.#edits.typed(box);
    });
    // The browser names the limit, and the box goes back to what the card has.
    box.addEventListener("change", () => box.reportValidity());
    box.addEventListener("blur", () => (box.value = String(value)));
    return field(label, box);
  }

  /** @param {string} name @param {string} label @param {Term[]} terms @param {unknown} value @param {(id: string) => void} write */
  #select(name, label, terms, value, write) {
    const options = terms.map((term) =>
      h("option", { value: term.id, selected: term.id === value }, term.label),
    );
    const list = h("select", { name }, options);
    list.addEventListener("change", () => this.#choose(() => write(list.value)));
    return field(label, list);
  }

  /** A target that no longer suits the card gives way to the likeliest one. @param {() => unknown} change */
  #choose(change) {
    const card = this.#card;
    change();
    const suitable = targetsFor(this.#vocabulary, card, card.effects);
    if (suitable.length && !suitable.includes(card.target)) card.target = suitable[0];
    this.#edits.chosen();
  }

  /** @param {string} when */
  #setTrigger(when) {
    const card = this.#card;
    const likeliest = () => targetsFor(this.#vocabulary, card, card.effects)[0];
    const follows = card.target === likeliest();
    card.when = when;
    if (follows) card.target = likeliest() ?? card.target;
  }

  #rules() {
    const card = this.#card;
    const { triggers, targets, range, longest } = this.#vocabulary;
    const suitable = [...targetsFor(this.#vocabulary, card, card.effects), card.target];
    const offered = targets.filter(({ id }) => suitable.includes(id));
    const ranged = [...triggers, ...targets].some(
      ({ id, ranged }) => ranged && [card.when, card.target].includes(id),
    );
    const [next] = this.#effectsBeside(card.effects);
    const add = () => (next ? card.effects.push(newEffect(next)) : (card.words = ""));
    const roomForMore = next ? card.effects.length < longest.effects : card.words === null;
    return [
      triggers.length > 1 &&
        this.#select("when", "When it is played", triggers, card.when, (id) => this.#setTrigger(id)),
      ...card.effects.map((effect, place) => this.#effect(effect, place)),
      card.words !== null && this.#words(),
      roomForMore && button("Add another effect", () => this.#choose(add), "quiet small add-effect"),
      h(
        "div",
        { class: "card-row" },
        triggers.length > 1 &&
          card.effects.length > 0 &&
          this.#select("target", "Target", offered, card.target, (id) => (card.target = id)),
        ranged && this.#number("range", range, card.range, (value) => (card.range = value)),
      ),
      this.#text("flavour", "Flavour text (optional)"),
    ];
  }

  /** The effects that could share a target with `others`. @param {Effect[]} others */
  #effectsBeside(others) {
    const alone = !others.length;
    return this.#vocabulary.effects.filter(
      ({ id }) =>
        alone || targetsFor(this.#vocabulary, this.#card, [...others, { effect: id }]).length,
    );
  }

  /** An effect that needs a particular trigger brings it along. @param {number} place @param {string} id */
  #setEffect(place, id) {
    const card = this.#card;
    const term = effectTerm(this.#vocabulary, id);
    card.effects[place] = newEffect(term);
    if (!(card.when in term.targets)) [card.when] = Object.keys(term.targets);
  }

  /** @param {Effect} effect @param {number} place */
  #effect(effect, place) {
    const card = this.#card;
    const term = effectTerm(this.#vocabulary, effect.effect);
    const { choice, amount } = term;
    const others = card.effects.filter((other) => other !== effect);
    const terms = [
      ...new Set([...this.#effectsBeside(others), term]),
      ...(card.words === null ? [WORDS] : []),
    ];
    const change = (/** @type {string} */ id) =>
      id === WORDS.id
        ? Object.assign(card, { effects: others, words: "" })
        : this.#setEffect(place, id);
    return this.#part(
      () => (card.effects = others),
      this.#select(`effect-${place}`, "What it does", terms, effect.effect, change),
      h(
        "div",
        { class: "card-row" },
        choice &&
          this.#select(`choice-${place}`, choice.label, choice.terms, effect[choice.name], (id) => {
            effect[choice.name] = id;
          }),
        amount &&
          this.#number(`amount-${place}`, amount, effect.amount ?? 0, (value) => {
            effect.amount = value;
          }),
      ),
    );
  }

  #words() {
    const card = this.#card;
    const place = card.effects.length;
    const hasRoom = place < this.#vocabulary.longest.effects;
    const terms = [...(hasRoom ? this.#effectsBeside(card.effects) : []), WORDS];
    return this.#part(
      () => (card.words = null),
      this.#select(`effect-${place}`, "What it does", terms, WORDS.id, (id) => {
        card.words = null;
        this.#setEffect(place, id);
      }),
      this.#text("words", "The card's words", { rows: 3 }),
      h("p", { class: "help" }, WORDS_HELP),
    );
  }

  /** An effect, or the words. Only an Environmental card may have neither. @param {() => unknown} remove @param {...Node} fields */
  #part(remove, ...fields) {
    const { effects, words } = this.#card;
    const spare = effects.length + Number(words !== null) > 1 || this.#vocabulary.triggers.length < 2;
    const remover = spare && button("Remove this effect", () => this.#choose(remove), "quiet small");
    return h("div", { class: "card-part" }, fields, remover);
  }

  #tasks() {
    const { tasks } = this.#card;
    return this.#vocabulary.tasks.map(({ faction, label, conditions }) => {
      const task = tasks[faction];
      const termOf = (/** @type {string} */ id) =>
        conditions.find((term) => term.id === id) ?? conditions[0];
      const { aims } = termOf(task.condition);
      const { need } = this.#vocabulary;
      return h(
        "fieldset",
        { class: "card-part" },
        h("legend", { class: "eyebrow" }, label),
        this.#select(`${faction}-task`, "Task", conditions, task.condition, (id) => {
          tasks[faction] = newTask(termOf(id));
        }),
        aims.length
          ? this.#select(`${faction}-aim`, "Where", aims, task.target, (id) => (task.target = id))
          : this.#number(`${faction}-need`, need, task.need ?? need.usual, (n) => (task.need = n)),
      );
    });
  }
}
