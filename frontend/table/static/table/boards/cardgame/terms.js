/** The game's terms, explained where they are used by the articles of the rules reference. */

/** @import { Term } from "../../shapes.js" */
import { ask } from "../../dialogs.js";
import { h } from "../../dom.js";
import { setup } from "../../setup.js";

const TERMS = new Map(setup.terms.flatMap((term) => term.words.map((word) => [word.toLowerCase(), term])));
const LONGEST_FIRST = [...TERMS.keys()].sort((a, b) => b.length - a.length);
const WORDS = new RegExp(`\\b(${LONGEST_FIRST.join("|")})\\b`, "i");

/** @param {string} [words] to search for */
export function rulesLink(words) {
  const href = setup.rules + (words ? `?${new URLSearchParams({ q: words })}` : "");
  return h("a", { href, target: "_blank" }, words ? "Look it up in the rules" : "All the rules and cards");
}

/** @param {Term} term */
function show(term) {
  const text = h("p", { class: "cg-meaning" }, explained(term.text, new Set([term])));
  return ask({ title: term.title, yes: "Got it", no: "" }, text, h("p", { class: "small" }, rulesLink(term.title)));
}

/** `label`, as a button that explains `word`. @param {string} label @param {string} [word] @returns {HTMLElement | string} */
export function term(label, word = label) {
  const found = TERMS.get(word.toLowerCase());
  if (!found) return label;
  return h("button", { type: "button", class: "cg-term", "aria-haspopup": "dialog", onclick: () => show(found) }, label);
}

/**
 * The text, with the first use of each term as a button.
 *
 * @param {string} text @param {Set<Term>} [done] the terms that need none, to which it adds
 */
export function explained(text, done = new Set()) {
  return text.split(WORDS).map((part, at) => {
    const found = at % 2 ? TERMS.get(part.toLowerCase()) : undefined;
    if (!found || done.has(found)) return part;
    done.add(found);
    return term(part);
  });
}

/** A button cannot hold another, so the terms on buttons get a row of their own. @param {string[]} texts */
export function termsIn(texts) {
  /** @type {Set<Term>} */
  const used = new Set();
  explained(texts.join(" | "), used);
  return used.size > 0 && h("p", { class: "cg-terms cg-notes" }, "Explain: ", [...used].map(({ title, words }) => term(title, words[0])));
}
