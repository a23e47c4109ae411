/** Questions that stop everything else until they are answered. */

/** @import { Child } from "./dom.js" */
import { questionChanged } from "./clicks.js";
import { button, h } from "./dom.js";

/**
 * @param {{title: string, yes: string, no?: string, look?: string, onNo?: () => void}} wording
 *   `onNo` tells a press of that button from Esc and every other way of closing the dialog
 * @param {...Child} content
 * @returns {Promise<FormData | null>} the form's fields, or null for no
 */
export function ask({ title, yes, no = "Cancel", look = "primary", onNo }, ...content) {
  const dialog = h("dialog", { "aria-label": title });
  const refuse = () => {
    onNo?.();
    dialog.close();
  };
  const form = h(
    "form",
    { method: "dialog", class: "stack" },
    h("h2", {}, title),
    ...content,
    h(
      "div",
      { class: "row" },
      h("button", { class: `button ${look}`, value: "yes" }, yes),
      no && button(no, refuse, "quiet"),
    ),
  );
  dialog.append(form);
  document.body.append(dialog);
  dialog.showModal();
  dialog.scrollTop = 0;
  questionChanged();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      questionChanged();
      resolve(dialog.returnValue === "yes" ? new FormData(form) : null);
    });
  });
}

/** @param {string} label @param {HTMLElement} control */
export function field(label, control) {
  return h("label", { class: "field" }, h("strong", {}, label), control);
}
