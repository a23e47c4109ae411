/** JSON to and from the server, with its refusals as sentences. */

import { csrfToken } from "../theseus/csrf.js";

export class Refusal extends Error {
  /**
   * @param {string} message @param {number} status 0 if the server was not reached
   * @param {boolean} [signedOut] whether signing in is what it takes
   */
  constructor(message, status, signedOut = false) {
    super(message);
    this.status = status;
    this.signedOut = signedOut;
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
  let reply, text;
  try {
    reply = await fetch(url, {
      method,
      body: body && JSON.stringify(body),
      headers: { "Content-Type": "application/json", "X-CSRFToken": csrfToken(), ...headers },
    });
    text = await reply.text();
  } catch {
    throw new Refusal("The server cannot be reached.", 0);
  }
  const isJson = reply.headers.get("Content-Type")?.includes("json");
  const content = isJson && text ? JSON.parse(text) : null;
  if (reply.ok) return content;
  if (content?.code === "signed-out") throw new Refusal(content.detail, reply.status, true);
  // A message about one field comes under its name and as `detail`.
  const reason = [...new Set(sentences(content))].join(" ");
  throw new Refusal(reason || `The server answered ${reply.status}.`, reply.status);
}

/** @param {unknown} errors @returns {string[]} */
function sentences(errors) {
  if (typeof errors !== "object") return [String(errors)];
  return Object.values(errors ?? {}).flatMap(sentences);
}
