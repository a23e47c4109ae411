/** Planning one activation for the queue, a step at a time. */

/** @import { GameRehearsal } from "../shapes.js" */
import { button, fold, h } from "../dom.js";

const FEW = 3;

/** @typedef {GameRehearsal & {actions: unknown[]}} Plan */

/**
 * Steps of one kind, such as moves, fold away together when there are many.
 *
 * @param {Plan} plan @param {(actions: unknown[]) => void} rehearse
 */
function nextSteps({ offers, actions }, rehearse) {
  /** @type {Map<string, Plan["offers"]>} */
  const kinds = new Map();
  for (const offer of offers) {
    const { type } = /** @type {{type: string}} */ (offer.action);
    kinds.set(type, [...(kinds.get(type) ?? []), offer]);
  }
  return [...kinds].map(([kind, alike]) => {
    const buttons = alike.map(({ label, action }) =>
      button(label, () => rehearse([...actions, action]), "small", { "data-step": kind }),
    );
    if (alike.length <= FEW || kinds.size === 1) return buttons;
    const name = kind[0].toUpperCase() + kind.slice(1).replaceAll("-", " ");
    const summary = `${name} (${alike.length})`;
    return fold({ key: `plan ${kind}`, class: "kind" }, summary, h("div", { class: "row" }, buttons));
  });
}

/**
 * @param {Plan} plan
 * @param {{rehearse: (actions: unknown[]) => void, queue: () => void, close: () => void}} on
 */
export function planner(plan, { rehearse, queue, close }) {
  const { steps, offers, actions } = plan;
  const next = steps.length ? "What does it do next?" : "Which one goes next?";
  return h(
    "div",
    { class: "planner stack" },
    steps.length > 0 && h("ol", {}, steps.map((step) => h("li", {}, step))),
    h("p", { tabindex: -1, "data-focus": true }, offers.length ? next : "That is all that it can do."),
    h("div", { class: "row" }, nextSteps(plan, rehearse)),
    steps.length > 1 &&
      offers.length > 0 &&
      h("p", { class: "muted small" }, "If you queue it as it is, you will be asked for the rest."),
    h(
      "div",
      { class: "row" },
      steps.length > 1 && button("Queue it", queue, "primary small"),
      steps.length > 0 && button("Back", () => rehearse(actions.slice(0, -1)), "quiet small"),
      button("Cancel", close, "quiet small"),
    ),
  );
}
