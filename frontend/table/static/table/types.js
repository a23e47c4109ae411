/**
 * The table knows no game. Each game draws itself with a board module:
 * `boards/SYSTEM/index.js`, which exports `mount`, and any stylesheets beside it.
 * A game with none gets `boards/plain.js`, which is also the smallest example.
 *
 * What Python sends is typed in the `shapes.d.ts` files, which `make types` generates. This file
 * says how the table hands it to a board. The parameter `G` is a game's generated `Shapes`.
 *
 * @typedef {object} BoardModule
 * @property {(host: Host) => Board} mount called once, just before the first `show`
 * @property {string} [trayName] the tray's tab on a phone, if it is not "Hand"
 */

/** @import { BlockedAction, GameState, LogEntry, LogEvent } from "./shapes.js" */

/**
 * This is all that the table itself may assume of a game's shapes.
 *
 * @typedef {{view: object, action: {type: string}, event: {type: string}, detail: unknown}} AnyGame
 */

/**
 * The places that a module may fill. Any that it leaves empty takes no room.
 *
 * @template {AnyGame} [G=AnyGame]
 * @typedef {object} Host
 * @property {HTMLElement} stage the large area, positioned, with a size of its own
 * @property {HTMLElement} tray a strip under the stage, for a hand of cards
 * @property {HTMLElement} panel a column beside the stage, for objectives and stat cards
 * @property {HTMLElement} status a few badges in the title bar, for the turn and phase
 * @property {HTMLElement} controls under the open question; off the page in a replay
 * @property {HTMLElement} settings in the Game tab; off the page in a replay
 * @property {(offer: Offer<G>) => void} act commits one of the frame's actions or asides
 * @property {(pane: Pane) => void} showPane on a phone, puts that place under the board
 * @property {(seat: string) => string} seatName such as "North 2"
 */

/**
 * @template {AnyGame} [G=AnyGame]
 * @typedef {object} Board
 * @property {(frame: Frame<G>) => Offer<G>[] | void} show
 *   Draws any position, in any order. It returns the actions and asides for which it has put
 *   buttons of its own on the page, and the table lists all the others, and all that is blocked.
 *   Every action needs a button, since pointing does not work by keyboard.
 * @property {(entry: Entry<G>, beat: number) => Promise<void>} [animate]
 *   Acts out an entry on the position before it; `show` follows with the position after it.
 *   `beat` is the milliseconds that one small movement should take, and never 0.
 * @property {import("./viewport.js").Viewport} [viewport] a board that has `trace` is drawn in one
 * @property {(action: Offer<G>["action"]) => Point[]} [trace]
 *   Says where an action would go in the position that is shown, for a review to sketch: the way
 *   from whoever acts to its object, one point for what happens on the spot, or nothing.
 */

/**
 * A position. The three lists are empty in a replay and while entries are being acted out.
 *
 * @template {AnyGame} [G=AnyGame]
 * @typedef {object} Frame
 * @property {G["view"]} view the game's own view
 * @property {string | null} seat whose view it is: null for a spectator's, or "all"
 * @property {Offer<G>[]} actions
 * @property {Offer<G>[]} asides
 * @property {BlockedAction[]} blocked
 */

/**
 * A button shows the `text` and the `chance` of an offer's detail, unless its board does better.
 *
 * @template {AnyGame} [G=AnyGame]
 * @typedef {Having<GameState["actions"][number],
 *   {action: Loose<G["action"]>, detail?: Loose<G["detail"]>}> & {sequel?: Sequel}} Offer
 */

/**
 * The attack that is to follow a move. A board may add one to a copy of an offer, and the table
 * then gives it as the seat's next real decision.
 *
 * @typedef {object} Sequel
 * @property {string} seat
 * @property {string} target
 * @property {(frame: any) => Offer | undefined} pick gets its own game's frame, and finds nothing if it is called off
 */

/**
 * The log draws a die beside an event that has a number `roll`, coloured by its `passed`.
 *
 * @template {AnyGame} [G=AnyGame]
 * @typedef {Having<LogEvent, {event: Loose<G["event"]>}>} Told
 */

/**
 * An entry has the view after it only if views were asked for.
 *
 * @template {AnyGame} [G=AnyGame]
 * @typedef {Having<LogEntry, {events: Told<G>[], view?: G["view"]}>} Entry
 */

/** @typedef {Having<GameState, Frame>} Game the reply of `GET games/ID/` */

/** @typedef {"question" | "tray" | "panel" | "spot"} Pane the last is the popover's */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/**
 * The API's schema cannot know each game's shapes. This puts `Fields` in place of the fields of
 * `Reply` that it leaves open, and fails if the reply has no field of such a name.
 *
 * @template Reply
 * @template Fields
 * @typedef {keyof Fields extends keyof Reply ? Omit<Reply, keyof Fields> & Fields : never} Having
 */

/**
 * This is a union in which a member's field may be read from any other member, as `undefined`.
 * A board can then ask any action for its `tile`, but not for a field that no action has.
 *
 * @template Union
 * @template {PropertyKey} [Names=FieldNames<Union>]
 * @typedef {Union extends unknown[] ? Union
 *   : Union extends object ? Union & {[Name in Exclude<Names, keyof Union>]?: undefined}
 *   : Union} Loose
 */

/**
 * @template Union
 * @typedef {Union extends unknown[] ? never : Union extends object ? keyof Union : never} FieldNames
 */

export {};
