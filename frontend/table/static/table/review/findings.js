/** A finished review: its chart, and a list for each seat and for the turning points. */

/** @import { Projector } from "../replay/projector.js" */
/** @import { GameReview, ReviewMoment, ReviewTurningPoint } from "../shapes.js" */
/** @import { Game, Offer } from "../types.js" */
import { button, byId, fill, h, set } from "../dom.js";
import { fork } from "../replay/fork.js";
import { namedSeat, seatName, setup } from "../setup.js";
import { attempt } from "../trouble.js";
import { momentCard, turningPointCard } from "./cards.js";
import { showChances } from "./chances.js";

/** @typedef {Awaited<ReturnType<typeof import("../stage.js").mountStage>>} Stage */

/** The list that is no seat's. */
const TURNING_POINTS = "";

export class Findings {
  #list = h("div");
  /** The latest finding that was asked for, which a slower one must not replace. @type {object | undefined} */
  #wanted;
  #review;
  #game;
  #projector;
  #stage;
  #lookAs;
  #buttons;
  #moveCursor;

  /**
   * @param {GameReview} review @param {Game} game @param {Projector} projector @param {Stage} stage
   * @param {(seat: string) => Promise<void>} lookAs
   */
  constructor(review, game, projector, stage, lookAs) {
    this.#review = review;
    this.#game = game;
    this.#projector = projector;
    this.#stage = stage;
    this.#lookAs = lookAs;
    const seats = game.seats.map(({ seat }) => seat);
    this.#buttons = [...seats, TURNING_POINTS].map((value) =>
      button(value ? namedSeat(value) : "Turning points", () => this.#choose(value), "small", { value }),
    );
    this.#moveCursor =
      review.chances.length > 1 &&
      showChances(review, seats, projector.reel.last, {
        seek: (seq) => attempt(() => projector.seek(seq)),
        open: (point) => {
          byId("tab-review").click();
          this.#choose(TURNING_POINTS);
          return this.#show(point);
        },
      });
    fill(
      byId("review"),
      review.notice && h("p", { class: "notice warn" }, review.notice),
      h("div", { class: "row review-lists", role: "group", "aria-label": "What to list" }, this.#buttons),
      this.#list,
    );
    this.#choose(game.you.seats[0] ?? seats[0]);
    this.follow();
  }

  /** Keep up with the replay, which has moved and so has lost any sketch. */
  follow() {
    if (this.#moveCursor) this.#moveCursor(this.#projector.at);
    this.#list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  }

  /** @param {string} list a seat, or the turning points */
  #choose(list) {
    for (const each of this.#buttons) set(each, { "aria-pressed": String(each.value === list) });
    const { heading, about, cards } = list ? this.#choicesOf(list) : this.#turningPoints();
    fill(this.#list, h("h3", {}, heading), h("p", { class: "muted" }, about), cards.length > 0 && h("ol", {}, cards));
  }

  /** @param {string} seat */
  #choicesOf(seat) {
    const moments = this.#review.moments.filter((moment) => moment.seat === seat);
    const cards = moments.map((moment) => {
      const retry = () => attempt(() => fork(this.#game, moment.seq - 1, { title: "Try it again", seats: [seat] }));
      return momentCard(moment, this.#projector.reel, { show: () => this.#show(moment), retry: setup.user ? retry : undefined });
    });
    const about = cards.length
      ? `Judged only on what the ${seatName(seat)} could know. A cost is the chance to win that the better move would have added, so the chart may not show it. A point is 1%.`
      : `The review found no choice of the ${seatName(seat)} that was clearly worse than another.`;
    return { heading: "Costliest choices", about, cards };
  }

  #turningPoints() {
    const cards = this.#review.turning_points.map((point) =>
      turningPointCard(point, this.#projector.reel, () => this.#show(point)),
    );
    const about = cards.length
      ? "The moves after which the chances shifted most."
      : "No one move shifted the chances far.";
    return { heading: "Turning points", about, cards };
  }

  /** Go to just before the move, as its seat saw it. @param {ReviewMoment | ReviewTurningPoint} finding */
  #show(finding) {
    const { seq, seat, played } = finding;
    const actions = /** @type {[Offer["action"], Offer["action"]?]} */ ("better" in finding ? [played, finding.better] : [played]);
    this.#wanted = finding;
    return attempt(async () => {
      await this.#lookAs(seat);
      if (this.#wanted === finding) await this.#projector.seek(seq - 1);
      if (this.#wanted !== finding || this.#projector.at !== seq - 1) return;
      this.#stage.caption(null);
      this.#stage.sketch(...actions);
      const card = this.#list.querySelector(`[data-seq="${seq}"]`);
      card?.setAttribute("aria-current", "true");
      card?.scrollIntoView({ block: "nearest" });
    });
  }
}
