/** The table's types, filled in with the generated shapes of ALIEN RPG Skirmish. */

/** @import * as table from "../../types.js" */
/** @import { Shapes } from "./shapes.js" */

/** @typedef {table.Board<Shapes>} Board */
/** @typedef {table.Entry<Shapes>} Entry */
/** @typedef {table.Frame<Shapes>} Frame */
/** @typedef {table.Host<Shapes>} Host */
/** @typedef {table.Offer<Shapes>} Offer */
/** @typedef {table.Told<Shapes>} Told */
/** @typedef {import("../../offers.js").OfferStyle<Offer>} OfferStyle */

/** @typedef {{zone: string, character?: string, door?: string}} Spot what was pointed at */

export {};
