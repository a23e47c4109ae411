/** The replay's Review tab: asking for the review, waiting for it, and showing what it found. */

/** @import { Projector } from "../replay/projector.js" */
/** @import { GameReview } from "../shapes.js" */
/** @import { Game } from "../types.js" */
/** @import { Stage } from "./findings.js" */
import { get, post } from "../api.js";
import { button, byId, fill, h } from "../dom.js";
import { pause } from "../effects.js";
import { Refusal } from "../requests.js";
import { setup } from "../setup.js";
import { attempt } from "../trouble.js";
import { Findings } from "./findings.js";

const POLL_MS = 1000;
const RETRY_MS = 5000;
const PROMISE =
  "A review charts each side's chance to win, tells dice from decisions at the turning points, " +
  "and finds each player's five costliest choices.";
const WAITING = "This usually takes under a minute. It goes on if you leave the page.";

/** The review, once it is done. It waits out a server that is busy or out of reach. @param {GameReview} review */
async function finished(review) {
  const bar = h("progress", { max: 1, "aria-label": "Progress of the review" });
  const note = h("p", { class: "muted", role: "status" }, WAITING);
  if (review.status === "running") fill(byId("review"), h("h3", {}, "Studying the game…"), bar, note);
  while (review.status === "running") {
    bar.value = review.progress;
    await pause(POLL_MS);
    try {
      review = await get("review/");
      if (note.textContent !== WAITING) fill(note, WAITING);
    } catch (fault) {
      const passing = fault instanceof Refusal && (!fault.status || fault.status >= 429);
      if (!passing) throw fault;
      fill(note, `${fault.message} Trying again…`);
      await pause(RETRY_MS);
    }
  }
  return review;
}

/**
 * @param {Game} game @param {Projector} projector @param {Stage} stage
 * @param {(seat: string) => Promise<void>} lookAs
 */
export function enableReview(game, projector, stage, lookAs) {
  const pane = byId("review");
  /** @type {Findings | undefined} */
  let findings;
  let begun = false;

  /** @param {() => Promise<GameReview>} request */
  async function load(request) {
    begun = true;
    fill(opener, "See the review");
    const done = await attempt(async () => {
      const review = await finished(await request());
      findings = new Findings(review, game, projector, stage, lookAs);
      if (review.fault === "failed" && setup.user) pane.prepend(button("Review it again", ask, "small"));
    });
    if (!done) offer();
  }

  function ask() {
    // The button is about to go, and the focus must not go with it.
    pane.focus();
    return load(() => post("review/", {}));
  }

  function offer() {
    begun = false;
    fill(opener, "Review this game");
    const signIn = `/accounts/login/?${new URLSearchParams({ next: `${setup.replay}#review` })}`;
    fill(
      pane,
      h("p", {}, PROMISE),
      setup.user
        ? button("Review this game", () => begun || ask(), "primary")
        : h("a", { class: "button", href: signIn }, "Sign in to ask for one"),
    );
  }

  function open() {
    byId("tab-review").click();
    pane.focus();
    if (!begun && setup.user) void ask();
  }

  const opener = button("", open, "small");
  if (setup.reviewed) void load(() => get("review/"));
  else offer();
  if (location.hash === "#review") byId("tab-review").click();
  return { button: opener, follow: () => findings?.follow() };
}
