/** JSON to and from the server, with its refusals as sentences. */

export class Refusal extends Error {
  /** @param {string} message @param {number} status 0 if the server was not reached */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * @param {string} method
 * @param {string} url
 * @param {object} [body]
 * @param {Record<string, string>} [headers]
 * @returns {Promise<unknown>}
 */
export async function request(method, url, body, headers = {}) {
  const token = document.querySelector("meta[name=csrf-token]")?.getAttribute("content") ?? "";
  let reply, text;
  try {
    reply = await fetch(url, {
      method,
      body: body && JSON.stringify(body),
      headers: { "Content-Type": "application/json", "X-CSRFToken": token, ...headers },
    });
    text = await reply.text();
  } catch {
    throw new Refusal("The server cannot be reached.", 0);
  }
  const isJson = reply.headers.get("Content-Type")?.includes("json");
  const content = isJson && text ? JSON.parse(text) : null;
  if (reply.ok) return content;
  // A message about one field comes under its name and as `detail`.
  const reason = [...new Set(sentences(content))].join(" ");
  throw new Refusal(reason || `The server answered ${reply.status}.`, reply.status);
}

/** @param {unknown} errors @returns {string[]} */
function sentences(errors) {
  if (typeof errors !== "object") return [String(errors)];
  return Object.values(errors ?? {}).flatMap(sentences);
}
