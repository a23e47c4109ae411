/** The game in sentences. */

/** @import { Entry, Told } from "./types.js" */
import { button, byId, fill, h } from "./dom.js";
import { colours } from "./factions.js";

const PAGE = 150;
const NEAR_THE_END = 60;

/** The entries that an undo took back. @param {Entry[]} entries */
export function takenBack(entries) {
  /** @type {Set<number>} */
  const gone = new Set();
  for (const { kind, seq, restores } of entries) {
    if (kind === "restore") for (let each = restores + 1; each < seq; each++) gone.add(each);
  }
  return gone;
}

/** @param {Told} told */
function sentence({ event, text, highlight }) {
  const { roll, passed } = /** @type {{roll?: unknown, passed?: unknown}} */ (event);
  const die = typeof roll === "number" && String(roll);
  return h(
    "p",
    { "data-highlight": highlight || null },
    die &&
      h("span", { class: "die", "data-passed": String(passed), "aria-hidden": "true" }, die),
    text,
  );
}

/** @param {Entry} entry */
function whoRolled({ actor, faces }) {
  return faces.length ? `${actor} typed ${faces.join(", ")}.` : "Theseus rolled.";
}

/** @param {Entry} entry */
function item(entry) {
  const lines = entry.events.filter(({ text }) => text).map(sentence);
  const note =
    entry.note || (entry.kind === "restore" && entry.seq > 1 && "An action was taken back.");
  if (note) lines.unshift(h("p", { class: "muted" }, note));
  if (entry.kind === "roll") lines.unshift(h("p", { class: "muted" }, whoRolled(entry)));
  const look = entry.kind === "correction" && "correction";
  return h("li", { hidden: !lines.length, class: look, ...colours(entry.seat ?? "") }, lines);
}

export function createLog() {
  const box = byId("log");
  const list = h("ol");
  /** @type {WeakMap<Entry, HTMLElement>} */
  const items = new WeakMap();
  /** @type {[Entry[], number]} */
  let shown = [[], 0];
  let most = PAGE;
  let following = true;

  const earlier = button(
    "Show earlier entries",
    () => {
      most += 4 * PAGE;
      show(...shown);
    },
    "quiet small",
  );
  const follow = () => following && box.scrollTo(0, box.scrollHeight);
  fill(box, earlier, list).addEventListener("scroll", () => {
    following = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_THE_END;
  });
  new ResizeObserver(follow).observe(box);

  /** @param {Entry[]} entries @param {number} [seen] the entries after this one stand out */
  function show(entries, seen = Infinity) {
    shown = [entries, seen];
    const gone = takenBack(entries);
    const wanted = entries.slice(-most).map((entry) => {
      const element = items.get(entry) ?? item(entry);
      items.set(entry, element);
      element.classList.toggle("undone", gone.has(entry.seq));
      element.classList.toggle("fresh", entry.seq > seen);
      return element;
    });
    // Lines that stay are left in place, so that the browser need not lay them out again.
    const staying = new Set(/** @type {Element[]} */ (wanted));
    for (const child of [...list.children]) if (!staying.has(child)) child.remove();
    wanted.forEach((element, place) => {
      if (list.children[place] !== element)
        list.insertBefore(element, list.children[place] ?? null);
    });
    earlier.hidden = entries.length <= most;
    follow();
  }

  return { show };
}
