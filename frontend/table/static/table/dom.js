/** Building HTML and SVG as nodes, so that text is never read as markup. */

/** @typedef {Node | string | false | null | undefined} Leaf */
/** @typedef {Leaf | readonly (Leaf | readonly Leaf[])[]} Child */
/**
 * A function is a listener, as in `onclick`. False, null and undefined leave the attribute out.
 *
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes
 */

/**
 * Replace all that `parent` holds.
 *
 * @template {Element} T
 * @param {T} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  const leaves = /** @type {Leaf[]} */ (children.flat(2));
  parent.replaceChildren(...leaves.flatMap((leaf) => (leaf ? [leaf] : [])));
  return parent;
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === false || value == null) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(set(element, attributes), ...children);
}

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {string} [look] more classes, such as "primary small"
 * @param {Attributes} [attributes]
 */
export function button(label, onclick, look = "", attributes = {}) {
  return h("button", { type: "button", class: `button ${look}`, onclick, ...attributes }, label);
}

/** @type {Map<string, boolean>} */
const unfolded = new Map();

/**
 * A `details` element that stays as the reader left it when it is drawn again.
 *
 * @param {{key: string, open?: boolean, class?: string}} options
 * @param {Child} summary
 * @param {...Child} children
 */
export function fold({ key, open = false, class: look }, summary, ...children) {
  const onclick = () => unfolded.set(key, !details.open);
  const details = h(
    "details",
    { class: look, open: unfolded.get(key) ?? open },
    h("summary", { onclick }, summary),
    ...children,
  );
  return details;
}

/** @param {string} id of an element that the page's template always has */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
