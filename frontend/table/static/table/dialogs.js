/** Questions that stop everything else until they are answered. */

/** @import { Child } from "./dom.js" */
import { button, h } from "./dom.js";

/**
 * @param {{title: string, yes: string, no?: string, look?: string}} wording
 * @param {...Child} content
 * @returns {Promise<FormData | null>} the form's fields, or null for no
 */
export function ask({ title, yes, no = "Cancel", look = "primary" }, ...content) {
  const dialog = h("dialog", { "aria-label": title });
  const form = h(
    "form",
    { method: "dialog", class: "stack" },
    h("h2", {}, title),
    ...content,
    h(
      "div",
      { class: "row" },
      h("button", { class: `button ${look}`, value: "yes" }, yes),
      no && button(no, () => dialog.close(), "quiet"),
    ),
  );
  dialog.append(form);
  document.body.append(dialog);
  dialog.showModal();
  dialog.scrollTop = 0;
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes" ? new FormData(form) : null);
    });
  });
}

/** @param {string} label @param {HTMLElement} control */
export function field(label, control) {
  return h("label", { class: "field" }, h("strong", {}, label), control);
}
