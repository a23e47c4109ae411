/** What has been marked: the last tap, every mark, and those that the server refused. */

import { button, h } from "../table/dom.js";
import { mark, mayMark, restore, undo, undoLastTap } from "./marking.js";
import { allMarks, keepRefused, notebook } from "./notebook.js";
import { byClock, standing } from "./tally.js";
import { describe } from "./words.js";

const A_PAGE = 40;
let shown = A_PAGE;

/** @param {string | undefined} key */
const find = (key) => allMarks().find((each) => each.key === key)?.mark;

export function lastTap() {
  const last = find(notebook.taps.at(-1)?.at(-1));
  return h(
    "div",
    { class: "last-tap" },
    h(
      "span",
      { class: last ? "small" : "muted small" },
      last ? describe(last, find) : "Nothing to undo on this phone.",
    ),
    button("Undo", undoLastTap, "", { disabled: !last, "data-focus": "undo" }),
  );
}

export function everyMark() {
  const stands = new Set(standing(allMarks()).map(({ key }) => key));
  const marks = allMarks()
    .filter((each) => each.mark.type !== "undo")
    .sort(byClock)
    .reverse();
  if (!marks.length) return h("p", { class: "muted" }, "Nothing has been marked yet.");
  const rows = marks.slice(0, shown).map(({ key, mark, clock, author }) => {
    const [words, holds] = [describe(mark, find), stands.has(key)];
    const time = new Date(clock).toLocaleTimeString([], { timeStyle: "short" });
    const note = [time, author, notebook.unsent.has(key) && "not sent yet"].filter(Boolean);
    const verb = holds ? "Undo" : "Restore";
    return h(
      "li",
      { class: "counter" },
      h(
        "span",
        {},
        h(holds ? "span" : "s", {}, words),
        h("div", { class: "muted small" }, note.join(" · ")),
      ),
      mayMark() &&
        button(verb, () => (holds ? undo([key]) : restore(key)), "small", {
          "aria-label": `${verb}: ${words}`,
          "data-focus": `mark ${key}`,
        }),
    );
  });
  const more = () => {
    shown += A_PAGE;
    mark();
  };
  return [
    h("ol", { class: "counters" }, rows),
    marks.length > shown && button("Earlier marks", more, "small"),
  ];
}

export function refusals() {
  return notebook.refused.map((refused) => {
    const dismiss = () => {
      keepRefused(notebook.refused.filter((each) => each !== refused));
      mark();
    };
    const words = `“${describe(refused.mark, find)}” was not marked. ${refused.reason}`;
    return h(
      "div",
      { class: "notice error counter" },
      h("span", {}, words),
      button("Dismiss", dismiss, "small"),
    );
  });
}
