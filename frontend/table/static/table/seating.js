/** The Game tab: seats, bots that take over, spectators, conceding and voiding. */

/** @import { GameSeat } from "./shapes.js" */
/** @import { Game } from "./types.js" */
import { patch } from "./api.js";
import { ask, field } from "./dialogs.js";
import { button, byId, fill, fold, h } from "./dom.js";
import { copyLink } from "./notices.js";
import { controllerOf } from "./players.js";
import { namedSeat, seatName, setup } from "./setup.js";
import { attempt } from "./trouble.js";

/** @typedef {(route: string, body: object) => Promise<void>} Send posts, and redraws the table */

/** @param {Game} game @param {string} seat @param {Send} send */
async function handToBot({ rated }, seat, send) {
  const options = setup.bots[seat].map((bot) =>
    h("option", { value: bot, selected: bot === setup.usual_bots[seat] }, setup.bot_labels[bot]),
  );
  const form = await ask(
    { title: `Let a bot play the ${seatName(seat)}?`, yes: "Hand over" },
    h("p", {}, "The seat's player can take it back at any time."),
    rated && h("p", {}, "Once a bot has played, the seat can lose rating but cannot gain any."),
    field("Bot", h("select", { name: "bot" }, options)),
  );
  if (form) await send(`seats/${seat}/`, { bot: form.get("bot") });
}

/** @param {string} seat @param {Send} send */
async function concede(seat, send) {
  const wording = { title: `Concede as the ${seatName(seat)}?`, yes: "Concede", look: "danger" };
  if (await ask(wording, h("p", {}, "You leave the game, and it counts as a loss."))) {
    await send("concede/", { seat });
  }
}

/** @type {Record<string, string>} The button for each way in which the visitor can void a game. */
const VOIDING = { alone: "Void the game", ask: "Ask to void the game", agree: "Agree to void it" };

/** @param {string} way @param {Send} send */
async function voidGame(way, send) {
  const form = await ask(
    { title: "Void this game?", yes: VOIDING[way], look: "danger" },
    way === "ask" && h("p", {}, "The players who would lose by it must agree. Any move ends the request."),
    h("p", {}, "It ends with no result, and cannot be resumed. The players see your reason."),
    field("Reason", h("input", { name: "reason", required: true, maxlength: 300 })),
  );
  if (form) await send(way === "alone" ? "void/" : "void/agree/", { reason: form.get("reason") });
}

/** The names in an imported game are not this site's members. @param {Game} game @param {GameSeat} seat */
function profileLink({ origin }, seat) {
  const href = `/members/${encodeURIComponent(seat.player ?? "")}/`;
  return seat.player && setup.user && origin !== "import"
    ? h("a", { href }, controllerOf(seat))
    : h("span", { class: "muted" }, controllerOf(seat));
}

/** @param {Game} game @param {GameSeat} seat @param {Send} send */
function seatRow(game, seat, send) {
  const { you, status } = game;
  const mayHand =
    status === "active" && !seat.bot && (you.organiser || you.playing.includes(seat.seat));
  return h(
    "li",
    { class: "row spread" },
    h("span", {}, namedSeat(seat.seat), " ", profileLink(game, seat)),
    mayHand && button("Hand to a bot", () => handToBot(game, seat.seat, send), "small"),
  );
}

/** @param {Game} game */
function ratingOf({ rated, seats, status }) {
  if (!rated || status === "void") return "Unrated";
  return seats.every(({ accepted, open }) => accepted && !open) ? "Rated" : "Rated once accepted";
}

/** @param {Game} game */
function sharing(game) {
  const link = copyLink("Link for spectators", game.url);
  link.hidden = !game.public;
  const box = h("input", { type: "checkbox", checked: game.public });
  box.addEventListener("change", async () => {
    if (!(await attempt(() => patch({ public: box.checked })))) box.checked = !box.checked;
    link.hidden = !box.checked;
  });
  return [game.you.may_share && h("label", { class: "check" }, box, "Anyone may watch"), link];
}

/** @param {Game} game @param {Send} send */
export function showSeating(game, send) {
  const own = game.status === "active" && game.you.playing.find((seat) => seat === game.seat);
  const { voiding } = game.you;
  fill(
    byId("seating"),
    h(
      "ul",
      { class: "list" },
      game.seats.map((seat) => seatRow(game, seat, send)),
    ),
    sharing(game),
    h(
      "div",
      { class: "row" },
      own && button("Concede", () => concede(own, send), "danger small"),
      voiding in VOIDING && button(VOIDING[voiding], () => voidGame(voiding, send), "danger small"),
      voiding === "wait" && h("span", { class: "badge warn" }, "The void awaits agreement"),
      h("span", { class: "badge" }, ratingOf(game)),
    ),
    fold(
      { key: "dice", class: "minor fingerprint" },
      "Are the dice fair?",
      "They come from a secret that is shown after the game. Its SHA-256 is ",
      h("code", {}, game.commitment),
    ),
  );
}
