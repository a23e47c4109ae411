/**
 * Keeps what was typed into a page's forms across a reload, or a send that failed.
 *
 * It is stored for this tab and this account alone. A field or a form with `data-forget` is never
 * stored, and nor is one with `data-live`, which saves itself.
 */

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */
/** @typedef {{ drawn: string | null, typed: string }} Change */
/** @typedef {{ changes: Record<string, Change>, sent: boolean }} KeptForm */
/** @typedef {{ account: string, pages: Record<string, Record<string, KeptForm>> }} Store */

const STORE = "typed";
const NOT_TYPED = ["password", "hidden", "file", "submit", "button", "reset", "image"];
const SECRET = /password|token|secret|webhook/i;
const MOST_REDRAWS = 5;

const account = document.body.dataset.account ?? "";
// Some addresses hold a token, so a page is known by a hash of its address.
const page = [...(location.pathname + location.search)]
  .reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) | 0, 0)
  .toString();
/** @type {Set<string>} */
const sent = new Set();
/** Each field's value as the server drew it, by its form's key and its own. */
const drawn = new Map(
  forms().flatMap(([key, form]) =>
    fieldsOf(form).map(([name, field]) => [`${key} ${name}`, valueOf(field, true)]),
  ),
);
/** @type {Record<string, KeptForm>} */
let restoring = {};
let redraws = 0;

/** @returns {[string, HTMLFormElement][]} */
function forms() {
  return [...document.forms].map((form, place) => [form.getAttribute("id") ?? `${place}`, form]);
}

/**
 * @param {HTMLFormElement} form
 * @returns {[string, Field][]}
 */
function fieldsOf(form) {
  const all = /** @type {Field[]} */ ([...form.elements]);
  return all
    .filter((field) => field.matches("input, select, textarea") && !NOT_TYPED.includes(field.type))
    .filter((field) => !field.closest("[readonly], [data-forget], [data-live]"))
    .filter((field) => (field.name || field.id) && !SECRET.test(`${field.name} ${field.id}`))
    .map((field) => [`${field.name || field.id}=${isTicked(field) ? field.value : ""}`, field]);
}

/** @param {Field} field */
function isTicked(field) {
  return field.type === "checkbox" || field.type === "radio";
}

/**
 * @param {Field} field
 * @param {boolean} asDrawn whether to give the value that the server sent
 */
function valueOf(field, asDrawn = false) {
  if (field instanceof HTMLSelectElement) {
    const options = [...field.options];
    const chosen = options.filter((each) => (asDrawn ? each.defaultSelected : each.selected));
    const shown = chosen.length || field.multiple ? chosen : options.slice(0, 1);
    return shown.map((option) => option.value).join("\n");
  }
  if (field instanceof HTMLInputElement && isTicked(field))
    return String(asDrawn ? field.defaultChecked : field.checked);
  return asDrawn ? field.defaultValue : field.value;
}

/**
 * @param {Field} field
 * @param {string} value
 */
function put(field, value) {
  if (field instanceof HTMLSelectElement) {
    const wanted = value.split("\n");
    const options = [...field.options];
    if (field.multiple || options.some((option) => option.value === value))
      for (const option of options) option.selected = wanted.includes(option.value);
  } else if (field instanceof HTMLInputElement && isTicked(field)) field.checked = value === "true";
  else field.value = value;
}

/** @returns {Store} */
function read() {
  /** @type {Store | null} */
  const store = JSON.parse(sessionStorage.getItem(STORE) ?? "null");
  return store?.account === account ? store : { account, pages: {} };
}

/** @param {Store} store */
function write(store) {
  try {
    sessionStorage.setItem(STORE, JSON.stringify(store));
  } catch {
    // The storage is full. An older copy must not come back in place of this one.
    sessionStorage.removeItem(STORE);
  }
}

function keep() {
  const store = read();
  delete store.pages[page];
  for (const [key, form] of forms()) {
    const changes = fieldsOf(form)
      .map(([name, field]) => ({ name, was: drawn.get(`${key} ${name}`), typed: valueOf(field) }))
      .filter(({ was, typed }) => was !== typed)
      .map(({ name, was, typed }) => [name, { drawn: was ?? null, typed }]);
    if (changes.length)
      (store.pages[page] ??= {})[key] = {
        changes: Object.fromEntries(changes),
        sent: sent.has(key),
      };
  }
  write(store);
}

/** A field that the server now draws otherwise was saved meanwhile, so it is left alone. */
function restore() {
  const changed = forms().flatMap(([key, form]) =>
    fieldsOf(form).filter(([name, field]) => {
      const change = restoring[key]?.changes[name];
      const before = valueOf(field);
      if (change?.drawn === (drawn.get(`${key} ${name}`) ?? null)) put(field, change.typed);
      return valueOf(field) !== before;
    }),
  );
  for (const [, field] of changed) {
    field.closest("details")?.setAttribute("open", "");
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  }
}

/** The page that follows a send shows how it went. Reloading or going back shows no answer. */
function begin() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const again = visit?.type === "reload" || visit?.type === "back_forward";
  const refused = visit?.responseStatus >= 400 || document.querySelector(".notice.error, .errorlist");
  const store = read();
  const own = store.pages[page] ?? {};
  restoring = again || (refused && Object.values(own).some((form) => form.sent)) ? own : {};
  for (const kept of Object.values(store.pages))
    for (const [key, form] of Object.entries(kept)) {
      if (form.sent && !again && !refused) delete kept[key];
      form.sent = false;
    }
  write(store);
  restore();
}

// These listen on the window, so that a page's own handlers have had their say.
addEventListener("submit", (event) => {
  const [key] = forms().find(([, form]) => form === event.target) ?? [];
  if (key && !event.defaultPrevented) sent.add(key);
});
addEventListener("input", (event) => {
  if (!event.isTrusted) return;
  restoring = {};
  sent.clear();
});
// A restored choice can make htmx redraw its form, with fields that were not there before.
addEventListener("htmx:afterSettle", () => redraws++ < MOST_REDRAWS && restore());
// A page of an error in place of the form must not wipe what the form's own page kept.
if (drawn.size) {
  addEventListener("pagehide", keep);
  document.addEventListener("visibilitychange", () => document.hidden && keep());
}
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return begin();
  // The browser has brought the old page back whole, with any form that has since been accepted.
  for (const [key, form] of forms()) if (sent.delete(key) && !read().pages[page]?.[key]) form.reset();
});
