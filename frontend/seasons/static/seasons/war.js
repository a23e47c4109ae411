/** The map on a page: a slider that replays the war, and sectors that can be chosen. */

const STEP_MS = 1100;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
const all = (parent, selector) =>
  /** @type {(HTMLElement | SVGElement)[]} */ ([...parent.querySelectorAll(selector)]);

/**
 * Give one sector a class, in both pictures, and take it from the rest.
 * @param {Element} root
 * @param {string} name
 * @param {string | undefined} id
 */
function mark(root, name, id) {
  for (const layer of all(root, "[data-sector]")) {
    layer.classList.toggle(name, layer.dataset.sector === id);
  }
}

/**
 * Redraw a sector as a team holds it. `engine/war/picture.py` names the marks and hatchings.
 * @param {HTMLElement} war
 * @param {string} id
 * @param {string} team
 */
function paint(war, id, team) {
  const place = JSON.parse(war.dataset.places ?? "[]").indexOf(team);
  const score = all(war, "[data-team]").find((row) => row.dataset.team === team);
  for (const layer of all(war, `[data-sector="${id}"]`)) {
    const { name, empty } = /** @type {SVGElement} */ (layer.closest("svg")).dataset;
    layer.setAttribute("color", score?.querySelector("rect")?.getAttribute("fill") ?? `${empty}`);
    layer.classList.toggle("held", Boolean(score));
    layer.querySelector(".hatch")?.setAttribute("fill", score ? `url(#${name}-hatch-${place})` : "none");
    layer.querySelector("use")?.setAttribute("href", `#${name}-mark-${score ? place : ""}`);
  }
}

/**
 * @param {HTMLElement} war
 * @param {HTMLInputElement} slider
 */
function setUpReplay(war, slider) {
  const lines = all(war, "[data-number]");
  const button = /** @type {HTMLElement} */ (war.querySelector("[data-play]"));
  let shown = Number(slider.max);
  let timer = 0;

  /**
   * @param {string | undefined} team
   * @param {number} change
   */
  function count(team, change) {
    const score = all(war, "[data-team]").find((row) => row.dataset.team === team);
    const figure = score?.querySelector("strong");
    if (!figure) return;
    figure.textContent = String(Number(figure.textContent) + change);
    score?.querySelector("rect")?.setAttribute("width", figure.textContent);
  }

  /** @param {number} number */
  const lineOf = (number) => lines[number - Number(slider.min)];

  function show() {
    const wanted = slider.valueAsNumber;
    while (shown !== wanted) {
      const forwards = shown < wanted;
      const { at = "", before, after } = lineOf(forwards ? ++shown : shown--).dataset;
      const [from, to] = forwards ? [before, after] : [after, before];
      paint(war, at, to ?? "");
      count(from, -1);
      count(to, 1);
    }
    for (const line of lines) line.toggleAttribute("hidden", line !== lineOf(shown));
    for (const scar of all(war, "[data-fight]")) {
      scar.toggleAttribute("hidden", Number(scar.dataset.fight) > shown);
    }
    const isPast = shown < Number(slider.max);
    war.classList.toggle("past", isPast);
    mark(war, "struck", lineOf(shown).dataset.at);
    slider.setAttribute("aria-valuetext", lineOf(shown).textContent ?? "");
    if (!isPast) stop();
  }

  function stop() {
    clearInterval(timer);
    timer = 0;
    button.textContent = "Replay the war";
  }

  function play() {
    if (slider.value === slider.max) slider.value = slider.min;
    show();
    button.textContent = "Pause";
    timer = setInterval(() => {
      slider.stepUp();
      show();
    }, STEP_MS);
  }

  button.addEventListener("click", () => (timer ? stop() : play()));
  slider.addEventListener("input", () => {
    stop();
    show();
  });
  slider.setAttribute("aria-valuetext", lineOf(shown).textContent ?? "");
  slider.parentElement?.removeAttribute("hidden");
}

/** @param {Element} element */
function middle(element) {
  const box = element.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/**
 * The nearest of `sectors` in a direction. A step to the side counts double.
 * @param {(HTMLElement | SVGElement)[]} sectors
 * @param {Element} from
 * @param {[number, number]} direction
 */
function nextTo(sectors, from, [dx, dy]) {
  const [x0, y0] = middle(from);
  const ahead = sectors.flatMap((sector) => {
    const [x, y] = middle(sector);
    const along = (x - x0) * dx + (y - y0) * dy;
    const aside = Math.abs((x - x0) * dy + (y - y0) * dx);
    return along > 8 ? [{ sector, cost: along + 2 * aside }] : [];
  });
  return ahead.sort((one, other) => one.cost - other.cost)[0]?.sector;
}

/**
 * The map is one stop for the Tab key, and the arrow keys move about the ship.
 * @param {HTMLElement} war
 * @param {SVGElement | HTMLElement} picture
 */
function setUpSectors(war, picture) {
  const floors = all(picture, "[data-sector]:has(.hatch)");
  picture.setAttribute("role", "group");
  for (const label of all(picture, "[data-sector]:has(use)")) label.ariaHidden = "true";
  for (const floor of floors) {
    floor.setAttribute("role", "button");
    floor.tabIndex = floor === floors[0] ? 0 : -1;
    floor.onclick = () => floor.focus({ preventScroll: true });
    floor.onfocus = () => {
      for (const other of floors) other.tabIndex = other === floor ? 0 : -1;
      mark(war, "chosen", floor.dataset.sector);
      for (const facts of all(war, "[data-about]")) {
        facts.toggleAttribute("hidden", facts.dataset.about !== floor.dataset.sector);
      }
    };
    floor.onkeydown = (event) => {
      if (!Object.hasOwn(ARROWS, event.key) || event.altKey) return;
      event.preventDefault();
      nextTo(floors, floor, ARROWS[event.key])?.focus();
    };
  }
}

/**
 * A press on the map ticks that sector's own button in the form.
 * @param {HTMLFormElement} form
 */
function setUpPicker(form) {
  const show = () => mark(form, "chosen", String(new FormData(form).get("sector")));
  for (const layer of all(form, "[data-sector]")) {
    const radio = form.querySelector(`input[type="radio"][value="${layer.dataset.sector}"]`);
    layer.classList.toggle("far", !radio);
    if (radio instanceof HTMLInputElement) layer.onclick = () => radio.click();
  }
  form.addEventListener("change", show);
  show();
}

const war = document.querySelector("[data-war]");
if (war instanceof HTMLElement) {
  const slider = war.querySelector("input");
  if (slider) setUpReplay(war, slider);
  for (const picture of all(war, ".war-picture svg")) setUpSectors(war, picture);
}
const picker = document.querySelector("[data-pick-sector]");
if (picker instanceof HTMLFormElement) setUpPicker(picker);
