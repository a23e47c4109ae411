/** What a game at a real table adds to the question: orders, the keypad, and corrections. */

/** @import { Entry, Game } from "../types.js" */
import { button, byId, fill, h } from "../dom.js";
import { showHeading } from "../question.js";
import { namedSeat } from "../setup.js";
import { attempt } from "../trouble.js";
import { correctBoard } from "./corrections.js";
import { keypad, whatToRoll } from "./keypad.js";

const RECENT_LINES = 2;
/** The next key appears under the thumb, and a double tap must not press it. */
const DOUBLE_TAP_MS = 300;

/** @param {Entry[]} entries */
function linesOf(entries) {
  return entries.flatMap(({ events }) => events.map(({ text }) => text).filter(Boolean));
}

/** @param {Game} game */
function plays({ status, seat, you }) {
  return status === "active" && seat !== null && you.playing.includes(seat);
}

/**
 * @param {(route: string, body: object) => void} commit sends a move, and shows its reply
 * @param {(route: string, body: object) => void} send sends anything else, and looks again
 * @param {() => void} refresh
 */
export function createRealTable(commit, send, refresh) {
  const box = byId("real");
  const left = h("span");
  let drawn = "";
  /** The entry up to which the orders that wait have been counted on the page. */
  let seen = 0;

  /** @param {string} route @param {object} body */
  function tap(route, body) {
    if (box.ariaDisabled) return;
    box.ariaDisabled = "true";
    setTimeout(() => (box.ariaDisabled = null), DOUBLE_TAP_MS);
    commit(route, body);
  }

  /** @param {NonNullable<Game["order"]>} order */
  function orderButtons({ entry, number }) {
    const done = (/** @type {boolean} */ rest) => () =>
      tap("orders/done/", { entry, number, until: rest ? seen : 0 });
    return [
      button("Done", done(false), "primary done", { id: "done" }),
      button(left, done(true), "quiet rest"),
    ];
  }

  /** @param {Game} game @param {Entry[]} entries */
  function contests({ contestable, seq, seat, undo }, entries) {
    return contestable.map(({ seq: entry, needs_consent }) =>
      h(
        "div",
        { class: "notice warn", role: "status" },
        h("p", {}, linesOf(entries.slice(entry - 1, entry)).join(" ")),
        !undo.request &&
          button(
            needs_consent ? "Contest, and ask to go back" : "Contest",
            () => send("contest/", { seq, seat, entry }),
            "small",
          ),
      ),
    );
  }

  /** @param {Game} game @param {Entry[]} entries */
  function draw(game, entries) {
    const { order, roll, seq, seat } = game;
    if (order) return fill(box, orderButtons(order));
    const undone = entries.at(-1)?.kind === "restore";
    const recent = undone ? [] : linesOf(entries.slice(-RECENT_LINES)).slice(-RECENT_LINES);
    const correct = () => attempt(() => correctBoard(seat)).then(refresh);
    fill(
      box,
      contests(game, entries),
      roll && keypad(roll, seq, (body) => tap("rolls/", body)),
      !game.contestable.length &&
        recent.length > 0 &&
        h("p", { class: "recent muted small" }, recent.join(" ")),
      !roll && button("Correct the board", correct, "small correct"),
    );
  }

  /** @param {Game} game */
  function showBotDice(game) {
    const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) =>
      send("bot-dice/", { bot_dice: target.checked ? "theseus" : "table" });
    const tick = h("input", { type: "checkbox", checked: game.bot_dice === "theseus", onchange });
    const wanted = plays(game) && game.seats.some(({ bot }) => bot);
    fill(
      byId("real-settings"),
      wanted && h("label", { class: "check" }, tick, "Leave the bots' dice to Theseus"),
    );
  }

  /** It follows `showPrompt`, whose heading it may replace. @param {Game} game @param {Entry[]} entries */
  function show(game, entries) {
    if (game.dice !== "table") return;
    const { order, roll } = game;
    const moment = order ? [order.entry, order.number] : [game.seq, game.undo.request];
    const now = JSON.stringify([moment, game.seat, plays(game), game.bot_dice]);
    if (now !== drawn) {
      if (plays(game)) draw(game, entries);
      else fill(box);
      showBotDice(game);
      // On a short screen, the keys would begin below the fold.
      box.querySelector(".keys, .done")?.scrollIntoView({ block: "nearest" });
    }
    [drawn, seen] = [now, game.seq];
    if (order) {
      fill(left, order.left > 0 && `All done (${order.left} more)`);
      showHeading("asked", "On the table", order.text);
    } else if (roll && game.status === "active") {
      const whose = roll.whose && [namedSeat(roll.whose), " · "];
      const state = plays(game) ? "asked" : "waiting";
      showHeading(state, [whose, whatToRoll(roll)], `${roll.label}.`);
    }
  }

  return { show };
}
