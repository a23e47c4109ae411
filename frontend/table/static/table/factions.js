/** A seat's colour and mark. */

import { h } from "./dom.js";

/** "north-2" is the second seat of the faction "north". @param {string} seat */
export function splitSeat(seat) {
  const [, faction = seat, number = ""] = seat.match(/^(.*)-(\d+)$/) ?? [];
  return { faction, number };
}

/** The attributes that give an element a seat's `--faction` colour. @param {string} seat */
export function colours(seat) {
  const { faction, number } = splitSeat(seat);
  return { "data-faction": faction, "data-twin": number || null };
}

/** @param {string} seat @param {string} label */
export function seatMark(seat, label) {
  return h("span", { class: "faction", ...colours(seat) }, label);
}
