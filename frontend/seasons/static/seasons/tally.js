/** The after-battle form's plus and minus buttons, and the total beside each killer. */

/** @param {Element} tally */
function showTotal(tally) {
  const counts = [...tally.querySelectorAll("input")].map((input) => input.valueAsNumber || 0);
  const total = counts.reduce((sum, count) => sum + count, 0);
  const badge = /** @type {HTMLElement} */ (tally.querySelector("[data-total]"));
  badge.textContent = `${total} killed`;
  badge.hidden = total === 0;
}

const form = /** @type {HTMLFormElement} */ (document.getElementById("battle"));
const showTotals = () => form.querySelectorAll(".tally").forEach(showTotal);

form.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement) || !target.dataset.step) return;
  const input = /** @type {HTMLInputElement} */ (target.parentElement?.querySelector("input"));
  const count = Math.min((input.valueAsNumber || 0) + Number(target.dataset.step), +input.max);
  input.value = count > 0 ? String(count) : "";
  input.dispatchEvent(new Event("input", { bubbles: true }));
});

/**
 * Large forces make more fields than a server accepts, and nearly all of them are empty.
 * @param {FormData} data
 */
function dropEmptyCounts(data) {
  for (const [name, value] of [...data]) if (name.startsWith("kill-") && !value) data.delete(name);
}

form.addEventListener("formdata", ({ formData }) => dropEmptyCounts(formData));
form.addEventListener("htmx:configRequest", (event) =>
  dropEmptyCounts(/** @type {CustomEvent} */ (event).detail.formData),
);
form.addEventListener("input", showTotals);
showTotals();
