/** The turn, and its sequence of steps. */

/** @import { Tally } from "./shapes.js" */
import { button, h } from "../table/dom.js";
import { goTo, mayMark } from "./marking.js";
import { own } from "./notebook.js";
import { sheet } from "./setup.js";

/** @param {Tally} tally */
export function turnCard({ turn, step }) {
  const word = sheet.turn_word.toLowerCase();
  /** @param {string} label @param {number} to @param {string} name */
  const turnButton = (label, to, name) =>
    button(label, () => goTo(to, 0), "small", {
      "aria-label": name,
      "data-focus": name,
      disabled: !mayMark() || to < 1 || to > own.most_turns,
    });
  const steps = sheet.steps.map(({ name }, place) =>
    h(
      "li",
      {},
      button(name, () => place !== step && goTo(turn, place), "quiet small", {
        "aria-current": place === step && "step",
        "data-focus": `step ${place}`,
        disabled: !mayMark() && place !== step,
      }),
    ),
  );
  const limit = sheet.last_turn > 0 && h("span", { class: "muted" }, ` of ${sheet.last_turn}`);
  return [
    h(
      "div",
      { class: "row spread" },
      h("h2", {}, `${sheet.turn_word} ${turn}`, limit),
      h(
        "div",
        { class: "row" },
        turnButton("‹", turn - 1, `Previous ${word}`),
        turnButton(`Next ${word}`, turn + 1, `Next ${word}`),
      ),
    ),
    steps.length > 1 && h("ol", { class: "steps" }, steps),
    sheet.steps[step].reminder && h("p", { class: "muted small" }, sheet.steps[step].reminder),
  ];
}
