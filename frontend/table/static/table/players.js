/** Who plays, and who won. */

/** @import { GameSeat } from "./shapes.js" */
/** @import { Game } from "./types.js" */
import { byId, fill, h } from "./dom.js";
import { colours } from "./factions.js";
import { namedSeat, seatName } from "./setup.js";
import { listed } from "./words.js";

/** @param {GameSeat} seat */
export function controllerOf({ bot, player, open, accepted }) {
  if (bot) return player ? `${bot} bot, for ${player}` : `${bot} bot`;
  if (!accepted) return `${player}, not accepted`;
  return open ? "open seat" : (player ?? "");
}

/** @param {Game} game */
export function verdict({ status, winners }) {
  if (status === "void") return "The game was voided.";
  return winners.length ? `The ${listed(winners.map(seatName))} win.` : "The game is a draw.";
}

/** Why the game ended, as a sentence. @param {Game} game */
export function reasonOf({ reason }) {
  return reason && reason[0].toUpperCase() + reason.slice(1) + (/[.!?]$/.test(reason) ? "" : ".");
}

/** @param {GameSeat[]} seats @param {string[]} asked */
export function showPlayers(seats, asked) {
  const items = seats.map((seat) =>
    h(
      "li",
      { ...colours(seat.seat), "aria-current": asked.includes(seat.seat) && "true" },
      namedSeat(seat.seat),
      h("span", { class: "muted" }, controllerOf(seat)),
    ),
  );
  fill(byId("players"), items);
}
