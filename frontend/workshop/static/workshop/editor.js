/**
 * The editor's frame: checking as you go, keeping unsaved work, and saving.
 *
 * A kind of file is edited by `SYSTEM/KEY.js` if there is one, and otherwise by `text.js`.
 * Either exports `mount`, and has a stylesheet of the same name.
 */

/** @import { EditorSetup, Replies } from "./shapes.js" */

/** @typedef {Required<Replies["POST library/check/"]>} Verdict */

/**
 * @template Content, State
 * @typedef {object} Desk
 * @property {HTMLElement} root
 * @property {string} text the file as it is stored; "" for a new one
 * @property {Content | null} content what the game's reader made of it
 * @property {State | null} unsaved the last `state` given to `changed`, if it was never saved
 * @property {() => void} changed call it after every edit
 */

/** @typedef {{text: () => string, state: () => unknown, judged: (verdict: Verdict) => void}} Editor */

import { byId, fill, set } from "../table/dom.js";
import { Refusal, request } from "../table/requests.js";

const API = "/api/v1/library/";
const SETTLE_MS = 250;

/** @type {EditorSetup} */
const file = JSON.parse(byId("setup").textContent ?? "");
const draftKey = () => `draft:${location.pathname}`;
let edits = 0;
let timer = 0;

/** @param {string} tone @param {string} text */
function showVerdict(tone, text) {
  fill(set(byId("verdict"), { class: `notice ${tone}` }), text);
}

/** @param {boolean} allowed */
function allowSaving(allowed) {
  for (const id of ["save", "play"]) set(byId(id), { disabled: !allowed });
}

/** @param {boolean} unsaved */
function showSaved(unsaved) {
  fill(byId("saved"), unsaved ? "Draft kept in this browser" : file.id ? "Saved" : "");
  byId("discard").hidden = !unsaved;
}

/** @param {() => Promise<void>} work */
async function attempt(work) {
  try {
    await work();
  } catch (fault) {
    if (!(fault instanceof Refusal)) throw fault;
    showVerdict("danger", fault.message);
    allowSaving(true);
  }
}

function body() {
  return { system: file.system, key: file.key, text: editor.text() };
}

async function check() {
  const asked = edits;
  const verdict = /** @type {Verdict} */ (await request("POST", `${API}check/`, body()));
  if (asked !== edits) return;
  showVerdict(
    verdict.fault ? "warn" : "good",
    verdict.fault || `Ready to play: ${verdict.summary}.`,
  );
  allowSaving(!verdict.fault);
  editor.judged(verdict);
}

function changed() {
  edits += 1;
  localStorage.setItem(draftKey(), JSON.stringify({ of: file.text, state: editor.state() }));
  showSaved(true);
  clearTimeout(timer);
  timer = setTimeout(() => attempt(check), SETTLE_MS);
}

async function save() {
  const asked = edits;
  allowSaving(false);
  const sent = file.id ? request("PUT", `${API}${file.id}/`, body()) : request("POST", API, body());
  const stored = /** @type {Replies["PUT library/{id}/" | "POST library/"]} */ (await sent);
  Object.assign(file, { id: stored.id, text: stored.text });
  localStorage.removeItem(draftKey());
  history.replaceState(null, "", stored.url);
  allowSaving(true);
  if (asked === edits) showSaved(false);
  else changed();
}

/** A draft of an older text is stale: the file has since been saved somewhere else. */
const draft = JSON.parse(localStorage.getItem(draftKey()) ?? "null");
const unsaved = draft?.of === file.text ? draft.state : null;
/** @type {{mount: (desk: Desk<unknown, unknown>) => Editor}} */
const module = await import(file.module);
const editor = module.mount({
  root: byId("editor"),
  text: file.text,
  content: file.content,
  unsaved,
  changed,
});

byId("save").addEventListener("click", () => attempt(save));
byId("play").addEventListener("click", () =>
  attempt(() => save().then(() => location.assign(file.play + file.id))),
);
byId("discard").addEventListener("click", () => {
  if (!confirm("Discard all that has changed since it was last saved?")) return;
  localStorage.removeItem(draftKey());
  location.reload();
});
showSaved(unsaved !== null);
await attempt(check);
