/** The one place where the table says that something went wrong. */

import { button, byId, fill, h } from "./dom.js";
import { Refusal } from "./requests.js";

/** It opens another tab, so that this one keeps what it has not sent. */
function signInLink() {
  const href = `/accounts/login/?${new URLSearchParams({ next: location.pathname })}`;
  return h("a", { href, target: "_blank", class: "button small" }, "Sign in");
}

/** @param {string} text or "" once all is well @param {boolean} [signedOut] */
export function showTrouble(text, signedOut = false) {
  const close = button("Close", () => showTrouble(""), "quiet small");
  fill(byId("trouble"), text, signedOut && signInLink(), close).hidden = !text;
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
    showTrouble(fault.message, fault.signedOut);
    return false;
  }
}
