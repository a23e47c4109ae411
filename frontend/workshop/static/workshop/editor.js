/**
 * The editor's frame: checking as you go, undo, keeping unsaved work, and saving.
 *
 * A kind of file is edited by `SYSTEM/KEY.js` if there is one, where KEY ends at any colon, and
 * otherwise by `text.js`. Either exports `mount`, and has a stylesheet of the same name.
 */

/** @import { EditorSetup, Replies } from "./shapes.js" */

/** @typedef {Required<Replies["POST library/check/"]>} Verdict */

/**
 * @template Content, State
 * @typedef {object} Desk
 * @property {HTMLElement} root
 * @property {string} text the file as it is stored; "" for a new one
 * @property {Content | null} content what the game's reader made of it
 * @property {State | null} unsaved the editor's last `state`, if it was never saved
 * @property {(field?: unknown) => void} changed call it after every edit, with any field typed in
 * @property {(text: string) => Promise<Content | null>} read gives null, and shows why, if it cannot
 */

/**
 * @template State
 * @typedef {object} Editor
 * @property {() => string} text
 * @property {() => State} state
 * @property {(state: State) => void} restore
 * @property {(verdict: Verdict) => void} judged
 * @property {() => boolean} showsText whether a fault's line means anything to the reader
 * @property {(ending: string) => void} [lengthenName]
 * @property {boolean} [wantsContent] whether each verdict should come with the file's content
 */

import { ask } from "../table/dialogs.js";
import { byId, fill, h, set } from "../table/dom.js";
import { Refusal, request } from "../table/requests.js";
import { adoptEarlierDraft, dropDraft, keepDraft, readDraft } from "./drafts.js";
import { History } from "./history.js";

const API = "/api/v1/library/";
const SETTLE_MS = 300;
const NO_REVISION = 0;
/** By the status with which a save is refused: what has happened to the file. @type {Record<number, string>} */
const OVERTAKEN = {
  409: "This file was saved somewhere else after you began these changes. That version stays as it is.",
  404: "This file was deleted after you began these changes.",
};

/** @type {EditorSetup} */
const file = JSON.parse(byId("setup").textContent ?? "");
let edits = 0;
let timer = 0;
let saving = false;

/** @param {string} tone @param {string} text */
function showVerdict(tone, text) {
  fill(set(byId("verdict"), { class: `notice ${tone}` }), text);
}

/** @param {boolean} allowed */
function allowSaving(allowed) {
  for (const id of ["save", "play"]) set(byId(id), { disabled: saving || !allowed });
}

/** @param {string} unsaved what has become of the unsaved work, or "" if there is none */
function showSaved(unsaved) {
  fill(byId("saved"), unsaved || (file.id ? "Saved" : ""));
  byId("discard").hidden = !unsaved;
}

/** @template T @param {() => Promise<T>} work @returns {Promise<T | null>} */
async function attempt(work) {
  try {
    return await work();
  } catch (fault) {
    if (!(fault instanceof Refusal)) throw fault;
    showVerdict("danger", fault.message);
    allowSaving(true);
    return null;
  }
}

function body(text = editor.text()) {
  return { system: file.system, key: file.key, text };
}

/** @param {object} asked */
async function verdictOn(asked) {
  return /** @type {Verdict} */ (await request("POST", `${API}check/`, asked));
}

async function check() {
  const asked = edits;
  const verdict = await verdictOn({ ...body(), with_content: editor.wantsContent });
  if (asked !== edits) return;
  const { fault, caution, summary } = verdict;
  const shown = editor.showsText() ? fault : fault.replace(/ \(line \d+ of the file\)$/, "");
  showVerdict(fault || caution ? "warn" : "good", shown || caution || `Ready to play: ${summary}.`);
  allowSaving(!fault);
  editor.judged(verdict);
}

/** @param {string} text */
async function read(text) {
  const verdict = await attempt(() => verdictOn({ ...body(text), with_content: true }));
  if (verdict && !verdict.content) showVerdict("danger", `Mend this first. ${verdict.fault}`);
  return verdict?.content ?? null;
}

function keep() {
  const kept = keepDraft(file.account, { of: file.text, state: editor.state() });
  showSaved(kept ? "Draft kept in this browser" : "Not saved: this browser has no room");
}

/** @param {unknown} [field] */
function changed(field) {
  edits += 1;
  steps.record(editor.state(), field);
  set(byId("undo"), { disabled: !steps.canStep(-1) });
  set(byId("redo"), { disabled: !steps.canStep(1) });
  keep();
  clearTimeout(timer);
  timer = setTimeout(() => attempt(check), SETTLE_MS);
}

/** @param {-1 | 1} way */
function step(way) {
  if (!steps.canStep(way)) return;
  editor.restore(steps.step(way));
  changed();
}

/** Gives null if the file has been overtaken, and the author would rather not save a second one. */
async function store() {
  try {
    const { id, revision } = file;
    if (id) return await request("PUT", `${API}${id}/`, { text: editor.text(), revision });
  } catch (fault) {
    if (!(fault instanceof Refusal && fault.status in OVERTAKEN)) throw fault;
    const wording = { title: "Keep your version too?", yes: "Save mine as a new file" };
    if (!(await ask(wording, h("p", {}, OVERTAKEN[fault.status])))) return null;
    if (fault.status === 409) editor.lengthenName?.(" (my version)");
  }
  return request("POST", API, body());
}

/** @returns {Promise<boolean>} whether it was saved */
async function save() {
  const asked = edits;
  saving = true;
  allowSaving(false);
  const reply = await store().finally(() => (saving = false));
  const stored = /** @type {Replies["PUT library/{id}/" | "POST library/"] | null} */ (reply);
  allowSaving(true);
  if (!stored) return false;
  Object.assign(file, { id: stored.id, text: stored.text, revision: stored.revision });
  dropDraft(file.account);
  history.replaceState(null, "", stored.url);
  byId("note").hidden = true;
  if (asked === edits) showSaved("");
  else changed();
  return true;
}

if (file.id) adoptEarlierDraft(file.account);
const draft = readDraft(file.account);
/** @type {{mount: (desk: Desk<unknown, unknown>) => Editor<unknown>}} */
const module = await import(file.module);
const editor = module.mount({
  root: byId("editor"),
  text: file.text,
  content: file.content,
  unsaved: draft?.state ?? null,
  changed,
  read,
});
const steps = new History(editor.state());

if (file.id && draft && draft.of !== file.text) {
  Object.assign(file, { text: draft.of, revision: NO_REVISION });
  const advice = "Save keeps your draft as a new file. Discard opens the other version.";
  set(fill(byId("note"), `${OVERTAKEN[409]} ${advice}`), { hidden: false, class: "notice warn" });
}
byId("undo").addEventListener("click", () => step(-1));
byId("redo").addEventListener("click", () => step(1));
document.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const typing = event.target instanceof Element && event.target.matches(":read-write");
  if (typing || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
  event.preventDefault();
  step(key === "y" || event.shiftKey ? 1 : -1);
});
byId("save").addEventListener("click", () => attempt(save));
byId("play").addEventListener("click", async () => {
  if (await attempt(save)) location.assign(file.play + file.id);
});
byId("discard").addEventListener("click", () => {
  if (!confirm("Discard all that has changed since it was last saved?")) return;
  dropDraft(file.account);
  location.reload();
});
if (draft) keep();
else showSaved("");
await attempt(check);
