/** The usual answers that this browser's player leaves to the page, and how long it waits first. */

/** @import { Offer } from "./types.js" */
import { byId } from "./dom.js";
import { setup } from "./setup.js";

const WAIT = `usual-wait:${setup.user}`;

/** A refusal's code says which question it answers. @param {Offer} offer */
function keyOf({ action }) {
  const kind = [action.type, "offer" in action ? action.offer : ""].join();
  return `habit:${setup.user}:${kind}`;
}

export function createHabits() {
  const select = /** @type {HTMLSelectElement} */ (byId("usual-wait"));
  select.value = localStorage.getItem(WAIT) ?? select.value;
  select.addEventListener("change", () => localStorage.setItem(WAIT, select.value));
  return {
    /** @param {Offer} offer a usual answer that the player has given by hand */
    learn: (offer) => localStorage.setItem(keyOf(offer), ""),
    /** The milliseconds before the page gives it, or 0 if the player must. @param {Offer} offer */
    waitFor: (offer) => (localStorage.getItem(keyOf(offer)) === null ? 0 : Number(select.value)),
  };
}
