/** Sends chosen photos one at a time, so that no request is too large and one fault loses no other. */

/**
 * @param {HTMLFormElement} form
 * @param {File} file
 * @returns {Promise<string[]>} what went wrong, if anything did
 */
async function send(form, file) {
  const most = Number(form.dataset.mostBytes);
  if (file.size > most) return [`“${file.name}”: That file is larger than ${most / 1e6} MB.`];
  const body = new FormData(form);
  body.set("file", file);
  try {
    const headers = { Accept: "application/json" };
    const reply = await fetch(form.action, { method: "POST", body, headers });
    /** @type {{ faults: string[] }} */
    const { faults } = await reply.json();
    return [...faults];
  } catch {
    return [`“${file.name}” could not be sent. Check your connection, and choose it again.`];
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLInputElement} input
 */
async function sendAll(form, input) {
  const files = [...(input.files ?? [])];
  const progress = /** @type {HTMLElement} */ (form.querySelector("[data-progress]"));
  const faults = [];
  input.disabled = true;
  for (const [place, file] of files.entries()) {
    progress.textContent = files.length > 1 ? `Sending ${place + 1} of ${files.length}…` : "Sending…";
    faults.push(...(await send(form, file)));
  }
  input.disabled = false;
  input.value = "";
  if (faults.length < files.length) {
    // The page is drawn again to show the new photos, and then says what became of the others.
    sessionStorage.setItem(form.action, JSON.stringify(faults));
    location.reload();
  } else show(form, faults);
}

/**
 * @param {HTMLFormElement} form
 * @param {string[]} faults
 */
function show(form, faults) {
  const notices = faults.map((textContent) =>
    Object.assign(document.createElement("p"), { className: "notice error", textContent }),
  );
  form.querySelector("[data-progress]")?.replaceChildren(...notices);
}

for (const form of document.forms) {
  const input = form.querySelector(".upload input[type=file]");
  if (!(input instanceof HTMLInputElement)) continue;
  input.addEventListener("change", () => void sendAll(form, input));
  show(form, JSON.parse(sessionStorage.getItem(form.action) ?? "[]"));
  sessionStorage.removeItem(form.action);
}
