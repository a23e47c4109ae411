/** A request to undo: what it would take back, and then how it was answered. */

/** @import { ChatMessage } from "./shapes.js" */
/** @import { Entry, Game } from "./types.js" */
/** @import { Send } from "./seating.js" */
import { button, byId, fill, h } from "./dom.js";
import { takenBack } from "./log.js";
import { seatName, setup } from "./setup.js";
import { listed } from "./words.js";

const MOST_LINES = 4;

/** The log's sentences after entry `to`, as this seat saw them. @param {Entry[]} entries @param {number} to */
function atStake(entries, to) {
  const gone = takenBack(entries);
  const lines = entries
    .filter(({ seq }) => seq > to && !gone.has(seq))
    .flatMap(({ events }) => events.map(({ text }) => text).filter(Boolean));
  if (!lines.length) return ["A choice that changed nothing on the board."];
  if (lines.length <= MOST_LINES) return lines;
  return [...lines.slice(0, MOST_LINES - 1), `And ${lines.length - MOST_LINES + 1} more lines of the log.`];
}

/** @param {Game} game @param {Entry[]} entries @param {Send} send */
function pending({ undo: { request }, you }, entries, send) {
  if (!request) return null;
  const answer = (/** @type {string} */ seat, /** @type {boolean} */ agree) => () =>
    send("undo/answer/", { seat, agree, to: request.to });
  const mine = request.waiting_on.find((seat) => you.playing.includes(seat));
  const buttons = mine
    ? [
        button("Allow", answer(mine, true), "primary small"),
        button("Refuse", answer(mine, false), "small"),
      ]
    : you.playing.includes(request.seat) &&
      button("Withdraw", answer(request.seat, false), "small");
  const moment = { href: `${setup.replay}?at=${request.to}`, target: "_blank" };
  return h(
    "div",
    { class: "notice warn", role: "status" },
    h("p", {}, `The ${seatName(request.seat)} ask to take this back:`),
    h("ul", {}, atStake(entries, request.to).map((line) => h("li", {}, line))),
    !mine && h("p", {}, `Waiting for the ${listed(request.waiting_on.map(seatName))}.`),
    h("div", { class: "row" }, buttons, h("a", moment, "See the board before it")),
  );
}

/**
 * It stands until the player moves again, so that one who was away still learns of it.
 *
 * @param {Game} game @param {Entry[]} entries @param {ChatMessage} [news] the last notice of an undo
 */
function outcome({ undo, you, status }, entries, news) {
  if (!news || undo.request || status !== "active" || !you.playing.length) return "";
  const since = entries.slice(news.seq);
  if (since.some(({ kind, seat }) => kind === "act" && you.playing.includes(seat ?? ""))) return "";
  if (news.code !== "undo-asked") return news.author === setup.user ? "" : news.text;
  const lapsed = since.length > 0 && since[0].kind !== "restore";
  return lapsed && news.author === setup.user ? "Play went on, so your request to undo has lapsed." : "";
}

/** @param {Send} send */
export function createUndoing(send) {
  /** @type {ChatMessage | undefined} */
  let news;
  /** @type {[Game, Entry[]] | undefined} */
  let shown;
  let drawn = "";

  /** @param {Game} game @param {Entry[]} entries */
  function show(game, entries) {
    shown = [game, entries];
    const words = outcome(game, entries, news);
    const now = JSON.stringify([game.seat, game.undo.request, game.you.playing, words]);
    if (now === drawn) return;
    drawn = now;
    const answer = words && h("p", { class: "notice", role: "status" }, words);
    fill(byId("undo"), pending(game, entries, send), answer);
    if (game.undo.request) byId("answers").scrollTop = 0;
  }

  /** @param {ChatMessage} message any line of the chat */
  function hear(message) {
    if (!message.code.startsWith("undo-")) return;
    news = message;
    if (shown) show(...shown);
  }

  return { show, hear };
}
