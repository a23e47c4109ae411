/** The view of ALIEN RPG Skirmish, as engine/skirmish/view.py sends it. */

/**
 * @typedef {object} Zone
 * @property {string} id
 * @property {string} name
 * @property {[number, number, number, number]} box
 * @property {number} level
 * @property {boolean} cluttered
 * @property {boolean} narrow
 * @property {boolean} crawlspace
 * @property {number} apart
 * @property {number} holds
 */

/**
 * @typedef {object} Border
 * @property {string} id
 * @property {"open" | "door" | "hatch" | "stairs"} kind
 * @property {[string, string]} zones
 * @property {[number, number][]} points
 * @property {number} width
 */

/**
 * @typedef {object} Plan
 * @property {string} name
 * @property {string[]} levels
 * @property {Record<string, Zone>} zones
 * @property {Record<string, Border>} borders
 * @property {string[][]} sight
 */

/**
 * @typedef {object} Character
 * @property {string} id
 * @property {string} seat
 * @property {string} kit
 * @property {string} zone
 * @property {string} door
 * @property {string[]} touching
 * @property {string[]} gear
 * @property {number} lost
 * @property {number} stress
 * @property {boolean} ping
 * @property {boolean} activated
 * @property {boolean} overwatch
 * @property {boolean} broken
 * @property {boolean} wounded
 * @property {boolean} terrified
 * @property {string} implanted_by
 * @property {string} caught_by
 * @property {string} prey
 * @property {boolean} gripping
 */

/**
 * @typedef {object} Kit
 * @property {string} model
 * @property {string} name
 * @property {"human" | "synthetic" | "xenomorph"} kind
 * @property {number} health
 * @property {Record<string, number>} skills
 * @property {number} speed
 * @property {number} armor
 * @property {number} acid
 * @property {string} specialty
 * @property {{name: string, faces: number[], effect: string, dice?: number, damage?: number, piercing?: boolean}[]} attacks
 */

/** @typedef {{damage: number, modifier?: number, nearest?: string, farthest?: string} & Record<string, any>} Weapon */

/**
 * @typedef {object} Gear
 * @property {string} name
 * @property {Weapon} [weapon]
 * @property {Record<string, number>} [bonus]
 * @property {number} [light]
 * @property {number} [armor]
 * @property {number} [acid_armor]
 * @property {number} [close_damage]
 * @property {boolean} [stops_facehugging]
 * @property {boolean} [catches]
 */

/** @typedef {[string, number][]} Parts */
/** @typedef {{character: string, purpose: string, parts: Parts, base: number[], stress: number[], pushed: boolean, messed_up: boolean, target: string}} Roll */
/** @typedef {{seat: string, name: string, score: number, calls_time: boolean}} Side */

/**
 * @typedef {object} Settings
 * @property {"eliminate" | "key-cards" | "specimen"} goal
 * @property {number} round_limit
 * @property {string} exit
 * @property {string} respawn
 * @property {number} cards_needed
 * @property {number} colonists
 */

/**
 * @typedef {object} View
 * @property {Settings} settings
 * @property {Plan} board
 * @property {Record<string, Gear>} gear
 * @property {Record<string, Kit>} kits
 * @property {Record<string, Side>} sides
 * @property {Character[]} characters
 * @property {Record<string, string>} under
 * @property {Record<string, string[]>} unseen
 * @property {Record<string, Character>} gone
 * @property {Record<string, string[]>} lines
 * @property {Record<string, {status: string, damage: number}>} doors
 * @property {Record<string, {zone: string, gear: string[]}>} items
 * @property {string[]} colonists
 * @property {string[]} escaped
 * @property {number} round
 * @property {"stealth" | "combat"} mode
 * @property {Record<string, number>} bag
 * @property {{character: string} | null} active
 * @property {Roll[]} rolls
 */

/** @typedef {{zone: string, character?: string, door?: string}} Spot what was pointed at */

export {};
