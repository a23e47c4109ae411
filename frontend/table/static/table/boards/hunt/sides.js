/** Each side's objectives and force. */

/** @import { ObjectiveView, SideView, View } from "./shapes.js" */
import { fold, h } from "../../dom.js";
import { colours, seatMark } from "../../factions.js";
import { tokenIcon } from "../../tokens.js";
import { counted } from "../../words.js";
import { lookOf } from "./figures.js";
import { openTiles } from "./marks.js";

/** How to go about each kind of objective. @type {Record<string, string>} */
const HOW = {
  interact: "Stand on the flag, and choose “Objective”.",
  launch: "Stand on the flag, and choose “Objective”.",
  damage: "Stand on the flag, and choose “Objective” until it has two damage tokens.",
  barricade: "Stand on a flagged breach, and choose “Objective”.",
  weld: "Stand next to the flagged vent, and choose “Weld shut”.",
  seal: "Stand on the flag, and choose “Seal the Bulkhead”.",
  carry: "Pick up a ◆ token, and bring it to a flag.",
  deliver: "Bring the model with the ◆ token to the flag.",
  trophies: "Kill in close combat, then take a trophy on that tile.",
  capture: "Kill in close combat, pick up the fallen, and bring them to a vent.",
  reach: "Have enough models on one flag when a turn ends.",
  evacuate: "Have enough models on one flag, and no enemy, when a turn ends.",
};

/** @typedef {{showTiles: (tiles: string[]) => void, showFigure: (id: string) => void}} Pointers */

/** @param {ObjectiveView} progress @param {number} number @param {boolean} own @param {Pointers} pointers */
function objectiveLine(progress, number, own, { showTiles }) {
  const { objective, done, needed, locked } = progress;
  const [met, tiles] = [done >= needed, openTiles(progress)];
  const how = objective.infested
    ? "Stand on any infested tile, and choose “Objective”."
    : HOW[objective.kind];
  const note = [
    objective.optional && "Optional.",
    locked && "After the one above.",
    own && !met && how,
  ];
  return h(
    "li",
    { class: met && "met" },
    h("span", { class: "objective-flag", "aria-hidden": "true" }, met ? "✓" : String(number + 1)),
    h(
      "div",
      {},
      tiles.length
        ? h(
            "button",
            { type: "button", title: "Show it on the map", onclick: () => showTiles(tiles) },
            objective.text,
          )
        : objective.text,
      h("p", { class: "muted" }, note.filter(Boolean).join(" ")),
    ),
    h("span", { class: "num" }, `${Math.min(done, needed)}/${needed}`),
  );
}

/** @param {View} view @param {SideView} side @param {Pointers} pointers */
function sideSection(view, side, pointers) {
  const own = side.seat === view.seat;
  const figures = view.figures.filter(({ seat }) => seat === side.seat);
  const required = side.objectives.filter(({ objective }) => !objective.optional);
  const met = required.filter(({ done, needed }) => done >= needed).length;
  const lost = view.casualties.filter(({ seat }) => seat === side.seat).length;
  const tally = [
    `${figures.length} on the board`,
    `${lost} lost`,
    view.settings.cards && counted(side.hand_size, "card"),
  ];
  return h(
    "section",
    { class: "side", ...colours(side.seat) },
    fold(
      { key: `side:${side.seat}:${own}`, open: true },
      [
        seatMark(side.seat, own ? `${side.name} (you)` : side.name),
        h(
          "span",
          { class: "muted" },
          side.out ? "out" : required.length > 0 && `${met} of ${required.length} done`,
        ),
      ],
      h(
        "ol",
        { class: "objectives" },
        side.objectives.map((each, number) => objectiveLine(each, number, own, pointers)),
      ),
      fold(
        { key: `force:${side.seat}`, class: "force" },
        tally.filter(Boolean).join(" · "),
        figures.map((figure) =>
          h(
            "button",
            {
              type: "button",
              "aria-label": `${figure.name}, in ${figure.tile}`,
              onclick: () => pointers.showFigure(figure.id),
            },
            tokenIcon(lookOf(view, figure)),
          ),
        ),
      ),
    ),
  );
}

/** The viewer's own side comes first. @param {View} view @param {Pointers} pointers */
export function sideSections(view, pointers) {
  const rank = (/** @type {SideView} */ { seat }) => Number(seat !== view.seat);
  return view.sides
    .toSorted((one, other) => rank(one) - rank(other))
    .map((side) => sideSection(view, side, pointers));
}
