/** The table's types, filled in with the generated shapes of the card game. */

/** @import * as table from "../../types.js" */
/** @import { Shapes } from "./shapes.js" */

/** @typedef {table.Board<Shapes>} Board */
/** @typedef {table.Frame<Shapes>} Frame */
/** @typedef {table.Host<Shapes>} Host */
/** @typedef {table.Offer<Shapes>} Offer */

/**
 * What every part of the table is drawn from.
 *
 * @typedef {object} Scene
 * @property {Shapes["view"]} view
 * @property {Offer[]} offers
 * @property {string} prompt the open question, if the viewer is asked
 * @property {Frame["blocked"]} blocked
 * @property {string} picked a figure, marker, place or card in hand, or ""
 * @property {(id: string) => void} pick
 * @property {(offer: Offer) => void} act
 */

export {};
