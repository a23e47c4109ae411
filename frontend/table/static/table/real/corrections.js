/** The dialog in which a player makes the board match the real table. */

/** @import { NamedThing, OfferedCorrection } from "../shapes.js" */
import { get, post } from "../api.js";
import { ask, field } from "../dialogs.js";
import { fill, h } from "../dom.js";
import { Refusal } from "../requests.js";

const TITLE = "Correct the board";

/** @typedef {Record<string, FormDataEntryValue>} Chosen */

/** @param {string} name @param {NamedThing[]} things @param {Chosen} chosen */
function choice(name, things, chosen) {
  const options = things.map(({ id, name: text }) =>
    h("option", { value: id, selected: id === chosen[name] }, text),
  );
  const blank = things.length > 1 && h("option", { value: "" }, "Choose…");
  return h("select", { name, required: true }, blank, options);
}

/** @param {OfferedCorrection[]} kinds @param {Chosen} chosen */
function fields(kinds, chosen) {
  const titles = kinds.map(({ kind, title }) => ({ id: kind, name: title }));
  const what = choice("kind", titles, chosen);
  const rest = h("div", { class: "stack" });
  const draw = (/** @type {Chosen} */ kept) => {
    const kind = kinds.find((each) => each.kind === what.value);
    fill(
      rest,
      kind && field("Which", choice("target", kind.targets, kept)),
      kind?.places && field("Where to", choice("to", kind.places, kept)),
    );
  };
  what.addEventListener("change", () => draw({}));
  draw(chosen);
  return [field("What", what), rest];
}

/**
 * Ask for a correction and make it. A refused one is asked again, as it was filled in.
 *
 * @param {string | null} seat
 */
export async function correctBoard(seat) {
  /** @type {Chosen} */
  let chosen = {};
  let refusal = "";
  let offered = await get("corrections/", { seat });
  for (;;) {
    if (offered.obstacle) {
      await ask({ title: TITLE, yes: "Close", no: "" }, h("p", {}, offered.obstacle));
      return;
    }
    const form = await ask(
      { title: TITLE, yes: "Make the correction" },
      h("p", { class: "muted small" }, "Everyone sees it in the log. An opponent can contest it."),
      refusal && h("p", { class: "notice danger", role: "alert" }, refusal),
      fields(offered.kinds, chosen),
    );
    if (!form) return;
    chosen = Object.fromEntries(form);
    // The key lets a second try after a lost reply add nothing.
    const key = { "Idempotency-Key": `correct-${offered.seq}-${encodeURI(JSON.stringify(chosen))}` };
    try {
      await post("corrections/", { ...chosen, seq: offered.seq, seat }, key);
      return;
    } catch (fault) {
      if (!(fault instanceof Refusal)) throw fault;
      refusal = fault.message;
      if (fault.status === 409) offered = await get("corrections/", { seat });
    }
  }
}
