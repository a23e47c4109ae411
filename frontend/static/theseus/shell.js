/** What every page can do through data attributes, since inline handlers are forbidden. */

import { csrfToken } from "./csrf.js";

function switchTheme() {
  const { dataset } = document.documentElement;
  dataset.theme = dataset.theme === "light" ? "dark" : "light";
  localStorage.setItem("theme", dataset.theme);
}

/** @param {Element} button stands just after the input that it copies */
async function copy(button) {
  const input = /** @type {HTMLInputElement} */ (button.previousElementSibling);
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
    button.textContent = "Copied";
  } catch {
    // Plain HTTP on a club's network has no clipboard, but the text is now selected.
    button.textContent = "Now copy it";
  }
}

/** @param {string} text */
function showFailure(text) {
  const notice = document.createElement("p");
  notice.className = "notice error";
  notice.textContent = text;
  document.getElementById("messages")?.replaceChildren(notice);
  notice.scrollIntoView({ block: "nearest" });
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  if (target.closest("[data-switch-theme]")) switchTheme();
  if (target.closest("[data-print]")) window.print();
  const copier = target.closest("[data-copy]");
  if (copier) void copy(copier);
});

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement)) return;
  const text = target.selectedOptions[0]?.dataset.help;
  const help = document.getElementById(target.getAttribute("aria-describedby") ?? "");
  if (help && text !== undefined) help.textContent = text;
});

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const question = event.submitter?.dataset.confirm ?? form.dataset.confirm;
  if (question && !window.confirm(question)) event.preventDefault();
  const token = form.elements.namedItem("csrfmiddlewaretoken");
  if (token instanceof HTMLInputElement) token.value = csrfToken();
});

/** @type {Event | undefined} The latest submit. If nothing prevented it, the page is on its way out. */
let submitted;
addEventListener("submit", (event) => (submitted = event));

// The second click of a double-click would send an ordinary form again, and make a thing twice.
document.addEventListener("click", (event) => {
  const form = event.target instanceof Element && event.target.closest("button")?.form;
  if (event.detail < 2) submitted = undefined;
  else if (form && form === submitted?.target && !submitted.defaultPrevented) event.preventDefault();
});

document.addEventListener("htmx:configRequest", (event) => {
  const { headers, formData } = /** @type {CustomEvent} */ (event).detail;
  headers["X-CSRFToken"] = csrfToken();
  formData.delete("csrfmiddlewaretoken");
});

document.addEventListener("htmx:sendError", () =>
  showFailure("The server cannot be reached. Check your connection and try again."),
);
document.addEventListener("htmx:responseError", () =>
  showFailure("That did not work. Reload the page and try again."),
);
