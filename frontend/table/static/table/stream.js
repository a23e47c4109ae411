/** Hearing that the game has changed. */

import { setup } from "./setup.js";

const RETRY_MS = 3000;

/**
 * The server announces a change on every connection, so a page that was away catches up.
 * A hidden tab lets go, since a browser allows only six open requests to one server.
 *
 * @param {(seq: number, onlyMoves: boolean) => void} onChange `onlyMoves` if each change since the
 *   last announcement was a move, so that a page which has them all need not look again
 * @param {(connected: boolean) => void} onConnection
 */
export function listen(onChange, onConnection) {
  /** @type {EventSource | undefined} */
  let source;
  let retry = 0;
  /** Revisions that were no move: a chat line, say, or a change of seats. */
  let others = NaN;

  /** @param {MessageEvent} event */
  function hear({ data }) {
    const { seq, revision } = JSON.parse(data);
    onChange(seq, revision - seq === others);
    others = revision - seq;
  }

  function connect() {
    source?.close();
    clearTimeout(retry);
    others = NaN;
    if (document.hidden) return;
    source = new EventSource(`${setup.api}stream/`);
    source.addEventListener("change", hear);
    source.addEventListener("open", () => onConnection(true));
    source.addEventListener("error", lost);
  }

  // Browsers give up for good after an error reply, such as a proxy's during a restart.
  function lost() {
    source?.close();
    clearTimeout(retry);
    onConnection(false);
    retry = setTimeout(connect, RETRY_MS);
  }

  document.addEventListener("visibilitychange", connect);
  window.addEventListener("online", connect);
  connect();
  return { lost };
}
