/** The deck editor of The Hunt Begins: a form for each card, or the whole file as text. */

/** @import { DeckForm } from "../../table/boards/hunt/shapes.js" */
/** @import { Desk, Editor, Verdict } from "../editor.js" */
/** @import { Deck } from "./cards.js" */
import { cardFace } from "../../table/boards/hunt/hand.js";
import { field } from "../../table/dialogs.js";
import { button, fill, h } from "../../table/dom.js";
import { mount as mountText } from "../text.js";
import { CardForm, textBox } from "./cardform.js";
import { UNNAMED_DECK, deckFile, deckOf, nameOf, newCard, sizeOf } from "./cards.js";

/** @implements {Editor<Deck | string>} */
class DeckEditor {
  /** @type {Deck} */
  #deck;
  /** It is set while the deck is edited as text. @type {Editor<string> | null} */
  #asText = null;
  /** The engine's wording of each card, as last checked. @type {Verdict["items"]} */
  #items = [];
  #list = h("div", { class: "deck-cards" });
  #form = h("form", { class: "card-form", "aria-label": "The card" });
  #preview = h("section", { class: "card-preview", "aria-label": "Preview" });
  #desk;
  #content;

  /** @param {Desk<DeckForm, Deck | string>} desk */
  constructor(desk) {
    this.#desk = desk;
    this.#content = /** @type {DeckForm} */ (desk.content);
    this.#deck = deckOf(this.#content);
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#add();
    });
    this.restore(desk.unsaved ?? this.#deck);
  }

  /** A deck that no form has changed keeps its text, with any comments. */
  text() {
    if (this.#asText) return this.#asText.text();
    const { vocabulary } = this.#content;
    const written = deckFile(this.#deck, vocabulary);
    const untouched = written === deckFile(deckOf(this.#content), vocabulary);
    return (untouched && this.#desk.text) || written;
  }

  state() {
    return this.#asText?.state() ?? this.#deck;
  }

  showsText() {
    return this.#asText !== null;
  }

  /** @param {Deck | string} state */
  restore(state) {
    const { root, changed } = this.#desk;
    if (typeof state === "string") {
      const back = button("Edit as cards", () => this.#toCards(), "small");
      this.#asText = mountText({ root, text: state, unsaved: null, changed }, back);
      return;
    }
    this.#asText = null;
    this.#deck = state;
    fill(root, h("div", { class: "deck-editor" }, this.#form, this.#preview, this.#sidebar()));
    this.#showCard();
  }

  /** @param {Verdict} verdict */
  judged(verdict) {
    if (this.#asText) return this.#asText.judged(verdict);
    this.#items = verdict.items;
    this.#showReading();
  }

  /** @param {string} ending */
  lengthenName(ending) {
    if (this.#asText) return;
    const room = this.#content.vocabulary.longest.name - ending.length;
    this.restore({ ...this.#deck, name: (this.#deck.name || UNNAMED_DECK).slice(0, room) + ending });
  }

  /** @param {Deck | string} state */
  #switchTo(state) {
    this.restore(state);
    this.#desk.changed();
  }

  async #toCards() {
    const content = await this.#desk.read(this.text());
    if (content) this.#switchTo(deckOf(content));
  }

  #sidebar() {
    const rename = (/** @type {string} */ name, /** @type {Element} */ box) => {
      this.#deck.name = name;
      this.#desk.changed(box);
    };
    const longest = this.#content.vocabulary.longest.name;
    return h(
      "section",
      { class: "deck-side", "aria-label": "The deck" },
      field(
        "Deck name",
        textBox("deck", this.#deck.name, longest, rename, { placeholder: UNNAMED_DECK }),
      ),
      this.#list,
      button("Edit or paste as text", () => this.#switchTo(this.text()), "quiet small"),
    );
  }

  /** @param {number} place */
  #open(place) {
    this.#deck.open = place;
    this.#showCard();
    this.#form.querySelector("input")?.focus();
  }

  #add() {
    const { cards } = this.#deck;
    this.#open(cards.push(newCard(this.#content.vocabulary)) - 1);
    this.#desk.changed();
  }

  #remove() {
    const { cards, open } = this.#deck;
    cards.splice(open, 1);
    this.#items.splice(open, 1);
    if (!cards.length) cards.push(newCard(this.#content.vocabulary));
    this.#open(Math.min(open, cards.length - 1));
    this.#desk.changed();
  }

  #showCard() {
    const { cards, open } = this.#deck;
    const focused = this.#form.querySelector(":focus");
    const form = new CardForm(this.#content.vocabulary, cards[open], {
      typed: (box) => {
        this.#showReading();
        this.#desk.changed(box);
      },
      chosen: () => {
        this.#showCard();
        this.#desk.changed();
      },
    });
    fill(
      this.#form,
      h("h2", { class: "eyebrow" }, `Card ${open + 1} of ${cards.length}`),
      form.fields(`Card ${open + 1}`),
      h(
        "div",
        { class: "row spread" },
        h("button", { class: "button primary" }, "Add the next card"),
        button("Remove this card", () => this.#remove(), "quiet small"),
      ),
    );
    // A button that added or removed an effect is gone, so the last effect takes its focus.
    const again =
      this.#form.querySelector(`[name="${focused?.getAttribute("name")}"]`) ??
      [...this.#form.querySelectorAll("[name^=effect]")].at(-1);
    if (focused && again instanceof HTMLElement) again.focus();
    this.#showReading();
  }

  #showReading() {
    const { cards, open } = this.#deck;
    const { deck, vocabulary } = this.#content;
    const item = this.#items[open];
    const face = { name: nameOf(cards[open], open), text: item?.text ?? "…" };
    const isEnvironmental = vocabulary.triggers.length === 1;
    fill(
      this.#preview,
      h("h2", { class: "eyebrow" }, "As it will be played"),
      h("ul", { class: "hand" }, cardFace(face, isEnvironmental ? "" : deck)),
      item?.fault && h("p", { class: "notice warn" }, `Not playable yet: ${item.fault}.`),
    );
    const rows = cards.map((card, place) =>
      button(
        [
          `${card.copies} × ${nameOf(card, place)}`,
          this.#items[place]?.fault && h("span", { class: "badge warn" }, "Fault"),
        ],
        () => this.#open(place),
        "quiet small",
        { "aria-current": place === open && "true" },
      ),
    );
    const size = sizeOf(this.#deck);
    fill(this.#list, h("h2", { class: "eyebrow" }, `${size} card${size === 1 ? "" : "s"}`), rows);
  }
}

/** @param {Desk<DeckForm, Deck | string>} desk @returns {Editor<Deck | string>} */
export function mount(desk) {
  return new DeckEditor(desk);
}
