/** The board of a game that has none of its own: its view as a list, and the table's buttons. */

/** @import { Board, Host } from "../types.js" */
import { fill, h } from "../dom.js";
import { spoken } from "../words.js";

/** @param {unknown} value @returns {Node | string} */
function outline(value) {
  if (value === null || typeof value !== "object") return String(value ?? "none");
  if (Array.isArray(value) && value.every((item) => typeof item !== "object")) {
    return value.join(", ") || "none";
  }
  const rows = Object.entries(value).map(([name, item]) => [
    h("dt", {}, Array.isArray(value) ? String(Number(name) + 1) : spoken(name)),
    h("dd", {}, outline(item)),
  ]);
  return h("dl", { class: "facts" }, rows);
}

/** @param {Host} host @returns {Board} */
export function mount({ stage }) {
  const sheet = h("section", { class: "plain-board", tabindex: 0, "aria-label": "The position" });
  stage.append(sheet);
  return { show: ({ view }) => void fill(sheet, outline(view)) };
}
