/** Editing a file as text, beside what the game makes of it. */

/** @import { Desk, Editor } from "./editor.js" */
import { fill, h } from "../table/dom.js";

/** @param {Desk<unknown, string>} desk @returns {Editor} */
export function mount({ root, text, unsaved, changed }) {
  const box = h("textarea", {
    "aria-label": "The file, as TOML",
    spellcheck: "false",
    oninput: changed,
  });
  const list = h("ul", { class: "list" });
  box.value = unsaved ?? text;
  const heading = h("h2", { class: "eyebrow" }, "As players will read it");
  fill(
    root,
    box,
    h("section", { class: "reading", tabindex: 0, "aria-label": "Preview" }, heading, list),
  );
  return {
    text: () => box.value,
    state: () => box.value,
    judged({ fault, items }) {
      if (!fault)
        fill(
          list,
          items.map((item) =>
            h("li", {}, h("strong", {}, item.title), h("div", { class: "muted" }, item.text)),
          ),
        );
    },
  };
}
