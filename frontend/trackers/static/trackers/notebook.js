/**
 * All that this phone knows of the game, in memory and in local storage.
 *
 * A mark waits under a key of its own until the server has answered for it, so two tabs cannot
 * overwrite each other's.
 */

/** @import { SheetSetup, SignedMark, SyncReply } from "./shapes.js" */
import { given } from "./setup.js";

/** @typedef {SignedMark["mark"]} Mark */
/** @typedef {{mark: Mark, reason: string}} Refused */

const MOST_UNDOS = 100;

/** @type {SheetSetup} */
export const own = given("sheet-setup");
const PREFIX = `tracker ${own.uid} `;
const UNSENT = "unsent ";

/** @param {string} name @param {unknown} otherwise */
function read(name, otherwise) {
  return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null") ?? otherwise;
}

/** @param {string} name @param {unknown} value null to remove it */
function write(name, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    notebook.unkept = true;
  }
}

/** A page that was reloaded with no signal is older than what the phone has heard since. */
function newestHeard() {
  /** @type {SignedMark[]} */
  const kept = read("heard", []);
  const keys = new Set(own.news.marks.map(({ key }) => key));
  return kept.every(({ key }) => keys.has(key)) ? own.news.marks : kept;
}

/** @returns {[string, SignedMark][]} */
function keptUnsent() {
  return Object.keys(localStorage)
    .filter((name) => name.startsWith(PREFIX + UNSENT))
    .map((name) => read(name.slice(PREFIX.length), null))
    .sort((one, other) => one.clock - other.clock)
    .map((each) => [each.key, each]);
}

export const notebook = {
  /** The marks that the server has, in its order. */
  heard: newestHeard(),
  unsent: new Map(keptUnsent()),
  /** @type {Refused[]} */
  refused: read("refused", []),
  /** The keys of the marks that each tap on this phone made, for the Undo button. @type {string[][]} */
  taps: read("taps", []),
  status: own.status,
  /** How far the server's clock is ahead of this phone's. @type {number} */
  skew: read("skew", 0),
  /** Whether the phone's storage is full, so that closing the page would lose a mark. */
  unkept: false,
};

export function allMarks() {
  const heard = new Set(notebook.heard.map(({ key }) => key));
  return [...notebook.heard, ...[...notebook.unsent.values()].filter((m) => !heard.has(m.key))];
}

/** @param {SignedMark} marked */
function queue(marked) {
  notebook.unsent.set(marked.key, marked);
  write(UNSENT + marked.key, marked);
}

/** Make marks, each later than all that this phone has seen. @param {Mark[]} marks */
export function jot(marks) {
  const seen = allMarks().reduce((latest, { clock }) => Math.max(latest, clock), 0);
  const first = Math.max(Date.now() + notebook.skew, seen + 1);
  return marks.map((mark, place) => {
    const clock = first + place;
    // A page on plain HTTP has no `crypto.randomUUID`.
    const parts = [clock, ...crypto.getRandomValues(new Uint32Array(2))];
    const key = parts.map((part) => part.toString(36)).join("-");
    queue({ key, mark, clock, author: "" });
    return key;
  });
}

/** @param {string[][]} taps */
export function keepTaps(taps) {
  notebook.taps = taps.slice(-MOST_UNDOS);
  write("taps", notebook.taps);
}

/** @param {Refused[]} refused */
export function keepRefused(refused) {
  notebook.refused = refused;
  write("refused", refused.length ? refused : null);
}

/**
 * Take in the server's answer to `sent`, and say whether anything changed.
 *
 * @param {SignedMark[]} sent @param {SyncReply} reply
 */
export function hear(sent, { news, refused, status, now }) {
  const before = notebook.heard;
  const changed = sent.length + news.marks.length > 0 || status !== notebook.status;
  notebook.status = status;
  notebook.skew = now - Date.now();
  write("skew", notebook.skew);
  if (!changed && !(news.whole && before.length)) return false;

  notebook.heard = news.whole ? news.marks : [...before, ...news.marks];
  const stored = new Set(notebook.heard.map(({ key }) => key));
  // A site that was restored from a backup has forgotten marks, and gets them back from the phones.
  for (const each of before) if (!stored.has(each.key)) queue(each);
  write("heard", status === "open" ? notebook.heard : null);
  const reasons = new Map(refused.map(({ key, reason }) => [key, reason]));
  for (const { key, mark } of sent) {
    const reason = reasons.get(key);
    if (reason) keepRefused([...notebook.refused, { mark, reason }]);
    notebook.unsent.delete(key);
    write(UNSENT + key, null);
  }
  if (reasons.size) keepTaps(notebook.taps.filter((keys) => !keys.some((k) => reasons.has(k))));
  return true;
}
