/** This game's routes. */

/** @import { Entry } from "./types.js" */
import { request } from "./requests.js";
import { setup } from "./setup.js";

const LONGEST_PAGE = 1000;

/** @param {string} route @param {Record<string, string | number | boolean | null>} [query] */
export function get(route, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value !== null);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return request("GET", `${setup.api}${route}?${search}`);
}

/** @param {string} route @param {object} body @param {Record<string, string>} [headers] */
export function post(route, body, headers) {
  return request("POST", setup.api + route, body, headers);
}

/** @param {object} body */
export function patch(body) {
  return request("PATCH", setup.api, body);
}

/**
 * The entries after `after`, up to `last` or to one that is damaged.
 *
 * @param {string} seat @param {number} after @param {number} last @param {boolean} [views]
 */
export async function entriesBetween(seat, after, last, views = false) {
  /** @type {Entry[]} */
  const entries = [];
  for (let from = after; from < last; from += LONGEST_PAGE) {
    const limit = Math.min(LONGEST_PAGE, last - from);
    const { results } = await get("log/", { seat, after: from, limit, views });
    entries.push(...results);
    if (results.length < limit) break;
  }
  return entries;
}
