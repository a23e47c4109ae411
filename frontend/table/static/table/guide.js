/** The "How to play" dialog: a game's rules in brief, and a key to its board. */

/** @import { Child } from "./dom.js" */
import { ask } from "./dialogs.js";
import { h } from "./dom.js";

/**
 * @param {object} guide
 * @param {Child} [guide.lead]
 * @param {string[][]} guide.rules each a heading and its text
 * @param {Child[][]} [guide.key] each a mark and its meaning
 * @param {string} guide.note what here is not the published game's
 */
export function openGuide({ lead, rules, key, note }) {
  return ask(
    { title: "How to play", yes: "Got it", no: "" },
    lead,
    h("ul", { class: "guide-rules" }, rules.map(([rule, more]) => h("li", {}, h("strong", {}, rule), ` ${more}`))),
    key && h("ul", { class: "guide-key" }, key.map((parts) => h("li", {}, ...parts))),
    h("p", { class: "help" }, note),
  );
}
