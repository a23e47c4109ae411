/** Undo and redo, over copies of an editor's whole state. */

const MOST_STEPS = 200;
const PAUSE_MS = 3000;

export class History {
  /** @type {string[]} */
  #states;
  #place = 0;
  /** @type {{field?: unknown, at: number}} */
  #typing = { at: 0 };

  /** @param {unknown} state */
  constructor(state) {
    this.#states = [JSON.stringify(state)];
  }

  /**
   * Typing in one field without a pause is one step.
   *
   * @param {unknown} state as it is after a change
   * @param {unknown} [field] what was typed in
   */
  record(state, field) {
    const text = JSON.stringify(state);
    if (text === this.#states[this.#place]) return;
    const goesOn = field && field === this.#typing.field && Date.now() - this.#typing.at < PAUSE_MS;
    const kept = this.#states.slice(0, this.#place + (goesOn ? 0 : 1));
    this.#states = [...kept.slice(-MOST_STEPS), text];
    this.#place = this.#states.length - 1;
    this.#typing = { field, at: Date.now() };
  }

  /** @param {-1 | 1} way back, or forward */
  canStep(way) {
    return this.#place + way in this.#states;
  }

  /** @param {-1 | 1} way @returns {unknown} the state there */
  step(way) {
    if (this.canStep(way)) this.#place += way;
    this.#typing = { at: 0 };
    return JSON.parse(this.#states[this.#place]);
  }
}
