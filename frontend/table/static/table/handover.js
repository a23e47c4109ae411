/** Several seats on one device: a pause in which no seat's secrets are on the screen. */

import { ask } from "./dialogs.js";
import { h } from "./dom.js";
import { seatName, setup } from "./setup.js";

const ALONE = `alone:${setup.api}`;

/** Whether one person has said that they play all of this device's seats. */
export function playsAlone() {
  return sessionStorage.getItem(ALONE) !== null;
}

/**
 * @param {string} next the seat that is asked
 * @param {string | undefined} previous the seat that had the device
 * @returns {Promise<boolean>} whether the next player has taken it
 */
export async function handOver(next, previous) {
  const form = await ask(
    {
      title: `Pass the device to the ${seatName(next)}`,
      yes: `I play the ${seatName(next)}`,
      no: previous ? `Back to the ${seatName(previous)}` : "Only watch",
    },
    h("p", {}, "Until then, the page shows only what a spectator would see."),
    h(
      "label",
      { class: "check" },
      h("input", { type: "checkbox", name: "alone" }),
      "I play every seat myself: stop asking",
    ),
  );
  if (form?.has("alone")) sessionStorage.setItem(ALONE, "");
  return form !== null;
}
