/**
 * The table knows no game. Each game draws itself with a board module:
 * `boards/SYSTEM/index.js`, which exports `mount`, and any stylesheets beside it.
 * A game with none gets `boards/plain.js`, which is also the smallest example.
 *
 * @typedef {object} BoardModule
 * @property {(host: Host) => Board} mount called once, just before the first `show`
 */

/**
 * The places that a module may fill. Any that it leaves empty takes no room.
 *
 * @typedef {object} Host
 * @property {HTMLElement} stage the large area, positioned, with a size of its own
 * @property {HTMLElement} tray a strip under the stage, for a hand of cards
 * @property {HTMLElement} panel a column beside the stage, for objectives and stat cards
 * @property {HTMLElement} status a few badges in the title bar, for the turn and phase
 * @property {HTMLElement} controls under the open question; off the page in a replay
 * @property {HTMLElement} settings in the Game tab; off the page in a replay
 * @property {(offer: Offer) => void} act commits one of the frame's actions or asides
 * @property {(seat: string) => string} seatName such as "Marines 2"
 */

/**
 * @typedef {object} Board
 * @property {(frame: Frame) => Offer[] | void} show
 *   Draws any position, in any order. It returns the actions and asides for which it has put
 *   buttons of its own on the page, and the table lists all the others, and all that is blocked.
 *   Every action needs a button, since pointing does not work by keyboard.
 * @property {(entry: Entry, beat: number) => Promise<void>} [animate]
 *   Acts out an entry on the position before it; `show` follows with the position after it.
 *   `beat` is the milliseconds that one small movement should take, and never 0.
 */

/**
 * A position. The three lists are empty in a replay and while entries are being acted out.
 *
 * @typedef {object} Frame
 * @property {any} view the game's own view
 * @property {string | null} seat whose view it is: null for a spectator's, or "all"
 * @property {Offer[]} actions
 * @property {Offer[]} asides
 * @property {Blocked[]} blocked
 */

/** @typedef {{label: string, action: {type: string} & Record<string, any>, detail?: any}} Offer */
/** @typedef {{label: string, reason: string}} Blocked */

/**
 * The log draws a die beside an event that has a number `roll`, coloured by its `passed`.
 *
 * @typedef {{event: {type: string} & Record<string, any>, text: string, highlight: string}} Told
 */

/**
 * @typedef {object} Entry
 * @property {number} seq
 * @property {"begin" | "act" | "aside" | "restore"} kind
 * @property {string | null} seat
 * @property {string} note
 * @property {number} restores
 * @property {Told[]} events
 * @property {any} [view] the view after it
 */

/** @typedef {{seat: string, player: string | null, bot: string | null, open: boolean}} Seat */
/** @typedef {{seat: string, to: number, waiting_on: string[]}} UndoRequest */

/**
 * @typedef {object} GameFacts
 * @property {string} url
 * @property {number} seq
 * @property {number} last_seq
 * @property {number} last_move
 * @property {"active" | "finished" | "void"} status
 * @property {string[]} winners
 * @property {string} reason
 * @property {string[]} waiting_on
 * @property {string} prompt
 * @property {{possible: boolean, needs_consent: boolean, request: UndoRequest | null}} undo
 * @property {Seat[]} seats
 * @property {{seats: string[], playing: string[], organiser: boolean, may_chat: boolean,
 *   may_share: boolean}} you
 * @property {Record<string, string>} invitations
 * @property {boolean} rated
 * @property {boolean} public
 * @property {"new" | "fork" | "import"} origin
 * @property {string} part_of
 * @property {string} part_of_url
 * @property {string} commitment
 * @property {string} fault
 */

/** @typedef {GameFacts & Frame} Game the reply of `GET games/ID/` */

/** @typedef {{seq: number, kind: string, text: string}} Mark */
/** @typedef {{seq: number, label: string, measures: Record<string, Record<string, number>>}} Sample */
/** @typedef {{seat: string, model: string, by_seat: string | null}} Casualty */

/**
 * @typedef {object} Timeline
 * @property {number} last_seq
 * @property {Mark[]} marks
 * @property {Sample[]} series
 * @property {{casualties: Casualty[]} | null} outcome
 */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */

export {};
