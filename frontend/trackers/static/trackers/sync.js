/** Sending this phone's marks and hearing of the others', whenever there is a signal. */

/** @import { SyncReply } from "./shapes.js" */
import { Refusal, request } from "../table/requests.js";
import { hear, notebook, own } from "./notebook.js";

const PAUSE_MS = 2000;
const CLOSED_PAUSE_MS = 15000;
/** A weak signal can leave a request hanging for minutes. Sending a mark twice is harmless. */
const PATIENCE_MS = 10000;

export const connection = {
  /** Whether the last request got an answer. */
  reached: true,
  /** Why the server turned the whole request away, if it did. */
  refusal: "",
};

/** @type {() => void} */
let onChange = () => {};
/** @type {Promise<void> | null} */
let running = null;
let timer = 0;

/** @param {unknown} fault */
function troubleFrom(fault) {
  if (!(fault instanceof Refusal)) return { reached: false, refusal: "" };
  const passing = fault.status === 0 || fault.status === 429 || fault.status >= 500;
  return { reached: !passing, refusal: passing ? "" : fault.message };
}

/** One request. It says whether there is more to send at once. */
async function exchange() {
  const sent = [...notebook.unsent.values()].slice(0, own.most_at_once);
  const body = { after: notebook.heard.at(-1)?.key ?? "", marks: sent };
  const late = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS));
  let [next, changed] = [{ reached: true, refusal: "" }, false];
  try {
    const reply = await Promise.race([request("POST", `${own.url}sync/`, body), late]);
    changed = hear(sent, /** @type {SyncReply} */ (reply));
  } catch (fault) {
    next = troubleFrom(fault);
  }
  changed ||= next.reached !== connection.reached || next.refusal !== connection.refusal;
  Object.assign(connection, next);
  if (changed) onChange();
  return next.reached && !next.refusal && notebook.unsent.size > 0;
}

async function run() {
  clearTimeout(timer);
  while (await exchange());
  running = null;
  const busy = notebook.unsent.size > 0;
  if (busy || !document.hidden) {
    timer = setTimeout(sync, busy || notebook.status === "open" ? PAUSE_MS : CLOSED_PAUSE_MS);
  }
}

/** Catch up now. It resolves once all is sent, or the server cannot be reached. */
export function sync() {
  return (running ??= run());
}

/** @param {() => void} listener is called when the marks or the connection have changed */
export function keepInSync(listener) {
  onChange = listener;
  window.addEventListener("online", sync);
  document.addEventListener("visibilitychange", sync);
  void sync();
}
