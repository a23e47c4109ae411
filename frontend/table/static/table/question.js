/** The box that says what is wanted of the player, or who is keeping them waiting. */

/** @import { Game, Offer } from "./types.js" */
import { byId, fill, fold, h } from "./dom.js";
import { blockedList, offerButton, offerList } from "./offers.js";
import { verdict } from "./players.js";
import { namedSeat, seatName } from "./setup.js";

const TITLE = document.title;

/** @param {Game} game */
function waitingFor(game) {
  const seat = game.seats.find(({ seat }) => game.waiting_on.includes(seat));
  if (!seat) return "The game cannot go on.";
  if (seat.open) return `Waiting for someone to take the ${seatName(seat.seat)}.`;
  if (seat.bot) return `The ${seatName(seat.seat)} are thinking…`;
  return `Waiting for ${seat.player} (${seatName(seat.seat)}).`;
}

/** @param {string} state @param {import("./dom.js").Child} eyebrow @param {string} prompt */
export function showHeading(state, eyebrow, prompt) {
  byId("question").dataset.state = state;
  fill(byId("asked"), eyebrow);
  if (byId("prompt").textContent !== prompt) fill(byId("prompt"), prompt);
  document.title = state === "asked" ? `● ${TITLE}` : TITLE;
}

/** @param {Game} game */
export function showPrompt(game) {
  const own = game.seat && game.you.seats.includes(game.seat) ? game.seat : null;
  if (game.status !== "active") showHeading("over", "Game over", verdict(game));
  else if (own && game.actions.length)
    showHeading("asked", [namedSeat(own), " · your move"], game.prompt);
  else showHeading("waiting", own ? namedSeat(own) : "Watching", waitingFor(game));
}

/** While entries are acted out. @param {string} text */
export function showInterlude(text) {
  showHeading("waiting", "On the board", text);
  fill(byId("offers"));
  fill(byId("hint"));
  fill(byId("turn-buttons"));
}

/**
 * @param {Game} game
 * @param {Offer[]} taken those for which the board has buttons of its own
 * @param {(offer: Offer) => void} act
 */
export function showOffers(game, taken, act) {
  const [actions, asides] = [game.actions, game.asides].map((offers) =>
    offers.filter((offer) => !taken.includes(offer)),
  );
  fill(
    byId("offers"),
    offerList(actions, { act }),
    blockedList(game.blocked),
    asides.length > 0 &&
      fold(
        { key: "asides", class: "minor" },
        "Without being asked",
        h("div", { class: "controls" }, offerList(asides, { act })),
      ),
  );
  fill(byId("hint"));
  byId("answers").scrollTop = 0;
}

/** @param {Offer} offer what a bot would do @param {string} reason @param {(offer: Offer) => void} act */
export function showHint(offer, reason, act) {
  const choice = offerButton(offer, { act });
  const why = reason ? h("p", { id: "hint-reason", class: "small" }, reason) : null;
  if (why) choice.setAttribute("aria-describedby", why.id);
  fill(byId("hint"), h("p", { class: "help" }, "The strongest bot would choose:"), choice, why);
  choice.focus();
}
