/** The players' chat, with the game's notices among it. */

/** @import { ChatMessage } from "./shapes.js" */
import { get, post } from "./api.js";
import { byId, h } from "./dom.js";
import { request } from "./requests.js";
import { attempt } from "./trouble.js";

/** @param {ChatMessage} message */
function line({ author, notice, text, created_at = "" }) {
  return h(
    "p",
    { class: notice && "muted", title: new Date(created_at).toLocaleString() },
    !notice && h("strong", {}, `${author} `),
    text,
  );
}

export function createChat() {
  const [lines, unread] = [byId("chat-lines"), byId("unread")];
  const form = /** @type {HTMLFormElement} */ (byId("chat-form"));
  let last = 0;
  let sending = false;

  /** @param {ChatMessage} message */
  function add(message) {
    if (message.id <= last) return;
    last = message.id;
    lines.append(line(message));
    lines.scrollTo(0, lines.scrollHeight);
    if (byId("chat").hidden) {
      unread.textContent = String(Number(unread.textContent) + 1);
      unread.hidden = false;
    }
  }

  async function refresh() {
    let page = await get("chat/", { after: last });
    page.results.forEach(add);
    while (page.next) {
      page = /** @type {typeof page} */ (await request("GET", page.next));
      page.results.forEach(add);
    }
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (sending) return;
    sending = true;
    void attempt(async () => {
      await post("chat/", { text: new FormData(form).get("text") });
      form.reset();
      await refresh();
    }).finally(() => (sending = false));
  });
  byId("tab-chat").addEventListener("click", () => {
    unread.textContent = "";
    unread.hidden = true;
    requestAnimationFrame(() => lines.scrollTo(0, lines.scrollHeight));
  });

  return { refresh, allow: (/** @type {boolean} */ may) => void (form.hidden = !may) };
}
