/** The keypad on which people type the faces of real dice. */

/** @import { AwaitedRoll } from "../shapes.js" */
import { button, h } from "../dom.js";
import { setup } from "../setup.js";

const DRAFT = `faces:${setup.api}`;

/** Such as "Roll 3 D6". @param {AwaitedRoll} roll */
export function whatToRoll({ count, sides }) {
  return `Roll ${count === 1 ? "one" : count} D${sides}`;
}

/**
 * On a die with single digits, "356" is three faces. What is no number stays as it was typed, for
 * the server to refuse.
 *
 * @param {string} text @param {number} sides
 */
function facesIn(text, sides) {
  return text.match(sides < 10 ? /[^\s,;]/g : /[^\s,;]+/g) ?? [];
}

/** @param {number} seq @returns {string} what was typed for this roll before a reload */
function draftFor(seq) {
  const [at, text] = (sessionStorage.getItem(DRAFT) ?? "").split("|");
  return Number(at) === seq ? text : "";
}

/**
 * One die is sent with one tap. Several are collected, and sent together.
 *
 * @param {AwaitedRoll} roll @param {number} seq
 * @param {(body: {faces: string[]} | {for_me: true}) => void} send
 */
export function keypad({ count, sides }, seq, send) {
  const input = h("input", {
    id: "faces",
    "aria-label": count === 1 ? "The face" : `The ${count} faces`,
    placeholder: count === 1 ? "or type it" : Array(count).fill("·").join(" "),
    inputmode: "none",
    autocomplete: "off",
    maxlength: 400,
    value: draftFor(seq),
    oninput: () => write(input.value),
  });
  const enter = h("button", { class: "button" }, "Enter");
  const faces = () => facesIn(input.value, sides);

  /** @param {string} text */
  function write(text) {
    input.value = text;
    sessionStorage.setItem(DRAFT, `${seq}|${text}`);
    const missing = count - faces().length;
    enter.textContent = count > 1 && missing > 0 ? `${missing} more` : "Enter";
    enter.disabled = missing > 0;
    enter.classList.toggle("primary", missing <= 0);
  }

  /** @param {string} face */
  function press(face) {
    if (count === 1) send({ faces: [face] });
    else if (faces().length < count) write([...faces(), face].join(" "));
  }

  const keys = Array.from({ length: sides }, (_, n) => String(n + 1)).map((face) =>
    button(face, () => press(face), "key", { "data-face": face }),
  );
  const rubOut = () => write(faces().slice(0, -1).join(" "));
  write(input.value);
  return h(
    "form",
    {
      class: "keypad",
      "data-keys": sides > 6 ? "many" : "few",
      "data-count": count,
      onsubmit: (/** @type {Event} */ event) => {
        event.preventDefault();
        send({ faces: faces() });
      },
    },
    h(
      "div",
      { class: "keypad-line" },
      input,
      count > 1 && button("⌫", rubOut, "", { "aria-label": "Rub out the last face" }),
      enter,
    ),
    h("div", { class: "keys", role: "group", "aria-label": `The faces of a D${sides}` }, keys),
    button("Roll for me", () => send({ for_me: true }), ""),
  );
}
