/**
 * The sheet on a phone.
 *
 * A tap makes marks (`marking`), which are stored on the phone at once (`notebook`) and sent when
 * there is a signal (`sync`). The whole page is drawn again from the fold of them all (`tally`).
 */

/** @import { Tally } from "./shapes.js" */
import { byId, fill, h, set } from "../table/dom.js";
import { colours } from "../table/factions.js";
import { counted } from "../table/words.js";
import { drawDrawer } from "./drawer.js";
import { everyMark, lastTap, refusals } from "./history.js";
import { MARKED, fold, mayMark } from "./marking.js";
import { notebook } from "./notebook.js";
import { useSecureFeatures } from "./offline.js";
import { namedSide, sheet } from "./setup.js";
import { sideCard } from "./sides.js";
import { connection, keepInSync, sync } from "./sync.js";
import { turnCard } from "./turn.js";

/** The side that a narrow screen shows. */
let chosen = sheet.sides[0].seat;
let finishRefused = false;
const history = /** @type {HTMLDetailsElement} */ (byId("history"));

/** @param {Tally} tally */
function sideTabs(tally) {
  const tabs = sheet.sides.map(({ seat }) => {
    const onclick = () => {
      chosen = seat;
      draw();
    };
    const pressed = String(seat === chosen);
    return h(
      "button",
      {
        type: "button",
        "aria-pressed": pressed,
        "data-focus": `tab ${seat}`,
        onclick,
        ...colours(seat),
      },
      namedSide(seat),
      sheet.score_word && h("strong", {}, String(tally.scores[seat])),
    );
  });
  return h("div", { class: "side-tabs", role: "group", "aria-label": "Which side" }, tabs);
}

function drawSignal() {
  const waiting = notebook.unsent.size;
  const [tone, words] = connection.refusal
    ? ["danger", "Not saved"]
    : connection.reached
      ? waiting
        ? ["", "Saving…"]
        : ["good", "Saved"]
      : ["warn", waiting ? `Offline · ${counted(waiting, "mark")} to send` : "Offline"];
  const signal = set(byId("signal"), { class: `badge ${tone}` });
  if (signal.textContent !== words) signal.textContent = words;
}

function drawTroubles() {
  const waiting = notebook.unsent.size;
  const kept = waiting ? `This phone keeps its ${counted(waiting, "unsent mark")}.` : "";
  const texts = [
    connection.refusal && `${connection.refusal} Reloading the page may help. ${kept}`,
    finishRefused && !connection.reached && `Finishing needs a signal. ${kept}`,
    notebook.unkept &&
      waiting > 0 &&
      "This phone's storage is full. Keep the page open until it says “Saved”.",
  ];
  const fresh = h(
    "div",
    {},
    texts.map((text) => text && h("p", { class: "notice warn" }, text)),
    refusals(),
  );
  // A screen reader announces an alert whenever it is drawn.
  if (fresh.textContent !== byId("trouble").textContent) fill(byId("trouble"), [...fresh.children]);
}

/** @param {string | undefined} name */
function focusOn(name) {
  const again = name && document.querySelector(`[data-focus="${CSS.escape(name)}"]`);
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}

/** @param {EventTarget | null} target */
const focusNameOf = (target) => (target instanceof HTMLElement ? target.dataset.focus : undefined);

function draw() {
  const tally = fold();
  const focused = focusNameOf(document.activeElement);
  for (const part of document.querySelectorAll("[data-while]")) {
    set(part, { hidden: part.getAttribute("data-while") !== notebook.status });
  }
  drawSignal();
  drawTroubles();
  fill(byId("turn"), turnCard(tally));
  fill(
    byId("sides"),
    sheet.sides.map((side) => sideCard(side, tally, side.seat === chosen)),
  );
  fill(byId("marks"), history.open && everyMark());
  fill(byId("dock"), mayMark() && lastTap(), sheet.sides.length > 1 && sideTabs(tally));
  drawDrawer(tally);
  focusOn(focused);
}

/**
 * The report is made from the server's marks, so this phone's must all be there first.
 *
 * @param {MouseEvent} event
 */
async function finish(event) {
  event.preventDefault();
  const { href } = /** @type {HTMLAnchorElement} */ (event.currentTarget);
  await sync();
  finishRefused = !connection.reached || notebook.unsent.size > 0;
  if (finishRefused) draw();
  else location.assign(href);
}

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("click", ({ target }) => {
    const closes = target instanceof Element && target.hasAttribute("data-close");
    if (target === dialog || closes) dialog.close();
  });
}
document.getElementById("finish")?.addEventListener("click", finish);
document.getElementById("invite")?.addEventListener("click", () => {
  /** @type {HTMLDialogElement} */ (byId("invitation")).showModal();
});
// Until now a tap on it would have been lost.
document.getElementById("invite")?.removeAttribute("disabled");
history.addEventListener("toggle", draw);
document.addEventListener(MARKED, () => {
  draw();
  void sync();
});
window.addEventListener("beforeunload", (event) => {
  // On plain HTTP the page could not be opened again until the signal is back.
  const stranded = !connection.reached && !window.isSecureContext;
  if (mayMark() && (stranded || (notebook.unkept && notebook.unsent.size))) event.preventDefault();
});

draw();
keepInSync(draw);
useSecureFeatures();
