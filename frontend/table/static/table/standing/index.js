/** A player's standing orders. They are fetched by themselves, so no game reply carries them. */

/** @import { SeatStandingOrders } from "../shapes.js" */
/** @import { Game } from "../types.js" */
/** @import { Plan } from "./planner.js" */
import { get, post } from "../api.js";
import { button, byId, fill, h } from "../dom.js";
import { Refusal } from "../requests.js";
import { attempt } from "../trouble.js";
import { planner } from "./planner.js";

const MS_TO_BE_CONSULTED = 1500;
const ABOUT =
  "Theseus follows these for you. No one else sees them, and the log shows ordinary moves.";

export function createStandingOrders() {
  const [lapse, summary, body] = [h("div"), h("summary"), h("div", { class: "stack" })];
  const box = h("details", { id: "standing", class: "standing", hidden: true }, summary, body);
  byId("notices").after(lapse);
  byId("answers").append(box);
  /** The seat whose orders are on the screen, or "". */
  let seat = "";
  let seq = 0;
  let asked = false;
  /** The seq at which the page has waited to see what became of the queue. */
  let watched = 0;
  /** @type {SeatStandingOrders | null} */
  let orders = null;
  /** @type {Plan | null} */
  let plan = null;
  /** Requests go one at a time, so that the last reply is the last word. */
  let turn = Promise.resolve();

  /** @param {() => Promise<unknown>} work it is dropped if the device has changed hands */
  function inTurn(work) {
    const asker = seat;
    turn = turn.then(async () => {
      if (asker && asker === seat) await attempt(work).catch(reportError);
      if (asker !== seat) orders = plan = null;
      draw();
      // A lapse is secret, so the stream does not tell of it.
      if (asked && orders?.queue.length && watched !== seq) {
        watched = seq;
        setTimeout(() => inTurn(look), MS_TO_BE_CONSULTED);
      }
    });
  }

  /** @param {unknown[]} actions */
  async function rehearse(actions) {
    plan = { ...(await post("standing-orders/rehearsal/", { seat, actions })), actions };
  }

  /** Catch up with the game. A plan that no longer holds is cut back to the steps that do. */
  async function look() {
    try {
      orders = await get("standing-orders/", { seat });
    } catch (fault) {
      // The game may have just ended, and the table says so if the connection is lost.
      if (fault instanceof Refusal) return;
      throw fault;
    }
    if (!orders.may_queue) plan = null;
    while (plan && plan.seq < orders.seq) {
      const { actions } = plan;
      await rehearse(actions).catch((fault) => {
        if (!(fault instanceof Refusal) || fault.status !== 400 || !plan) throw fault;
        plan = actions.length ? { ...plan, actions: actions.slice(0, -1) } : null;
      });
    }
  }

  async function queue() {
    if (!plan) return;
    orders = await post("standing-orders/queue/", { seat, seq: plan.seq, actions: plan.actions });
    plan = null;
  }

  /** @param {string} piece */
  function cancel(piece) {
    inTurn(async () => (orders = await post("standing-orders/cancel/", { seat, piece })));
  }

  /** @param {SeatStandingOrders["instructions"][number]} instruction */
  function tickBox({ kind, target, text, on }) {
    const give = async () => (orders = await post("standing-orders/", { seat, kind, target, on: !on }));
    const id = `standing-${kind}-${target}`;
    const input = h("input", { type: "checkbox", id, checked: on, onchange: () => inTurn(give) });
    return h("label", { class: "check" }, input, text);
  }

  /** @param {SeatStandingOrders["queue"][number]} queued */
  function queuedRow({ piece, name, steps, doubt }) {
    return h(
      "li",
      { class: "row spread" },
      h("span", {}, steps.join(" → ") || name, doubt && h("span", { class: "doubt" }, doubt)),
      button("Remove", () => cancel(piece), "quiet small", { "aria-label": `Remove ${name}` }),
    );
  }

  function draw() {
    const focused = body.contains(document.activeElement) ? document.activeElement : null;
    const { instructions = [], queue: queued = [], may_queue = false } = orders ?? {};
    const given = instructions.filter(({ on }) => on).length + queued.length;
    const ask = (/** @type {unknown[]} */ actions) => inTurn(() => rehearse(actions));
    box.hidden = !orders;
    fill(summary, "Standing orders ", given > 0 && h("span", { class: "badge accent" }, String(given)));
    fill(
      lapse,
      orders?.lapse &&
        h(
          "div",
          { class: "notice warn", role: "status" },
          h("p", {}, orders.lapse),
          button("Dismiss", () => cancel(""), "small"),
        ),
    );
    lapse.hidden = !orders?.lapse;
    const close = () => inTurn(async () => (plan = null));
    const list = [
      queued.length > 0 && h("ol", { class: "list", "aria-label": "Queue" }, queued.map(queuedRow)),
      may_queue && button("Queue an activation", () => ask([]), "small", { "data-focus": true }),
      instructions.map(tickBox),
      !instructions.length && !may_queue && h("p", {}, "There are none to give just now."),
      h("p", { class: "muted small" }, ABOUT),
    ];
    fill(body, ...(plan ? [planner(plan, { rehearse: ask, queue: () => inTurn(queue), close })] : list));
    const again = focused?.id ? byId(focused.id) : body.querySelector("[data-focus]");
    if (focused) (again instanceof HTMLElement ? again : summary).focus();
  }

  box.addEventListener("toggle", () => box.open && orders?.seq !== seq && inTurn(look));

  return {
    /** @param {Game} game */
    show(game) {
      const plays = game.status === "active" && game.dice !== "table";
      const own = (plays && game.you.playing.find((each) => each === game.seat)) || "";
      const moved = seq !== game.seq;
      seq = game.seq;
      if (own !== seat) {
        [seat, orders, plan, box.open] = [own, null, null, false];
        draw();
        inTurn(look);
      } else if (moved && (box.open || orders?.queue.length)) inTurn(look);
      asked = game.waiting_on.includes(seat);
    },
  };
}
