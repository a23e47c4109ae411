/** The one place where the table says that something went wrong. */

import { button, byId, fill } from "./dom.js";
import { Refusal } from "./requests.js";

/** @param {string} text or "" once all is well */
export function showTrouble(text) {
  const close = button("Close", () => showTrouble(""), "quiet small");
  fill(byId("trouble"), text, close).hidden = !text;
}

/**
 * Run `work`, and show the reason if the server refuses it.
 *
 * @param {() => Promise<unknown>} work
 * @returns {Promise<boolean>} whether it was done
 */
export async function attempt(work) {
  try {
    await work();
    return true;
  } catch (fault) {
    if (!(fault instanceof Refusal)) throw fault;
    showTrouble(fault.message);
    return false;
  }
}
