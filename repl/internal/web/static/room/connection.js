// A connection to the room that outlives its sockets.
//
// A page cannot see pings, so it asks for an empty update with each beat. When those
// stop, it knocks until the room answers, and then tries a spare socket beside the one
// in use. Whichever speaks first is kept, so a slow line is never given up for nothing.

import { isFinal, knock } from "./http.js";
import { Socket } from "./socket.js";

/** @import {Request, Snapshot, Update} from "./protocol.js" */

// Times are in milliseconds.
const beat = 750;
const quietTime = 2 * beat; // of silence, before another socket is tried
const lostTime = 4000; // of silence, before the person is told
const knockTime = 5 * beat; // a browser makes only six requests at once

/**
 * @typedef {object} Listener
 * @property {(update: Update, table: Snapshot) => void} onUpdate
 * @property {() => void} onLost
 * @property {(why: string) => void} onGoodbye
 */

export class Connection {
  /** @type {Socket | null} */ #current = null;
  /** @type {Socket | null} */ #spare = null;
  #heardAt = performance.now();
  #position;
  #listener;
  #timer;

  /**
   * @param {string} run
   * @param {Listener} listener
   */
  constructor(run, listener) {
    this.#position = { run, heard: 0 };
    this.#listener = listener;
    this.#timer = setInterval(() => this.#check(), beat);
    addEventListener("online", () => this.#check());
    document.addEventListener("visibilitychange", () => this.#check());
    this.#dial();
  }

  /** @param {Request} request */
  send(request) {
    this.#current?.send(request);
  }

  #check() {
    if (!this.#timer) return;
    this.send({ type: "sync" });
    // A browser slows a hidden tab's timers, so its silence may be our own.
    if (this.#current && document.hidden) return;
    const silence = performance.now() - this.#heardAt;
    if (silence > lostTime) this.#listener.onLost();
    if (silence > quietTime || (!this.#current && !this.#spare)) this.#seek();
  }

  async #seek() {
    const started = performance.now();
    const answer = await knock("", knockTime);
    const now = performance.now();
    if (!this.#timer || (this.#current && this.#heardAt > started)) return;
    if ("reason" in answer) {
      if (isFinal(answer)) this.#end(answer.message);
    } else if (!this.#spare || now - this.#spare.openedAt > beat + 3 * (now - started)) {
      this.#dial();
    }
  }

  #dial() {
    this.#spare?.close();
    this.#spare = new Socket(this.#position, this.#receive.bind(this), this.#drop.bind(this));
  }

  /**
   * @param {Socket} socket
   * @param {Update} update
   * @param {Snapshot} table
   */
  #receive(socket, update, table) {
    (socket === this.#spare ? this.#current : this.#spare)?.close();
    this.#current = socket;
    this.#spare = null;
    this.#heardAt = performance.now();
    if (update.goodbye) {
      this.#end(update.goodbye);
      return;
    }
    this.#position = { run: update.run ?? this.#position.run, heard: update.heard };
    this.#listener.onUpdate(update, table);
  }

  /** @param {Socket} socket */
  #drop(socket) {
    if (socket === this.#spare) {
      this.#spare = null;
      return;
    }
    this.#current = null;
    this.#listener.onLost();
    this.#seek();
  }

  /** @param {string} why */
  #end(why) {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#current?.close();
    this.#spare?.close();
    this.#listener.onGoodbye(why);
  }
}
