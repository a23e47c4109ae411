/** Getting a move to the server, however long that takes. */

/** @import { Game } from "./types.js" */
import { post } from "./api.js";
import { pause } from "./effects.js";
import { Refusal } from "./requests.js";
import { showTrouble } from "./trouble.js";

const RETRY_MS = 2000;
const UNSENT = "Your move has not been sent yet. Keep this page open, and it will be sent once";
const OVERTAKEN = "The game moved on before your move could be sent, so it was not made.";

let holding = false;
window.addEventListener("beforeunload", (event) => holding && event.preventDefault());

/** Whether a move is waiting to be sent again. */
export const isHoldingMove = () => holding;

/** @param {Refusal} refusal */
const mayPass = ({ status, signedOut }) => signedOut || status === 0 || status > 500;

/**
 * Every attempt carries the same key, so a move whose reply was lost is not made twice.
 *
 * @param {string} route @param {object} body
 * @param {() => boolean} isPushed whether the stream will bring the new position
 * @returns {Promise<Game | null>} the game, unless it is left to the stream
 */
export async function sendMove(route, body, isPushed) {
  const key = { "Idempotency-Key": Math.random().toString(36).slice(2) + Date.now() };
  let said = "";
  try {
    for (;;) {
      try {
        const headers = isPushed() && !holding ? { ...key, Prefer: "return=minimal" } : key;
        const game = /** @type {Game | null} */ (await post(route, body, headers));
        if (holding) showTrouble("");
        return game;
      } catch (fault) {
        if (!(fault instanceof Refusal)) throw fault;
        if (holding && fault.status === 409) throw new Refusal(OVERTAKEN, fault.status);
        if (!mayPass(fault)) throw fault;
        const text = `${UNSENT} ${fault.signedOut ? "you have signed in again" : "the server can be reached"}.`;
        if (text !== said) showTrouble((said = text), fault.signedOut);
        holding = true;
        await pause(RETRY_MS);
      }
    }
  } finally {
    holding = false;
  }
}
