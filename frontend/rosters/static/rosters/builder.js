/**
 * Sends the builder's forms one at a time, in order, and redraws the page in place from the last
 * reply. The rules live on the server alone, and the forms work without this script.
 */

import { morph } from "./morph.js";

const builder = /** @type {HTMLElement} */ (document.getElementById("builder"));
/** Fields with text that has been typed but not yet sent. */
const unsent = new WeakSet();
let queue = Promise.resolve();
let waiting = 0;
let refusal = "";

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement} control what the player used, which is kept still on the screen
 * @param {FormData} fields
 */
async function send(form, control, fields) {
  const asking = form.method === "get";
  const entries = [...fields].map(([name, value]) => [name, String(value)]);
  const body = new URLSearchParams(entries);
  if (asking) history.replaceState(null, "", `?${body}`);
  const reply = await fetch(location.href, {
    headers: { "X-Builder": "1" },
    ...(asking ? {} : { method: "POST", body }),
  });
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  const fresh = page.getElementById("builder");
  if (!fresh) {
    refusal = "That change was not saved. Reload the page: you may have been signed out.";
    return;
  }
  if (!reply.ok) refusal = page.getElementById("builder-error")?.textContent ?? "";
  if (waiting > 1) return;
  document.title = page.title;
  redraw(fresh, control, (field) => unsent.has(field) || (!reply.ok && field === control));
}

/**
 * @param {Element} fresh
 * @param {HTMLElement} control
 * @param {(field: Element) => boolean} keepsValue
 */
function redraw(fresh, control, keepsValue) {
  const focused = builder.contains(document.activeElement) ? document.activeElement : null;
  const anchor = focused ?? control;
  const { top } = anchor.getBoundingClientRect();
  morph(builder, fresh, keepsValue);
  narrowCatalogue();
  if (anchor.isConnected) scrollBy(0, anchor.getBoundingClientRect().top - top);
  else if (focused) document.getElementById("force-heading")?.focus({ preventScroll: true });
}

/** Hides the entries that lack a word of the search, and the headings that are left with none. */
function narrowCatalogue() {
  const search = document.getElementById("catalogue-search");
  if (!(search instanceof HTMLInputElement)) return;
  const words = search.value.toLowerCase().split(/\s+/);
  for (const list of builder.querySelectorAll("#catalogue ul")) {
    for (const entry of list.children) {
      const text = entry.textContent?.toLowerCase() ?? "";
      entry.toggleAttribute("hidden", !words.every((word) => text.includes(word)));
    }
    list.previousElementSibling?.toggleAttribute("hidden", !list.querySelector("li:not([hidden])"));
  }
}

function finish() {
  waiting -= 1;
  if (waiting) return;
  builder.removeAttribute("aria-busy");
  const notice = /** @type {HTMLElement} */ (document.getElementById("builder-error"));
  notice.textContent = refusal;
  notice.hidden = !refusal;
  refusal = "";
}

builder.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!("live" in form.dataset)) {
    if (!waiting) return;
    // A form that leaves the page, such as Save, waits for the changes that were made before it.
    event.preventDefault();
    event.stopPropagation();
    const { submitter } = event;
    void queue.then(() => submitter?.click());
    return;
  }
  event.preventDefault();
  if (event.submitter?.ariaDisabled === "true") return;
  const field = form.querySelector("input:not([type=hidden]), select");
  const control = event.submitter ?? /** @type {HTMLElement} */ (field);
  const fields = new FormData(form, event.submitter);
  for (const each of form.elements) unsent.delete(each);
  waiting += 1;
  builder.setAttribute("aria-busy", "true");
  queue = queue
    .then(() => send(form, control, fields))
    .catch(() => {
      refusal = "The server cannot be reached, so that change was not saved. Try it again.";
    })
    .finally(finish);
});

builder.addEventListener("input", ({ target }) => {
  if (target) unsent.add(target);
  narrowCatalogue();
});

builder.addEventListener("change", ({ target }) => {
  /** @type {HTMLInputElement} */ (target).form?.requestSubmit();
});

document.documentElement.classList.add("scripted");
