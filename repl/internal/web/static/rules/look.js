// Data that the room gives on request, kept up to date for a view.

import { redraw } from "../base/redraw.js";
import { ask, room } from "../room/room.js";

/** @import {Found} from "../room/protocol.js" */

export class Look {
  /** @type {Found | undefined} The last answer. It stays while a newer one is on its way. */
  found;
  error = "";
  #at;
  /** @type {unknown[]} */
  #askedWith = [];

  /** @param {string} at */
  constructor(at) {
    this.#at = at;
  }

  /**
   * Asks again if the line, or anything that the answer depends on, has changed.
   * @param {string} line
   * @param {...unknown} causes
   */
  follow(line, ...causes) {
    const now = [line, room.inTouch, ...causes];
    const isStale = now.some((value, i) => value !== this.#askedWith[i]);
    this.#askedWith = now;
    if (isStale && room.inTouch) this.#ask(line);
    return this.found;
  }

  /** @param {string} line */
  async #ask(line) {
    const reply = await ask({ type: "look", at: this.#at, line });
    this.found = reply.found ?? this.found;
    this.error = reply.error?.message ?? "";
    redraw();
  }
}
