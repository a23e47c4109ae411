/** Deployments for two: which one the map shows, and the deployment tools change. */

/** @import { Draft } from "./draft.js" */
import { field } from "../../table/dialogs.js";
import { button, h } from "../../table/dom.js";
import { spoken } from "../../table/words.js";
import { FACTIONS } from "./draft.js";

const PAIRS = FACTIONS.flatMap((one, place) => FACTIONS.slice(place + 1).map((other) => [one, other]));

/** @param {Draft} draft @param {string[]} pair */
function ownOf({ forTwo }, pair) {
  return pair.length ? forTwo?.find((each) => pair.every((faction) => faction in each)) : undefined;
}

/** The draft as a table of just `pair` sees it. With no pair, it is the draft. @param {Draft} draft @param {string[]} pair @returns {Draft} */
export function asPlayedBy(draft, pair) {
  if (!pair.length) return draft;
  const used = ownOf(draft, pair) ?? draft.deployment;
  const tiles = FACTIONS.map((faction) => [faction, pair.includes(faction) ? used[faction] : []]);
  return { ...draft, deployment: Object.fromEntries(tiles) };
}

/** The pair's own deployment, which begins as a copy of the usual one. @param {Draft} draft @param {string[]} pair */
export function deploymentToChange(draft, pair) {
  const found = pair.length ? ownOf(draft, pair) : draft.deployment;
  if (found) return found;
  const copy = Object.fromEntries(pair.map((faction) => [faction, [...draft.deployment[faction]]]));
  (draft.forTwo ??= []).push(copy);
  return copy;
}

/**
 * @param {Draft} draft
 * @param {string[]} pair the one that is shown, or none for the usual deployment
 * @param {(pair: string[]) => void} show
 * @param {(change: () => unknown) => void} rebuild
 */
export function pairPicker(draft, pair, show, rebuild) {
  const options = [[], ...PAIRS].map((each) => {
    const whose = each.length ? `${each.map(spoken).join(" and ")} alone` : "Any table";
    const label = whose + (ownOf(draft, each) ? " (its own)" : "");
    return h("option", { value: each.join(" "), selected: `${each}` === `${pair}` }, label);
  });
  const select = h("select", { name: "pair" }, options);
  select.addEventListener("change", () => show(select.value.split(" ").filter(Boolean)));
  const own = ownOf(draft, pair);
  const drop = () => rebuild(() => (draft.forTwo = draft.forTwo?.filter((each) => each !== own)));
  return [
    field("Deployment for", select),
    h("p", { class: "help" }, "Choose a pair and use the deployment tools, to even out a game of two."),
    own && button("Use the usual deployment", drop, "small"),
  ];
}
