/** A game's history as one viewer may see it, with positions fetched as they are needed. */

/** @import { GameTimeline } from "../shapes.js" */
/** @import { Entry, Game } from "../types.js" */
import { entriesBetween, get } from "../api.js";
import { takenBack } from "../log.js";

const READ_AHEAD = 20;
const MOST_KEPT = 400;

export class Reel {
  /** @type {Map<number, Entry>} */
  #frames = new Map();

  /** @param {string} seat a seat, "spectator" or "all" */
  static async load(seat) {
    const [game, timeline] = await Promise.all([get("", { seat }), get("timeline/", { seat })]);
    return new Reel(seat, game, timeline, await entriesBetween(seat, 0, timeline.last_seq));
  }

  /** @param {string} seat @param {Game} game @param {GameTimeline} timeline @param {Entry[]} entries */
  constructor(seat, game, timeline, entries) {
    this.seat = seat;
    this.game = game;
    this.timeline = timeline;
    this.entries = entries;
    this.last = entries.length;
    const gone = takenBack(entries);
    const told = entries.filter(
      ({ seq, events }) => !gone.has(seq) && events.some(({ text }) => text),
    );
    const turns = timeline.marks.filter(({ kind }) => kind === "turn");
    /** Where stepping stops. It passes over what says nothing, and what was taken back. */
    this.stops = {
      action: [1, ...told.map(({ seq }) => seq), this.last],
      turn: [1, ...turns.map(({ seq }) => seq), this.last],
    };
  }

  /** @param {number} from @param {"action" | "turn"} stride @param {1 | -1} way */
  stopFrom(from, stride, way) {
    const stops = this.stops[stride];
    return (
      (way > 0 ? stops.find((seq) => seq > from) : stops.findLast((seq) => seq < from)) ?? from
    );
  }

  /** An entry with its view. @param {number} seq @param {boolean} [readAhead] fetch those after it too */
  async frame(seq, readAhead = false) {
    const known = this.#frames.get(seq);
    if (known) return known;
    const fetched = await entriesBetween(
      this.seat,
      seq - 1,
      seq + (readAhead ? READ_AHEAD : 0),
      true,
    );
    if (this.#frames.size > MOST_KEPT) this.#frames.clear();
    for (const entry of fetched) this.#frames.set(entry.seq, entry);
    return fetched[0];
  }
}
