/** The table's types, filled in with the generated shapes of The Hunt Begins. */

/** @import * as table from "../../types.js" */
/** @import { Shapes } from "./shapes.js" */

/** @typedef {table.Board<Shapes>} Board */
/** @typedef {table.Entry<Shapes>} Entry */
/** @typedef {table.Frame<Shapes>} Frame */
/** @typedef {table.Host<Shapes>} Host */
/** @typedef {table.Offer<Shapes>} Offer */
/** @typedef {table.Told<Shapes>} Told */
/** @typedef {import("../../offers.js").OfferStyle<Offer>} OfferStyle */

export {};
