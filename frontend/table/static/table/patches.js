/** Applying the edits that `campaigns/base/api/patches.py` makes. */

/** @typedef {[path: (string | number)[], value?: unknown]} Edit one with no value removes a key */

/**
 * The edited value. It shares what has not changed with `value`, which is left as it was.
 *
 * @template Value
 * @param {Value} value @param {Edit[]} patch @returns {Value}
 */
export function patched(value, patch) {
  return /** @type {Value} */ (patch.reduce(edited, value));
}

/** @param {unknown} value @param {Edit} edit @returns {unknown} */
function edited(value, [path, ...given]) {
  if (!path.length) return given[0];
  const [key, ...rest] = path;
  const old = /** @type {Record<string | number, unknown>} */ (value);
  const copy = /** @type {typeof old} */ (Array.isArray(old) ? [...old] : { ...old });
  if (rest.length || given.length) copy[key] = edited(old[key], [rest, ...given]);
  else delete copy[key];
  return copy;
}
