/** A deck while it is edited. All that a card can say comes from the engine's `Vocabulary`. */

/** @import { DeckForm, EffectTerm, TaskField, Vocabulary } from "../../table/boards/hunt/shapes.js" */
import { FORMAT, literal } from "../toml.js";

/** @typedef {{effect: string, amount?: number, [choice: string]: string | number | null | undefined}} Effect */
/** @typedef {{condition: string, target?: string | null, need?: number}} Task */

/**
 * @typedef {object} Card
 * @property {string} id "" until the card is written to a file
 * @property {string} name
 * @property {number} copies
 * @property {string} when
 * @property {string} target
 * @property {number} range
 * @property {Effect[]} effects
 * @property {string | null} words null if the card has none
 * @property {string} flavour
 * @property {Record<string, Task>} tasks by faction, on a Mission card
 */

/** @typedef {{name: string, cards: Card[], open: number}} Deck `open` is the card in the form */

export const UNNAMED_DECK = "My deck";
const NO_TRIGGER = "active";
const NO_TARGET = "everyone";
const LONGEST_STEM = 34;

/** @param {Card} card @param {number} place */
export function nameOf(card, place) {
  return card.name.trim() || `Card ${place + 1}`;
}

/**
 * A pasted card may have an effect that this deck cannot hold. That one works on nothing.
 *
 * @param {Vocabulary} vocabulary @param {string} id @returns {EffectTerm}
 */
export function effectTerm({ effects }, id) {
  const found = effects.find((term) => term.id === id);
  return found ?? { id, label: id, targets: {}, choice: null, amount: null };
}

/** @param {EffectTerm} term @returns {Effect} */
export function newEffect({ id, choice, amount }) {
  return {
    effect: id,
    ...(choice && { [choice.name]: choice.terms[0].id }),
    ...(amount && { amount: amount.usual }),
  };
}

/** @param {TaskField["conditions"][number]} term @returns {Task} */
export function newTask({ id, aims }) {
  return { condition: id, target: aims[0]?.id };
}

/** @param {Vocabulary} vocabulary @returns {Card} */
function blankCard({ copies, range }) {
  return {
    id: "",
    name: "",
    copies: copies.usual,
    when: NO_TRIGGER,
    target: NO_TARGET,
    range: range.usual,
    effects: [],
    words: null,
    flavour: "",
    tasks: {},
  };
}

/** @param {Vocabulary} vocabulary @returns {Card} */
export function newCard(vocabulary) {
  const card = {
    ...blankCard(vocabulary),
    effects: vocabulary.effects.slice(0, 1).map(newEffect),
    tasks: Object.fromEntries(
      vocabulary.tasks.map(({ faction, conditions }) => [faction, newTask(conditions[0])]),
    ),
  };
  return { ...card, target: targetsFor(vocabulary, card, card.effects)[0] };
}

/**
 * The targets on which all of `effects` work with the card's trigger, the likeliest first.
 *
 * @param {Vocabulary} vocabulary @param {Card} card @param {Effect[]} effects
 */
export function targetsFor(vocabulary, { when }, effects) {
  const lists = effects.map(({ effect }) => effectTerm(vocabulary, effect).targets[when] ?? []);
  return lists[0]?.filter((id) => lists.every((list) => list.includes(id))) ?? [NO_TARGET];
}

/** @param {DeckForm} form @returns {Deck} */
export function deckOf({ name, cards, mission_cards, vocabulary }) {
  const blank = blankCard(vocabulary);
  const read = [
    ...cards.map((card) => ({ ...blank, ...card })),
    ...mission_cards.map(({ id, name, copies = blank.copies, ...tasks }) => ({
      ...blank,
      ...{ id, name, copies, tasks },
    })),
  ];
  // The copy gives each card lists of its own, in place of the blank card's.
  const own = /** @type {Card[]} */ (JSON.parse(JSON.stringify(read)));
  return { name, cards: own.length ? own : [newCard(vocabulary)], open: 0 };
}

/** A new card's id is made from its name. @param {Card[]} cards */
function idsOf(cards) {
  const taken = new Set(cards.map(({ id }) => id));
  return cards.map(({ id, name }, place) => {
    if (id && cards.findIndex((card) => card.id === id) === place) return id;
    const words = name.toLowerCase().match(/[a-z0-9]+/g) ?? ["card"];
    const stem = words.join("-").slice(0, LONGEST_STEM);
    let made = stem;
    for (let number = 2; taken.has(made); number += 1) made = `${stem}-${number}`;
    taken.add(made);
    return made;
  });
}

/** @param {Deck} deck */
export function sizeOf({ cards }) {
  return cards.reduce((sum, { copies }) => sum + copies, 0);
}

/** A field that has its default value is left out. @param {Deck} deck @param {Vocabulary} vocabulary */
export function deckFile(deck, vocabulary) {
  /** @type {Record<string, unknown>} */
  const defaults = blankCard(vocabulary);
  const lines = (/** @type {object} */ table) =>
    Object.entries(table)
      .filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(defaults[key]))
      .map(([key, value]) => `${key} = ${literal(value)}\n`)
      .join("");
  const ids = idsOf(deck.cards);
  const cards = deck.cards.map((card, place) => {
    const { copies, when, target, range, effects, flavour, tasks } = card;
    const named = { id: ids[place], name: nameOf(card, place), copies };
    const rules = { when, target, range, effects, words: card.words?.trim() || null };
    return `[[card]]\n${lines({ ...named, ...rules, flavour, ...tasks })}`;
  });
  const head = { format: FORMAT, name: deck.name.trim() || UNNAMED_DECK, size: sizeOf(deck) };
  return [lines(head), ...cards].join("\n");
}
