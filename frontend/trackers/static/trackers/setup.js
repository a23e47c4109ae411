/** What the server wrote into the sheet's page and the replay's alike. */

/** @import { TrackerSetup } from "./shapes.js" */
import { byId } from "../table/dom.js";
import { seatMark } from "../table/factions.js";
import { layOut } from "./layout.js";

/** @param {string} id of a script element that holds JSON */
export function given(id) {
  return JSON.parse(byId(id).textContent ?? "");
}

/** @type {TrackerSetup} */
export const { sheet, names } = given("setup");
export const layout = layOut(sheet);

/** @param {string} seat */
export function namedSide(seat) {
  return seatMark(seat, names[seat]);
}
