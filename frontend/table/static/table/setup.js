/** What the server wrote into the page. */

/** @import { TableSetup } from "./shapes.js" */
import { byId } from "./dom.js";
import { seatMark, splitSeat } from "./factions.js";
import { spoken } from "./words.js";

/** @type {TableSetup} */
export const setup = JSON.parse(byId("setup").textContent ?? "");

/** @param {string} seat */
export function seatName(seat) {
  const { faction, number } = splitSeat(seat);
  return `${setup.factions[faction] ?? spoken(faction)} ${number}`.trim();
}

/** @param {string} seat */
export function namedSeat(seat) {
  return seatMark(seat, seatName(seat));
}
