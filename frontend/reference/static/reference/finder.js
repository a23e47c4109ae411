/** Searches the rules on the page itself, so that it still works when the signal goes. */

const words = /** @type {HTMLInputElement} */ (document.getElementById("words"));
const faction = /** @type {HTMLSelectElement} */ (document.getElementById("faction"));
const best = /** @type {HTMLElement} */ (document.getElementById("best"));
const found = /** @type {HTMLElement} */ (document.getElementById("found"));
const nothing = /** @type {HTMLElement} */ (document.getElementById("nothing"));
const chapters = [...document.querySelectorAll("section")].filter((each) => each.matches(".chapter"));

/**
 * Each word starts with a space, so that a search matches the start of a word.
 * The books spell "armour" in both ways.
 * @param {string} text
 */
function plain(text) {
  const parts = text.toLowerCase().replaceAll("armour", "armor").match(/\d+(?:\.\d+)*|\p{L}+/gu);
  return (parts ?? []).map((word) => ` ${word}`);
}

const articles = chapters.flatMap((chapter) =>
  [...chapter.querySelectorAll("div")].map((element) => {
    const { names = "", factions = "" } = element.dataset;
    const text = plain(`${names} ${element.textContent}`).join("");
    return { element, factions, names: plain(names).join(""), text };
  }),
);

/** Entries whose name matches come first, above those that only mention the words. */
function show() {
  // A plural finds its singular.
  const asked = plain(words.value).map((word) => word.replace(/(?<=\p{L}{3})s$/u, ""));
  const named = [];
  let count = 0;
  for (const { element, factions, names, text } of articles) {
    const needed = !factions || factions.includes(faction.value);
    const matches = needed && asked.every((word) => text.includes(word));
    const byName = matches && asked.length > 0 && asked.every((word) => names.includes(word));
    element.hidden = !matches;
    if (byName) named.push(element.cloneNode(true));
    element.hidden ||= byName;
    count += Number(matches);
  }
  best.replaceChildren(...named);
  for (const chapter of chapters) chapter.hidden = !chapter.querySelector("div:not([hidden])");
  nothing.hidden = count > 0;
  found.textContent = asked.length ? `Entries found: ${count}.` : "";
}

words.addEventListener("input", show);
faction.addEventListener("change", show);
show();
