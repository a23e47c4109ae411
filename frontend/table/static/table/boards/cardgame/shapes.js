/** The card game's view. The engine leaves out a field that is empty, false or 0. */

/**
 * @typedef {object} Card
 * @property {string} name
 * @property {"main" | "supporting" | "location" | "item" | "event"} kind
 * @property {string} [position]
 * @property {number} [speed]
 * @property {number} [power]
 * @property {number} [honour]
 * @property {string[]} [resources]
 * @property {string} [manual]
 */

/**
 * @typedef {object} Side
 * @property {string} seat
 * @property {string} faction
 * @property {string} name
 * @property {string} party
 * @property {number} pool
 * @property {number} honour
 * @property {number} rescued
 * @property {number} research
 * @property {string[]} deeds
 * @property {boolean} out
 */

/**
 * @typedef {object} Place
 * @property {string} id
 * @property {string} card
 * @property {string} module
 * @property {string[]} [exits]
 * @property {string} [branch_of]
 * @property {string[]} [hives]
 * @property {boolean} [damaged]
 * @property {string[]} [items]
 */

/**
 * @typedef {object} Figure
 * @property {string} id
 * @property {string} card
 * @property {string} seat
 * @property {string} place
 * @property {string} [role]
 * @property {string[]} [items]
 * @property {number} [tokens]
 * @property {number} [damage]
 * @property {boolean} [rotated]
 * @property {string} [captor]
 * @property {string} [rival]
 * @property {string[]} [marks]
 */

/** @typedef {{id: string, card: string, at: string, marks?: string[], held_by?: string}} Item */
/** @typedef {{id: string, figure: string, place: string}} Marker */
/** @typedef {{id: string, card: string, until: number, figure?: string, place?: string, seats?: string[]}} Boost */
/** @typedef {{id: string}} Timer */

/**
 * @typedef {object} Table
 * @property {{turn_limit: number, terms: {cooperative: boolean, automatic: boolean}}} settings
 * @property {Record<string, Side>} sides
 * @property {number} turn
 * @property {string} round
 * @property {Record<string, string[]>} strings
 * @property {Record<string, Place>} places
 * @property {Record<string, Figure>} figures
 * @property {Record<string, Item>} items
 * @property {Record<string, Marker>} markers
 * @property {Record<string, Boost>} boosts
 * @property {Record<string, Timer>} timers
 * @property {{attacker: string, target: string, result?: string}[]} attacks
 */

/**
 * @typedef {object} View
 * @property {Table} table
 * @property {string | null} seat
 * @property {Record<string, string[]>} piles
 * @property {Record<string, number>} sizes
 * @property {Record<string, string>} real
 * @property {Record<string, Card>} cards
 * @property {Record<string, string>} texts
 * @property {Record<string, string>} names
 * @property {Record<string, {defence: number, protection: number, moves_left: number}>} standing
 * @property {Record<string, string[]>} resources
 * @property {Record<string, number>} goals
 * @property {Record<string, number>} hand_sizes
 * @property {Record<string, boolean>} objectives
 * @property {string[]} blows
 * @property {string} notice
 */

/**
 * What every part of the table is drawn from.
 *
 * @typedef {object} Scene
 * @property {View} view
 * @property {import("../../types.js").Offer[]} offers
 * @property {string} picked a figure, marker, place or card in hand, or ""
 * @property {(id: string) => void} pick
 * @property {(offer: import("../../types.js").Offer) => void} act
 */

export {};
