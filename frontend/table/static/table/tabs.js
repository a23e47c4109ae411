/** The tabs beside the board. On a phone they also choose what the lower half of the screen shows. */

import { byId, set } from "./dom.js";

export const PHONE = matchMedia("(width < 46rem)");

function tabs() {
  return [...byId("tabs").querySelectorAll("button")];
}

/** @param {HTMLElement} tab */
function paneOf(tab) {
  return tab.getAttribute("aria-controls") ?? "";
}

/** @param {string} pane the id of an element */
function choose(pane) {
  // What was pointed at stands in for the question's answers, and has no tab of its own.
  const selected = pane === "spot" ? "question" : pane;
  byId("table").dataset.pane = pane;
  for (const tab of tabs()) {
    const chosen = paneOf(tab) === selected;
    set(tab, { "aria-selected": String(chosen), tabindex: chosen ? 0 : -1 });
    if (!("phone" in tab.dataset)) byId(paneOf(tab)).hidden = !chosen;
  }
}

/** A wider screen shows all of these at once, so there it does nothing. @param {import("./types.js").Pane} pane */
export function showPane(pane) {
  if (PHONE.matches) choose(pane);
}

/** Go back to the question, if one of these panes stands in its place. @param {...string} panes */
export function leavePane(...panes) {
  if (panes.includes(byId("table").dataset.pane ?? "")) showPane("question");
}

/** Make the tabs work by pointer and by arrow keys. */
export function enableTabs() {
  for (const tab of tabs()) {
    tab.addEventListener("click", () => choose(paneOf(tab)));
    tab.addEventListener("keydown", ({ key }) => {
      const shown = tabs().filter((each) => each.offsetWidth > 0);
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      const next = step ? shown.at((shown.indexOf(tab) + step) % shown.length) : undefined;
      next?.focus();
      next?.click();
    });
  }
  const reset = () => choose(PHONE.matches ? "question" : "log");
  PHONE.addEventListener("change", reset);
  reset();
}
