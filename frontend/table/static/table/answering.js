/**
 * The answers that the page gives for its player: a usual one after a countdown, and the second
 * half of two that were given at once. Both are sent as ordinary actions.
 */

/** @import { Entry, Game, Offer, Sequel } from "./types.js" */
import { questionChanged, questionLeft } from "./clicks.js";
import { button, byId, fill, h } from "./dom.js";
import { createHabits } from "./habits.js";
import { playsAlone } from "./handover.js";

const CALLED_OFF = "The attack did not follow, since things have changed. Choose again.";

/** Whether the player has the question before their eyes, and is not busy with something else. */
function isWatched() {
  return (
    !document.hidden &&
    byId("answers").offsetHeight > 0 &&
    !document.querySelector("dialog[open], #chat-form:focus-within")
  );
}

/** A first move accepts a challenge, and at a real table the player looks elsewhere. @param {Game} game */
function mayAnswer({ you, seat, last_move, dice }) {
  return you.playing.includes(seat ?? "") && last_move > 0 && dice !== "table";
}

/** @param {(offer: Offer) => void} commit */
export function createAnswering(commit) {
  const box = byId("usual");
  const habits = createHabits();
  /** @type {Sequel | undefined} */
  let sequel;
  /** @type {Game | undefined} */
  let drawn;
  let timer = 0;
  /** What the player's next touch or key does. */
  let interrupt = () => {};

  function stop() {
    clearTimeout(timer);
    interrupt = () => {};
  }

  /** @param {Offer} offer */
  function act(offer) {
    stop();
    if (offer.usual) habits.learn(offer);
    else sequel = offer.sequel;
    commit(offer);
  }

  /** @param {Offer} offer @param {number} ms */
  function countDown(offer, ms) {
    const words = h("span", { role: "status" }, "In a moment: ", h("strong", {}, offer.label));
    const bar = h("span", { class: "countdown" });
    const wait = button("Let me choose", () => interrupt(), "small");
    fill(box, h("div", { class: "usual" }, words, wait, bar));
    bar.animate({ scale: ["1 1", "0 1"] }, ms);
    // The strip keeps its size, so that no button moves from under a finger.
    interrupt = () => {
      stop();
      bar.remove();
      fill(words, "Take your time.");
      wait.ariaDisabled = "true";
    };
    words.style.minHeight = `${words.offsetHeight}px`;
    timer = setTimeout(() => {
      if (!isWatched()) return interrupt();
      questionLeft();
      act(offer);
    }, ms);
  }

  /** Call this whenever the table has been drawn. @param {Game} game @param {Entry[]} entries */
  function show(game, entries) {
    const before = drawn;
    drawn = game;
    // Any answer would end a request to undo.
    if (game.undo.request) interrupt();
    const sameSeat = before?.seat === game.seat;
    if (sameSeat && before.seq === game.seq && before.actions.length === game.actions.length) return;
    questionChanged();
    stop();
    fill(box);
    const undoing = game.undo.request || entries.at(-1)?.kind === "restore";
    if (undoing || (sequel && game.seat && sequel.seat !== game.seat)) sequel = undefined;
    if (!game.actions.length || undoing) return;

    const usual = game.actions.find((offer) => offer.usual);
    if (sequel && !usual) {
      const next = sequel.pick(game);
      sequel = undefined;
      if (next) timer = setTimeout(() => act(next));
      else fill(box, h("p", { class: "notice warn small", role: "status" }, CALLED_OFF));
    }
    // One who has just sat down needs time to look round.
    const settled = sameSeat || (before?.seat && playsAlone());
    const ms = usual && settled && mayAnswer(game) && isWatched() ? habits.waitFor(usual) : 0;
    if (usual && ms) countDown(usual, ms);
  }

  for (const sign of ["pointerdown", "keydown", "wheel", "visibilitychange"])
    document.addEventListener(sign, () => interrupt(), { capture: true, passive: true });

  return { act, show };
}
