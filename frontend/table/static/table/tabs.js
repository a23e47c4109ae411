import { byId, set } from "./dom.js";

/** Make a tab list work by pointer and by arrow keys. @param {HTMLElement} list */
export function enableTabs(list) {
  const tabs = [...list.querySelectorAll("button")];

  /** @param {HTMLElement} chosen */
  function choose(chosen) {
    for (const tab of tabs) {
      set(tab, { "aria-selected": String(tab === chosen), tabindex: tab === chosen ? 0 : -1 });
      byId(tab.getAttribute("aria-controls") ?? "").hidden = tab !== chosen;
    }
  }

  tabs.forEach((tab, place) => {
    tab.addEventListener("click", () => choose(tab));
    tab.addEventListener("keydown", ({ key }) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      const next = step ? tabs.at((place + step) % tabs.length) : undefined;
      next?.focus();
      next?.click();
    });
  });
  choose(tabs[0]);
}
