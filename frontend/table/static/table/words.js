/** Numbers and names, as sentences have them. */

/** @param {number} count @param {string} one @param {string} [many] */
export function counted(count, one, many = `${one}s`) {
  return `${count} ${count === 1 ? one : many}`;
}

/** @param {string[]} items */
export function listed(items) {
  return new Intl.ListFormat("en-GB").format(items);
}

/** @param {number} amount */
export function signed(amount) {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** What is only likely never rounds to a certainty. @param {number} chance from 0 to 1 */
export function percent(chance) {
  const rounded = Math.round(100 * chance);
  if (rounded === 100 && chance < 1) return ">99%";
  return rounded === 0 && chance > 0 ? "<1%" : `${rounded}%`;
}

/** "engine-room" as "Engine room". @param {string} id */
export function spoken(id) {
  return id.charAt(0).toUpperCase() + id.slice(1).replace(/[-_]/g, " ");
}
