/** Finding players at the table: a challenge and its answers, the open list, and a rematch. */

/** @import { Send } from "./seating.js" */
/** @import { Game } from "./types.js" */
import { post } from "./api.js";
import { ask } from "./dialogs.js";
import { button, h } from "./dom.js";
import { seatName } from "./setup.js";
import { attempt } from "./trouble.js";
import { listed } from "./words.js";

/** @param {string} yes @param {string} route @param {Game} game @param {Send} send */
function callOff(yes, route, { part_of }, send) {
  const then = part_of
    ? "The match stays open, to be played with Theseus's dice or reported."
    : "It will be void, and count for nothing.";
  const wording = { title: `${yes} this game?`, yes, look: "danger" };
  return button(yes, async () => (await ask(wording, h("p", {}, then))) && send(route, {}), "small");
}

/** @param {Game} game */
function termsOf({ you, rated, dice }) {
  const terms = [
    `You are asked to play the ${listed(you.seats.map(seatName))}`,
    rated && " in a rated game",
    dice === "table" && ", with real dice that the players type in",
  ];
  return `${terms.filter(Boolean).join("")}. A move accepts too.`;
}

/** @param {Game} game @param {Send} send */
function challenge(game, send) {
  return h(
    "div",
    { class: "notice accent", role: "status" },
    h("p", {}, termsOf(game)),
    h(
      "div",
      { class: "row" },
      button("Accept", () => send("accept/", {}), "primary small"),
      callOff("Decline", "decline/", game, send),
    ),
  );
}

/** @param {Game} game @param {Send} send */
function waiting(game, send) {
  const { you, seats } = game;
  const asked = seats.filter(({ accepted, bot }) => !accepted && !bot);
  if (!you.may_withdraw && !(asked.length && you.seats.length)) return null;
  const names = listed([...new Set(asked.map(({ player }) => player ?? ""))]);
  const what = game.part_of ? "agree to real dice" : "accept";
  const toggle = () => send("listing/", { listed: !game.listed });
  return h(
    "div",
    { class: "notice row spread", role: "status" },
    asked.length > 0 && h("span", {}, `Waiting for ${names} to ${what}.`),
    you.may_list && game.listed && h("span", {}, "Any member can join from the open list."),
    you.may_list && button(game.listed ? "Take off the list" : "Put on the open list", toggle, "small"),
    you.may_withdraw && callOff("Withdraw", "withdraw/", game, send),
  );
}

/** @param {Game} game @param {Send} send */
export function challengeNotice(game, send) {
  if (game.status !== "active") return null;
  return game.you.is_challenged ? challenge(game, send) : waiting(game, send);
}

/** @param {Game} game */
export function rematchButtons({ you, rematch, part_of }) {
  if (!you.may_rematch) return null;
  if (rematch) return h("a", { class: "button", href: `/games/${rematch}/` }, "Go to the rematch");
  const offer = (/** @type {boolean} */ swap) => () =>
    attempt(async () => location.assign((await post("rematch/", { swap })).url));
  return [
    button(part_of ? "Friendly rematch" : "Rematch", offer(false)),
    you.may_swap_sides && button("Swap sides and play again", offer(true)),
  ];
}
