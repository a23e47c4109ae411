/** Several seats on one device: a pause in which no seat's secrets are on the screen. */

/** @import { Game } from "./types.js" */
import { ask } from "./dialogs.js";
import { h } from "./dom.js";
import { seatName, setup } from "./setup.js";

const ALONE = `alone:${setup.api}`;

/** Whether one person has said that they play all of this device's seats. */
export function playsAlone() {
  return sessionStorage.getItem(ALONE) !== null;
}

/** Whether the visitor has several seats. One that a bot plays for them still counts. @param {Game} game */
export function sharesDevice({ you, status }) {
  return you.seats.length > 1 && status === "active";
}

/**
 * @param {string} next the seat that is asked
 * @param {string | undefined} previous the seat that had the device
 * @returns {Promise<string | undefined>} the seat whose button was pressed, if any was
 */
export async function handOver(next, previous) {
  /** @type {string | undefined} */
  let kept;
  const form = await ask(
    {
      title: `Pass the device to the ${seatName(next)}`,
      yes: `I play the ${seatName(next)}`,
      no: previous ? `Back to the ${seatName(previous)}` : "Only watch",
      onNo: () => (kept = previous),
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
  return form ? next : kept;
}
