/** This game's routes. */

/** @import { GameState, LogPage, Replies } from "./shapes.js" */
/** @import { Entry, Game, Having } from "./types.js" */
import { request } from "./requests.js";
import { setup } from "./setup.js";

const LONGEST_PAGE = 1000;

/**
 * This is what the API's schema says that a route of the game replies.
 *
 * @template {string} Method
 * @template {string} Route
 * @template [Sent=Replies[`${Method} games/{id}/${Route}` & keyof Replies]]
 * @typedef {[Sent] extends [never] ? unknown
 *   : Sent extends GameState ? Game
 *   : Sent extends LogPage ? Having<LogPage, {results: Entry[]}>
 *   : Sent} Reply
 */

/**
 * @template {string} Route
 * @param {Route} route @param {Record<string, string | number | boolean | null>} [query]
 */
export function get(route, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value !== null);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  const reply = request("GET", `${setup.api}${route}?${search}`);
  return /** @type {Promise<Reply<"GET", Route>>} */ (reply);
}

/**
 * @template {string} Route
 * @param {Route} route @param {object} body @param {Record<string, string>} [headers]
 */
export function post(route, body, headers) {
  const reply = request("POST", setup.api + route, body, headers);
  return /** @type {Promise<Reply<"POST", Route>>} */ (reply);
}

/** @param {object} body */
export function patch(body) {
  return request("PATCH", setup.api, body);
}

/**
 * The entries after `after`, up to `last` or to one that is damaged. The server ends a large page
 * early, so only `next` tells whether more follow.
 *
 * @param {string} seat @param {number} after @param {number} last @param {boolean} [views]
 */
export async function entriesBetween(seat, after, last, views = false) {
  /** @type {Entry[]} */
  const entries = [];
  for (let from = after; from < last; from = after + entries.length) {
    const limit = Math.min(LONGEST_PAGE, last - from);
    const { results, next } = await get("log/", { seat, after: from, limit, views });
    entries.push(...results);
    if (!next) break;
  }
  return entries;
}
