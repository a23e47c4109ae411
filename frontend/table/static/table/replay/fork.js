/** "Play on from here". */

/** @import { GameSeat } from "../shapes.js" */
/** @import { Game } from "../types.js" */
import { get, post } from "../api.js";
import { ask, field } from "../dialogs.js";
import { h } from "../dom.js";
import { seatName, setup } from "../setup.js";

const [ME, OPEN, BOT] = ["me", "open", "bot:"];

/** @param {GameSeat} seat @param {boolean} mine */
function controllerField({ seat, bot }, mine) {
  const bots = setup.bots[seat];
  const usual = mine ? ME : BOT + (bot ?? setup.usual_bots[seat]);
  const choices = [
    [ME, "Me"],
    [OPEN, "Someone, by link"],
    ...bots.map((name) => [BOT + name, setup.bot_labels[name]]),
  ];
  const options = choices.map(([value, label]) =>
    h("option", { value, selected: value === usual }, label),
  );
  return field(seatName(seat), h("select", { name: seat }, options));
}

/** @param {string} seat @param {string} choice */
function controller(seat, choice) {
  if (choice === ME) return { seat, player: setup.user };
  return choice === OPEN ? { seat, open: true } : { seat, bot: choice.slice(BOT.length) };
}

/**
 * @param {Game} game @param {number} at
 * @param {{title?: string, seats?: string[]}} [options] `seats` are the ones that start as "Me"
 */
export async function fork(game, at, { title = "Play on from here", seats: mine = game.you.seats } = {}) {
  const own = mine.length ? mine : (await get("", { at })).waiting_on;
  const form = await ask(
    { title, yes: "Start the new game" },
    h(
      "p",
      {},
      `A new, unrated game starts from entry ${at}, with fresh dice. This one stays as it is.`,
    ),
    game.seats.map((seat) => controllerField(seat, own.includes(seat.seat))),
  );
  if (!form) return;
  const seats = game.seats.map(({ seat }) => controller(seat, String(form.get(seat))));
  location.assign((await post("fork/", { at, seats })).url);
}
