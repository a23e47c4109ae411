/** How fast this browser's player likes moves to be acted out. */

import { byId } from "./dom.js";

const USUAL_BEAT = "380";

/** @returns {() => number} the milliseconds of one small movement, or 0 for no animation */
export function paceSetting() {
  const select = /** @type {HTMLSelectElement} */ (byId("pace"));
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  select.value = localStorage.getItem("pace") ?? (still ? "0" : USUAL_BEAT);
  select.addEventListener("change", () => localStorage.setItem("pace", select.value));
  return () => Number(select.value);
}
