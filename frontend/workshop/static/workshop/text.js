/** Editing a file as text, beside what the game makes of it. */

/** @import { Desk, Editor } from "./editor.js" */
import { button, fill, h } from "../table/dom.js";

/** @param {HTMLTextAreaElement} box @param {number} number counted from 1 */
function selectLine(box, number) {
  const lines = box.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  box.scrollTop = (box.scrollHeight * (number - 1)) / lines.length - box.clientHeight / 2;
}

/**
 * @param {Pick<Desk<unknown, string>, "root" | "text" | "unsaved" | "changed">} desk
 * @param {Node} [tools] what goes above the preview
 * @returns {Editor<string>}
 */
export function mount({ root, text, unsaved, changed }, tools) {
  const box = h("textarea", {
    "aria-label": "The file, as TOML",
    spellcheck: "false",
    wrap: "off",
    oninput: (event) => changed(event.target),
  });
  const list = h("ul", { class: "list" });
  const finder = h("span");
  box.value = unsaved ?? text;
  const reading = h(
    "section",
    { class: "reading", tabindex: 0, "aria-label": "Preview" },
    h("p", { class: "row" }, tools, finder),
    h("h2", { class: "eyebrow" }, "As players will read it"),
    list,
  );
  fill(root, h("div", { class: "text-editor" }, box, reading));
  return {
    text: () => box.value,
    state: () => box.value,
    restore: (state) => void (box.value = state),
    showsText: () => true,
    judged({ fault, items }) {
      const line = Number(fault.match(/\((?:at )?line (\d+)[^()]*\)$/)?.[1]);
      fill(finder, line > 0 && button(`Go to line ${line}`, () => selectLine(box, line), "small"));
      if (fault && !items.length) return;
      fill(
        list,
        items.map((item) =>
          h("li", {}, h("strong", {}, item.title), h("div", { class: "muted" }, item.text)),
        ),
      );
    },
  };
}
