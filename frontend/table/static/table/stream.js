/** Hearing what has changed in the game, as one seat sees it. */

/** @import { Edit } from "./patches.js" */
/** @import { Entry, Game } from "./types.js" */
import { get } from "./api.js";
import { patched } from "./patches.js";
import { Refusal, request } from "./requests.js";
import { setup } from "./setup.js";

const RETRY_MS = 3000;
const FIRST_GLANCE_MS = 1500;
const SLOWEST_GLANCE_MS = 30_000;

/**
 * @typedef {object} Change
 * @property {Game} game
 * @property {Entry[]} entries those since the last change, each with its view, or none at all
 * @property {number} chat the id of the chat's newest line
 */

/** @typedef {"open" | "offline" | "signed-out" | "shut-out"} Connection */

/** A stream's error names no cause, so the ordinary routes are asked. @returns {Promise<Connection>} */
async function diagnose() {
  try {
    if (setup.user) await request("GET", "/api/v1/me/");
    await get("pulse/");
  } catch (fault) {
    if (fault instanceof Refusal && fault.signedOut) return "signed-out";
    if (fault instanceof Refusal && fault.status === 404) return "shut-out";
    return "offline";
  }
  return "open";
}

/**
 * Every connection begins with the whole game, so a page that was away catches up. A hidden tab
 * lets go, since a browser allows only six open requests to one server, and glances now and then.
 *
 * @param {object} handlers
 * @param {(change: Change) => void} handlers.onChange
 * @param {(seq: number) => void} handlers.onGlance
 * @param {(connection: Connection) => void} handlers.onConnection
 */
export function createStream({ onChange, onGlance, onConnection }) {
  /** @type {EventSource | undefined} */
  let source;
  /** @type {Game | undefined} */
  let game;
  let seat = "";
  let timer = 0;

  /** @param {MessageEvent} event */
  function hear({ data }) {
    /** @type {{entries: Entry[], views: Edit[][], game: Edit[], chat: number}} */
    const { entries, views, game: patch, chat } = JSON.parse(data);
    let now = /** @type {Game} */ (game);
    const steps = views.map((edits) => (now = { ...now, view: patched(now.view, edits) }).view);
    game = now = patched(now, patch);
    const told = entries.map((entry, place) => ({ ...entry, view: steps[place] ?? now.view }));
    onChange({ game, entries: told, chat });
  }

  function close() {
    source?.close();
    source = game = undefined;
    clearTimeout(timer);
  }

  function connect() {
    close();
    if (!seat) return;
    if (document.hidden) return glance(FIRST_GLANCE_MS);
    source = new EventSource(`${setup.api}changes/?${new URLSearchParams({ seat })}`);
    source.addEventListener("change", hear);
    source.addEventListener("open", () => onConnection("open"));
    source.addEventListener("error", lost);
  }

  /** @param {number} wait it grows for as long as the tab stays hidden */
  function glance(wait) {
    timer = setTimeout(async () => {
      const pulse = await get("pulse/").catch(() => undefined);
      if (!document.hidden) return;
      if (pulse) onGlance(pulse.seq);
      clearTimeout(timer);
      if (!pulse || pulse.status === "active") glance(Math.min(wait * 1.2, SLOWEST_GLANCE_MS));
    }, wait);
  }

  // Browsers give up for good after an error reply, such as a proxy's during a restart.
  async function lost() {
    const worked = Boolean(game);
    close();
    timer = setTimeout(connect, RETRY_MS);
    const connection = await diagnose();
    if (source) return;
    // The server ends every stream now and then, which is no trouble.
    if (connection === "open" && worked) connect();
    else onConnection(connection === "open" ? "offline" : connection);
  }

  document.addEventListener("visibilitychange", connect);
  window.addEventListener("online", connect);
  return {
    lost,
    isOpen: () => Boolean(game),
    /** @param {string} wanted the seat whose changes are told from now on */
    follow(wanted) {
      if (wanted === seat) return;
      seat = wanted;
      connect();
    },
  };
}
