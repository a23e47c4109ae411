/** A game in play: keeping the page level with the server, and sending the player's choices. */

/** @import { Change, Connection } from "./stream.js" */
/** @import { Entry, Game, Offer } from "./types.js" */
import { createAnswering } from "./answering.js";
import { entriesBetween, get, post } from "./api.js";
import { createChat } from "./chat.js";
import { createClock } from "./clock.js";
import { button, byId, fill, set } from "./dom.js";
import { handOver, playsAlone, sharesDevice } from "./handover.js";
import { createLog } from "./log.js";
import { showNotices } from "./notices.js";
import { paceSetting } from "./pace.js";
import { showPlayers } from "./players.js";
import { showHint, showInterlude, showOffers, showPrompt } from "./question.js";
import { createRealTable } from "./real/index.js";
import { Refusal } from "./requests.js";
import { showSeating } from "./seating.js";
import { isHoldingMove, sendMove } from "./sending.js";
import { seatName } from "./setup.js";
import { mountStage } from "./stage.js";
import { createStandingOrders } from "./standing/index.js";
import { createStream } from "./stream.js";
import { attempt, showTrouble } from "./trouble.js";
import { createUndoing } from "./undoing.js";

const SPECTATOR = "spectator";
const MOST_ACTED_OUT = 60;
const LONG_BACKLOG = 12;
/** A move that the stream has not brought in this time is fetched. */
const PUSH_PATIENCE_MS = 1000;
const RECAP_BEAT = 380;
/** @type {Record<Connection, string>} */
const TROUBLES = {
  open: "",
  offline: "The connection is lost. The game is safe, and this page will catch up by itself.",
  "signed-out": "You are signed out. Sign in, and play goes on here.",
  "shut-out": "This game is private now, so this page no longer follows it.",
};

export class LiveTable {
  #log = createLog();
  #undoing = createUndoing((route, body) => this.#send(route, body));
  #chat = createChat(this.#undoing.hear);
  #answering = createAnswering(({ action }) => this.#commit("actions/", { action }));
  #beat = paceSetting();
  #clock = createClock();
  #standingOrders = createStandingOrders();
  #real = createRealTable(
    (route, body) => this.#commit(route, body),
    (route, body) => this.#send(route, body),
    () => this.#refresh(),
  );
  /** @type {Entry[]} */
  #entries = [];
  #seat = SPECTATOR;
  /** All that changes the page waits its turn here, so that two replies never interleave. */
  #queue = Promise.resolve();
  #queued = 0;
  #refreshIsQueued = false;
  /** What the stream has brought that is not yet on the page. @type {Change | undefined} */
  #pushed;
  #onPush = () => {};
  #lastChat = 0;
  #sending = false;
  #skipping = false;
  /** @type {Connection} */
  #connection = "open";
  /** The seq at which the player declined to hand the device over. */
  #keptAt = 0;
  /** What the board and the seats were last drawn from, so that a chat line disturbs neither. */
  #drawn = { board: "", seats: "" };
  #game;
  #stage;
  #stream = createStream({
    onChange: (change) => this.#hear(change),
    onGlance: (seq) => seq !== this.#game.seq && this.#refresh(),
    onConnection: (connection) => this.#showConnection(connection),
  });

  static async open() {
    /** @type {LiveTable} */
    const table = new LiveTable(
      ...(await Promise.all([get(""), mountStage((offer) => table.#act(offer))])),
    );
  }

  /** @param {Game} game @param {Awaited<ReturnType<typeof mountStage>>} stage */
  constructor(game, stage) {
    this.#game = game;
    this.#stage = stage;
    const shared = sharesDevice(game);
    this.#enqueue(() => this.#sit(shared ? SPECTATOR : (game.seat ?? SPECTATOR)));
  }

  /** @param {Connection} connection */
  #showConnection(connection) {
    if (connection !== this.#connection && !isHoldingMove())
      showTrouble(TROUBLES[connection], connection === "signed-out");
    this.#connection = connection;
  }

  /** @param {() => Promise<void>} work */
  #enqueue(work) {
    const mark = (/** @type {number} */ change) =>
      set(byId("table"), { "aria-busy": String((this.#queued += change) > 0) });
    mark(1);
    this.#queue = this.#queue
      .then(work)
      .then(() => this.#offerHandOver())
      .catch((fault) => this.#fail(fault))
      .finally(() => mark(-1))
      .then();
    return this.#queue;
  }

  /** @param {unknown} fault */
  #fail(fault) {
    if (!(fault instanceof Refusal)) reportError(fault);
    else if (fault.status === 0 || fault.status > 500) void this.#stream.lost();
    else showTrouble(fault.message, fault.signedOut);
  }

  /** Changes that come while the page is busy are shown together. @param {Change} change */
  #hear(change) {
    const earlier = this.#pushed;
    this.#pushed = { ...change, entries: [...(earlier?.entries ?? []), ...change.entries] };
    this.#onPush();
    if (!earlier) this.#enqueue(() => this.#showPushed());
  }

  async #showPushed() {
    const change = this.#pushed;
    this.#pushed = undefined;
    if (!change) return;
    if (change.chat > this.#lastChat) await this.#chat.refresh();
    this.#lastChat = change.chat;
    // A stream begins with the game that the page has, and redrawing it could swallow a press.
    if (JSON.stringify(change.game) !== JSON.stringify(this.#game))
      await this.#advance(change.game, change.entries);
  }

  /** Show the entry after `seq` once the stream brings it, or else fetch it. @param {number} seq */
  async #awaitPush(seq) {
    const hasCome = () => (this.#pushed?.game.seq ?? 0) > seq;
    if (!hasCome()) {
      await new Promise((done) => {
        this.#onPush = () => void (hasCome() && done(true));
        setTimeout(done, PUSH_PATIENCE_MS);
      });
    }
    await (hasCome() ? this.#showPushed() : this.#fetch());
  }

  async #fetch() {
    const [game] = await Promise.all([get("", { seat: this.#seat }), this.#chat.refresh()]);
    await this.#advance(game);
  }

  #refresh() {
    if (this.#refreshIsQueued) return;
    this.#refreshIsQueued = true;
    this.#enqueue(() => {
      this.#refreshIsQueued = false;
      return this.#fetch();
    });
  }

  #botIsAsked({ seats, waiting_on } = this.#game) {
    return seats.some(({ seat, bot }) => bot && waiting_on.includes(seat));
  }

  /** Show the game afresh from another seat, whose log differs too. @param {string} seat */
  async #sit(seat) {
    const game = await get("", { seat });
    this.#entries = await entriesBetween(seat, 0, game.seq);
    if (seat !== this.#seat) this.#pushed = undefined;
    this.#seat = seat;
    this.#stream.follow(seat);
    this.#draw(game);
  }

  /**
   * Act out what has happened since the page was drawn.
   *
   * @param {Game} game @param {Entry[]} [pushed] if any are missing, they are all fetched
   */
  async #advance(game, pushed = []) {
    const known = this.#entries.length;
    if (game.seq < known) return;
    // At a real table, the players' eyes are on their own pieces.
    const unseen = document.hidden || game.dice === "table";
    const beat = game.seq - known > MOST_ACTED_OUT || unseen ? 0 : this.#beat();
    let fresh = pushed.filter(({ seq }) => seq > known);
    if (fresh.length !== game.seq - known)
      fresh = await entriesBetween(this.#seat, known, game.seq, beat > 0);
    if (beat) await this.#perform(fresh, beat, this.#entries);
    this.#entries.push(...fresh.map((entry) => ({ ...entry, view: undefined })));
    // A player who skips one bot's move means the rest too, until a person is asked.
    this.#skipping &&= this.#botIsAsked(game) && game.you.playing.length > 0;
    this.#draw(game);
  }

  /** @param {Entry[]} entries @param {number} beat @param {Entry[]} before */
  async #perform(entries, beat, before) {
    for (const [place, entry] of entries.entries()) {
      if (this.#skipping) break;
      const own = entry.seat === this.#seat;
      this.#drawn.board = "";
      byId("answers").inert = true;
      if (!own && entry.seat) {
        showInterlude(`The ${seatName(entry.seat)} act.`);
        showPlayers(this.#game.seats, [entry.seat]);
        if (!document.getElementById("skip")) {
          const skip = button("Skip", () => (this.#skipping = true), "small", { id: "skip" });
          fill(byId("stage-buttons"), skip);
        }
      }
      this.#log.show([...before, ...entries.slice(0, place + 1)], before.length);
      const hurried = entries.length - place > LONG_BACKLOG ? beat / 2 : beat;
      await this.#stage.perform(entry, this.#game.seat, hurried, { linger: !own });
    }
  }

  #recap() {
    this.#enqueue(async () => {
      const { last_move: at, seq, seat } = this.#game;
      const [then, missed] = await Promise.all([
        get("", { seat: this.#seat, at }),
        entriesBetween(this.#seat, at, seq, true),
      ]);
      this.#skipping = false;
      this.#stage.showStill(then.view, seat);
      await this.#perform(missed, this.#beat() || RECAP_BEAT, this.#entries.slice(0, at));
      this.#skipping = false;
      this.#drawn.board = "";
      this.#draw(this.#game);
    });
  }

  /** @param {Game} game */
  #draw(game) {
    this.#game = game;
    const send = this.#send.bind(this);
    // While an order is open, the page stays at its entry, and offers nothing else.
    const { order } = game;
    const view = /** @type {object} */ (order?.view);
    const shown = order ? { ...game, view, actions: [], asides: [], blocked: [] } : game;
    const board = JSON.stringify([order?.entry ?? game.seq, !order, game.seat, game.status, game.you.playing]);
    if (board !== this.#drawn.board) {
      showOffers(shown, this.#stage.show(shown), (offer) => this.#act(offer));
      this.#stage.caption(null);
      this.#log.show(this.#entries.slice(0, order?.entry), game.last_move || Infinity);
    }
    const seats = JSON.stringify([
      game.seat,
      game.status,
      game.seats,
      game.undo.request,
      game.you,
      game.listed,
      game.rematch,
      game.rated,
      game.public,
    ]);
    if (seats !== this.#drawn.seats) {
      showNotices(game, send);
      showSeating(game, send);
    }
    this.#drawn = { board, seats };
    byId("answers").inert = false;
    showPrompt(game);
    this.#real.show(game, this.#entries);
    this.#clock.show(game);
    this.#standingOrders.show(game);
    this.#undoing.show(game, this.#entries);
    this.#answering.show(shown, this.#entries);
    showPlayers(game.seats, game.waiting_on);
    this.#showTurnButtons(shown);
    this.#chat.allow(game.you.may_chat);
    set(byId("table"), { "data-seq": game.seq });
  }

  /** @param {Game} game */
  #showTurnButtons({ undo, seq, seat, last_move, status, you, actions, dice }) {
    const missed = this.#entries
      .slice(last_move)
      .some((entry) => entry.seat && entry.seat !== seat);
    const next = this.#nextOnThisDevice();
    const recap = status === "active" && last_move > 0 && missed && dice !== "table";
    fill(
      byId("stage-buttons"),
      recap && button("Since your last turn", () => this.#recap(), "small"),
    );
    const hadFocus = byId("turn-buttons").contains(document.activeElement);
    fill(
      byId("turn-buttons"),
      next &&
        button(
          "Hand over",
          () => this.#enqueue(async () => void (this.#keptAt = 0)),
          "primary small",
        ),
      you.may_have_hints &&
        actions.length > 1 &&
        button("Suggest", () => this.#suggest(), "quiet small"),
      undo.possible &&
        !undo.request &&
        button(
          undo.needs_consent ? "Ask to undo" : "Undo",
          () => this.#send("undo/", { seq, seat }),
          "quiet small",
        ),
    );
    if (hadFocus) byId("prompt").focus({ preventScroll: true });
  }

  /** The seat that is asked, if it is the visitor's but not the one on the screen. */
  #nextOnThisDevice() {
    const { you, waiting_on, status, roll, order } = this.#game;
    // Dice and orders are no secret, so whoever holds the device sees to them.
    if ((roll || order) && this.#seat !== SPECTATOR) return undefined;
    const waits = (/** @type {string} */ seat) => seat !== this.#seat && waiting_on.includes(seat);
    return status === "active" ? you.playing.find(waits) : undefined;
  }

  async #offerHandOver() {
    const next = this.#nextOnThisDevice();
    if (!next || this.#keptAt === this.#game.seq) return;
    if (playsAlone() || !sharesDevice(this.#game)) return this.#sit(next);
    const previous = this.#seat;
    if (previous !== SPECTATOR) await this.#sit(SPECTATOR);
    const taken = await handOver(next, previous === SPECTATOR ? undefined : previous);
    if (taken !== next) this.#keptAt = this.#game.seq;
    await this.#sit(taken ?? SPECTATOR);
  }

  #suggest() {
    return attempt(async () => {
      const { seq, reason, label, action } = await post("hint/", { seat: this.#game.seat });
      const offer = this.#game.actions.find(
        (each) => JSON.stringify(each.action) === JSON.stringify(action),
      );
      const suggested = offer ?? /** @type {Offer} */ ({ label, action });
      if (seq === this.#game.seq) showHint(suggested, reason, (chosen) => this.#act(chosen));
    });
  }

  /** @param {string} route @param {object} body */
  async #send(route, body) {
    await attempt(() => post(route, body));
    this.#refresh();
  }

  /** @param {Offer} offer */
  #act(offer) {
    this.#answering.act(offer);
  }

  /** Send a move to a route that replies with the game. @param {string} route @param {object} body */
  #commit(route, body) {
    if (this.#sending || !this.#drawn.board) return;
    this.#sending = true;
    const { seq, seat } = this.#game;
    if (byId("table").contains(document.activeElement))
      byId("prompt").focus({ preventScroll: true });
    showTrouble("");
    this.#enqueue(async () => {
      try {
        const reply = await sendMove(route, { seq, seat, ...body }, this.#stream.isOpen);
        await (reply ? this.#advance(reply) : this.#awaitPush(seq));
      } catch (fault) {
        if (fault instanceof Refusal && fault.status === 409) this.#refresh();
        throw fault;
      } finally {
        this.#sending = false;
      }
    });
  }
}
