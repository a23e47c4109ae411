/** Seeking, stepping and playing. Each new command cancels the one before. */

/** @import { Entry } from "../types.js" */
/** @import { Reel } from "./reel.js" */
import { pause } from "../effects.js";

const BEAT = 380;
const BEATS_A_TURN = 4;

export class Projector {
  at = 1;
  playing = false;
  speed = 1;
  /** @type {"action" | "turn"} */
  stride = "action";
  #command = 0;
  /** Where the last command was heading, so that quick presses add up. */
  #goal = 1;
  #stage;
  #onChange;

  /**
   * @param {Reel} reel
   * @param {Awaited<ReturnType<typeof import("../stage.js").mountStage>>} stage
   * @param {() => void} onChange
   */
  constructor(reel, stage, onChange) {
    this.reel = reel;
    this.#stage = stage;
    this.#onChange = onChange;
  }

  /** @param {number} seq @param {boolean} [readAhead] */
  async seek(seq, readAhead = false) {
    const cancelled = this.#begin(false);
    this.#goal = Math.max(1, Math.min(this.reel.last, seq));
    const entry = await this.reel.frame(this.#goal, readAhead);
    if (!cancelled()) this.#cutTo(entry);
  }

  /** @param {1 | -1} way */
  step(way) {
    return this.seek(
      this.reel.stopFrom(this.#goal, this.stride, way),
      way > 0 && this.stride === "action",
    );
  }

  async play() {
    if (this.at >= this.reel.last) await this.seek(1);
    const cancelled = this.#begin(true);
    this.#onChange();
    try {
      while (!cancelled() && this.at < this.reel.last) await this.#playNext(cancelled);
    } finally {
      if (!cancelled()) this.playing = false;
      this.#onChange();
    }
  }

  stop() {
    return this.seek(this.at);
  }

  /** @param {() => boolean} cancelled */
  async #playNext(cancelled) {
    const [byAction, beat] = [this.stride === "action", BEAT / this.speed];
    const entry = await this.reel.frame(this.reel.stopFrom(this.at, this.stride, 1), byAction);
    if (cancelled()) return;
    if (!byAction || matchMedia("(prefers-reduced-motion: reduce)").matches) {
      this.#cutTo(entry);
      return pause(beat * (byAction ? 2 : BEATS_A_TURN));
    }
    this.at = this.#goal = entry.seq;
    this.#onChange();
    await this.#stage.perform(entry, this.reel.game.seat, beat, { cancelled });
  }

  /** @param {boolean} playing @returns {() => boolean} whether a later command has taken over */
  #begin(playing) {
    const command = ++this.#command;
    this.playing = playing;
    return () => command !== this.#command;
  }

  /** @param {Entry} entry */
  #cutTo(entry) {
    this.at = this.#goal = entry.seq;
    this.#stage.showStill(entry.view, this.reel.game.seat);
    this.#stage.caption(entry);
    this.#onChange();
  }
}
