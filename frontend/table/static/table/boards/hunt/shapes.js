/** The parts of `engine.hunt.view.View` that the board draws. Empty fields may be left out. */

/**
 * @typedef {object} Tile
 * @property {string} id
 * @property {number} x
 * @property {number} y
 * @property {"corridor" | "room" | "vent"} kind
 * @property {string[]} joins
 * @property {string[]} [vents]
 * @property {boolean} [infested]
 * @property {string} [room]
 */

/** @typedef {{tiles: Record<string, Tile>, doors: string[][]}} Ship */

/**
 * @typedef {object} Figure
 * @property {string} id
 * @property {string} name
 * @property {string} seat
 * @property {string | null} kit
 * @property {number} size
 * @property {string} tile
 * @property {boolean} revealed
 * @property {boolean} hiding
 * @property {number} lost
 * @property {boolean} activated
 * @property {boolean} sentry
 * @property {string[]} used
 */

/** @typedef {{name: string, strength: number, rate: number, avv: number, close?: boolean, adds?: boolean, skills?: string[]}} Weapon */
/** @typedef {Record<"move" | "cc" | "rs" | "st" | "con" | "wounds" | "armour", number>} Stats */
/** @typedef {{name: string, faction: string, stats: Stats, weapons: Weapon[], skills: string[], squad_name?: string, level?: number}} Kit */
/** @typedef {{kind: string, text: string, tiles?: string[], times?: number, infested?: boolean, optional?: boolean}} Objective */
/** @typedef {{objective: Objective, done: number, needed: number, locked: boolean, marks: Record<string, number>}} Progress */
/** @typedef {{name: string, text?: string}} Card */
/** @typedef {{name: string, seat: string, tile?: string, carrier?: string, delivered?: boolean}} Cargo */
/** @typedef {{source: string, stat: string, amount?: number, figure?: string, seat?: string}} Boost */

/**
 * @typedef {object} Side
 * @property {string} seat
 * @property {string} name
 * @property {boolean} out
 * @property {string[]} unrevealed
 * @property {string[]} deployment
 * @property {Progress[]} objectives
 * @property {string[] | null} hand
 * @property {number} hand_size
 * @property {number} plays
 * @property {string} prompts
 */

/**
 * @typedef {object} View
 * @property {string | null} seat
 * @property {{name: string, summary: string, turn_limit: number, cards: boolean, stand?: object | null}} settings
 * @property {number} turn
 * @property {{figure: string, points: number} | null} active
 * @property {Ship} board
 * @property {Record<string, number>} capacity
 * @property {Record<string, number>} occupied
 * @property {Record<string, string[]>} sees
 * @property {string[]} engaged
 * @property {string[]} collapsing
 * @property {Record<string, number>} acid
 * @property {string[]} breaches
 * @property {Side[]} sides
 * @property {Figure[]} figures
 * @property {Cargo[]} tokens
 * @property {{name: string, tile: string}[]} bodies
 * @property {Boost[]} boosts
 * @property {{seat: string}[]} casualties
 * @property {string} environment
 * @property {Record<string, Kit>} kits
 * @property {Record<string, Card>} cards
 * @property {Record<string, {name: string, text: string}>} skills
 */

/** @typedef {{kind: string, base: number, modifiers?: {name: string, amount: number}[]}} Check */
/** @typedef {{target: string, dice: number, text: string, chance?: number, to_hit?: Check, save?: Check}} Forecast */

export {};
