/**
 * Brings part of a page into line with a newer drawing of it, changing only what differs, so
 * that focus, open details and half-typed text all survive. Children are matched by id, or else
 * in order.
 *
 * @param {Element} old
 * @param {Element} fresh
 * @param {(field: Element) => boolean} keepsValue whether a field keeps what is in it now
 */
export function morph(old, fresh, keepsValue) {
  copyAttributes(old, fresh);
  const value = isField(fresh) ? fresh.value : "";
  const wanted = [...fresh.childNodes];
  const spare = [...old.childNodes];
  const matches = wanted.map((node) => {
    const place = spare.findIndex((each) => identity(each) === identity(node));
    return place < 0 ? undefined : spare.splice(place, 1)[0];
  });
  for (const node of spare) node.remove();
  wanted.forEach((node, place) => {
    const match = matches[place];
    const child = match ?? node;
    if (old.childNodes[place] !== child) old.insertBefore(child, old.childNodes[place] ?? null);
    if (match instanceof Element && node instanceof Element) morph(match, node, keepsValue);
    else if (child.nodeValue !== node.nodeValue) child.nodeValue = node.nodeValue;
  });
  if (isField(old) && old.value !== value && !keepsValue(old)) old.value = value;
}

/**
 * Text is matched by the element that follows it, so that matching it never moves an element:
 * a moved element loses the focus.
 *
 * @param {Node} node
 * @returns {string}
 */
function identity(node) {
  if (node instanceof Element) return `${node.tagName}#${node.getAttribute("id") ?? ""}`;
  const next = /** @type {CharacterData} */ (node).nextElementSibling;
  return `${node.nodeName} before ${next ? identity(next) : "the end"}`;
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function copyAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

/**
 * @param {Element} element
 * @returns {element is HTMLInputElement | HTMLSelectElement}
 */
function isField(element) {
  return element instanceof HTMLInputElement || element instanceof HTMLSelectElement;
}
