/** The players' chat, with the game's notices among it. */

/** @import { ChatMessage } from "./shapes.js" */
import { get, post } from "./api.js";
import { byId, h } from "./dom.js";
import { request } from "./requests.js";
import { setup } from "./setup.js";
import { attempt } from "./trouble.js";

/** Where this browser keeps the id of the last line that its player has read. */
const READ = `chat-read:${setup.user}:${setup.api}`;

/** @param {ChatMessage} message */
function line({ author, notice, text, created_at = "" }) {
  return h(
    "p",
    { class: notice && "muted", title: new Date(created_at).toLocaleString() },
    !notice && h("strong", {}, `${author} `),
    text,
  );
}

/** @param {(message: ChatMessage) => void} [hear] is told of each new line */
export function createChat(hear) {
  const [lines, unread] = [byId("chat-lines"), byId("unread")];
  const form = /** @type {HTMLFormElement} */ (byId("chat-form"));
  /** @type {number[]} */
  const fromOthers = [];
  let last = 0;
  let sending = false;

  /** @param {ChatMessage} message */
  function add(message) {
    if (message.id <= last) return;
    last = message.id;
    lines.append(line(message));
    lines.scrollTo(0, lines.scrollHeight);
    if (!message.author || message.author !== setup.user) fromOthers.push(message.id);
    countUnread();
    hear?.(message);
  }

  function countUnread() {
    let read = Number(localStorage.getItem(READ));
    if (!byId("chat").hidden && last > read) localStorage.setItem(READ, String((read = last)));
    const count = fromOthers.filter((id) => id > read).length;
    unread.textContent = String(count);
    unread.hidden = !count;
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
    countUnread();
    requestAnimationFrame(() => lines.scrollTo(0, lines.scrollHeight));
  });
  // Another tab may have read them.
  window.addEventListener("storage", ({ key }) => key === READ && countUnread());

  return { refresh, allow: (/** @type {boolean} */ may) => void (form.hidden = !may) };
}
