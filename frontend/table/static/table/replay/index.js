/** The script of the replay page. */

/** @import { Game } from "../types.js" */
import { get } from "../api.js";
import { createChat } from "../chat.js";
import { button, byId, fill, h, set } from "../dom.js";
import { createLog } from "../log.js";
import { showPlayers, verdict } from "../players.js";
import { enableReview } from "../review/index.js";
import { seatName, setup } from "../setup.js";
import { mountStage } from "../stage.js";
import { enableTabs } from "../tabs.js";
import { attempt, showTrouble } from "../trouble.js";
import { fork } from "./fork.js";
import { Projector } from "./projector.js";
import { Reel } from "./reel.js";
import { enableSharing } from "./share.js";
import { showSummary } from "./summary.js";
import { enableTransport, showMarks, showMoment } from "./transport.js";

const ADDRESS_DELAY_MS = 300;
const log = createLog();
const asked = new URLSearchParams(location.search);
let addressTimer = 0;

/** The views that the visitor may take, the usual one first. @param {Game} game */
function viewsOf({ status, seats, you }) {
  const named = (/** @type {string} */ seat) => [seat, `The ${seatName(seat)}`];
  const spectator = ["spectator", "A spectator"];
  if (status !== "active")
    return [["all", "Everything"], ...seats.map(({ seat }) => named(seat)), spectator];
  return you.seats.length === 1
    ? [named(you.seats[0]), spectator]
    : [spectator, ...you.seats.map(named)];
}

/** @param {Projector} projector @param {(address: string) => void} showLink */
function showProgress(projector, showLink) {
  const { at, reel } = projector;
  const address = `${setup.replay}?${new URLSearchParams({ at: String(at), seat: reel.seat })}`;
  showMoment(projector);
  showPlayers(reel.game.seats, [reel.entries[at - 1].seat ?? ""]);
  log.show(reel.entries.slice(0, at), at - 1);
  showLink(address);
  document
    .getElementById("fork")
    ?.toggleAttribute("disabled", at === reel.last && reel.game.status === "finished");
  set(byId("table"), { "data-seq": at, "aria-busy": "false" });
  // Browsers limit how often the address may change.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", address), ADDRESS_DELAY_MS);
}

/** @param {Game} game @param {Projector} projector @param {HTMLElement | false | undefined} reviewButton */
function showExtras(game, projector, reviewButton) {
  const playOn = () => attempt(() => projector.stop().then(() => fork(game, projector.at)));
  fill(
    byId("extras"),
    setup.user && button("Play on from here", playOn, "primary small", { id: "fork" }),
    reviewButton,
    h("a", { class: "button small", href: "#summary" }, "Summary"),
    game.status === "finished" &&
      h("a", { class: "button small", href: `${setup.api}export/`, download: true }, "Export"),
  );
}

/**
 * @param {string[][]} views @param {Projector} projector
 * @returns {(seat: string) => Promise<void>} changes the view, as the menu does
 */
function enableViews(views, projector) {
  const menu = /** @type {HTMLSelectElement} */ (byId("eyes"));
  const options = views.map(([value, label]) =>
    h("option", { value, selected: value === projector.reel.seat }, label),
  );
  const reels = new Map([[projector.reel.seat, projector.reel]]);
  const lookAs = async (/** @type {string} */ seat) => {
    menu.value = seat;
    const reel = reels.get(seat) ?? (await Reel.load(seat));
    reels.set(seat, reel);
    if (seat !== menu.value) return;
    projector.reel = reel;
    showMarks(projector);
  };
  set(fill(menu, options), {
    onchange: () => attempt(() => lookAs(menu.value).then(() => projector.stop())),
  });
  return lookAs;
}

async function open() {
  /** @type {Game} */
  const game = await get("");
  const views = viewsOf(game);
  const [seat] = views.find(([each]) => each === asked.get("seat")) ?? views[0];
  const [reel, stage] = await Promise.all([Reel.load(seat), mountStage(() => {})]);
  const over = game.status !== "active";
  fill(byId("prompt"), over ? verdict(game) : "The game so far");
  if (game.fault) showTrouble(game.fault);
  if (!reel.last) return;

  const showLink = enableSharing(game);
  /** @type {Projector} */
  const projector = new Projector(reel, stage, () => {
    showProgress(projector, showLink);
    review?.follow();
  });
  enableTransport(projector);
  const lookAs = enableViews(views, projector);
  const review = document.getElementById("review") ? enableReview(game, projector, stage, lookAs) : null;
  showMarks(projector);
  if (over) showExtras(game, projector, review?.button);
  await projector.seek(Math.trunc(Number(asked.get("at"))) || 1);
  await createChat().refresh();
  const jump = (/** @type {number} */ seq) =>
    attempt(() => projector.seek(seq).then(() => window.scrollTo(0, 0)));
  if (over) await showSummary(game, reel.timeline, jump);
}

enableTabs();
await attempt(open);
