/** What needs a player's attention besides the question: invitations, stand-ins, the end. */

/** @import { Game } from "./types.js" */
/** @import { Send } from "./seating.js" */
import { post } from "./api.js";
import { challengeNotice, rematchButtons } from "./challenge.js";
import { button, byId, fill, h } from "./dom.js";
import { reasonOf } from "./players.js";
import { seatName, setup } from "./setup.js";
import { attempt } from "./trouble.js";

/** The shell's script makes the button work. @param {string} label @param {string} path */
export function copyLink(label, path) {
  const value = new URL(path, setup.origin).href;
  return h(
    "div",
    { class: "copy-link" },
    h("input", { readonly: true, value, "aria-label": label }),
    h("button", { type: "button", class: "button", "data-copy": true }, "Copy"),
    setup.link_warning ? h("p", { class: "muted small" }, setup.link_warning) : null,
  );
}

/** @param {Game} game */
function invitations(game) {
  return Object.entries(game.invitations).map(([seat, path]) =>
    h(
      "div",
      { class: "notice accent" },
      h("p", {}, `Send this link to whoever plays the ${seatName(seat)}.`),
      copyLink(`Invitation for the ${seatName(seat)}`, path),
    ),
  );
}

/** @param {Game} game */
function ending(game) {
  if (game.status === "active") return null;
  const link = (/** @type {string} */ href, /** @type {string} */ text, look = "") =>
    h("a", { class: `button ${look}`, href }, text);
  const review = `${setup.replay}#review`;
  const askForReview = () => attempt(() => post("review/", {}).then(() => location.assign(review)));
  return [
    h("p", {}, reasonOf(game)),
    game.part_of_url && link(game.part_of_url, `Back to ${game.part_of}`, "primary"),
    link(setup.replay, "Watch the replay", game.part_of_url ? "" : "primary"),
    link(`${setup.replay}?at=${game.last_seq}#summary`, "Battle summary"),
    setup.reviewed
      ? link(review, "See the review")
      : setup.reviewable && setup.user && button("Review this game", askForReview),
    rematchButtons(game),
  ];
}

/** @param {Game} game @param {Send} send */
function standIns({ seats, you, status }, send) {
  const given = seats.filter(
    ({ seat, bot }) => bot && you.seats.includes(seat) && status === "active",
  );
  return given.map(({ seat }) =>
    h(
      "div",
      { class: "notice" },
      h("p", {}, `A bot is playing the ${seatName(seat)} for you.`),
      button("Take my seat back", () => send(`seats/${seat}/`, { bot: null }), "small"),
    ),
  );
}

/** @param {Game} game @param {Send} send */
export function showNotices(game, send) {
  fill(
    byId("notices"),
    game.fault && h("p", { class: "notice danger" }, game.fault),
    ending(game),
    challengeNotice(game, send),
    standIns(game, send),
    invitations(game),
  );
}
