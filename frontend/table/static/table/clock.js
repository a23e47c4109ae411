/** The game's clock: a countdown in the table's bar, and its terms in the Game tab. */

/** @import { Game } from "./types.js" */
import { byId, fill, h, set } from "./dom.js";
import { seatName } from "./setup.js";

const [MINUTE, HOUR, DAY] = [60, 3600, 86400];

/** @param {number} seconds */
function timeLeft(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  const count = (/** @type {number} */ unit, within = Infinity) => Math.floor((whole % within) / unit);
  if (whole >= DAY) return `${count(DAY)} d ${count(HOUR, DAY)} h`;
  if (whole >= HOUR) return `${count(HOUR)} h ${count(MINUTE, HOUR)} min`;
  return `${count(MINUTE)}:${String(count(1, MINUTE)).padStart(2, "0")}`;
}

/** @param {Game} game @param {NonNullable<Game["clock"]>} clock */
function terms({ seats }, { text, bank_seconds, banks, running, deadline }) {
  const resting = seats.filter(({ seat, bot }) => bank_seconds && !bot && seat !== running);
  const at = deadline && new Date(deadline).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return [
    h("strong", {}, "Clock: "),
    `${text}.`,
    running && ` The ${seatName(running)} have until ${at}.`,
    resting.map(({ seat }) => ` The ${seatName(seat)} have ${timeLeft(banks[seat])} in the bank.`),
  ];
}

export function createClock() {
  const face = h("span", { id: "clock", role: "timer", hidden: true });
  const warning = h("p", { id: "clock-warning", class: "notice warn small", role: "alert", hidden: true });
  const about = h("p", { id: "clock-terms", hidden: true });
  byId("status").before(face);
  byId("notices").before(warning);
  byId("seating").before(about);
  /** How far the server's clock is ahead of this device's. A reply can only be late. */
  let ahead = -Infinity;
  let timer = 0;

  /** @param {Game} game @param {NonNullable<Game["clock"]>} clock */
  function tick(game, clock) {
    const { running, deadline, remind_at, then } = clock;
    const now = Date.now() / 1000 + ahead;
    const left = Date.parse(deadline ?? "") / 1000 - now;
    const short = now >= Date.parse(remind_at ?? "") / 1000;
    const text = left > 0 ? `${timeLeft(left)} left` : "Time is up";
    const title = running && `The time of the ${seatName(running)}`;
    set(face, { class: short ? "badge danger" : "badge", title });
    fill(face, running ? text : "Clock stopped");
    const warned = short && game.you.playing.includes(running ?? "");
    if (warned === warning.hidden) {
      const ending = then === "bot" ? "a bot takes your seat" : "you forfeit";
      fill(warning, `Your time is running out. Move soon, or ${ending}.`).hidden = !warned;
    }
    if (left > 0) timer = window.setTimeout(() => tick(game, clock), 1000 * (left % 1 || 1));
  }

  return {
    /** @param {Game} game */
    show(game) {
      clearTimeout(timer);
      const clock = game.status === "active" && game.clock;
      face.hidden = about.hidden = !clock;
      if (!clock) return void (warning.hidden = true);
      ahead = Math.max(ahead, clock.now - Date.now() / 1000);
      fill(about, ...terms(game, clock));
      tick(game, clock);
    },
  };
}
