// One WebSocket to the room. It numbers the messages, and gives whole snapshots.

import { emptyTable, merge } from "./merge.js";
import { version } from "./protocol.js";

/** @import {Request, Snapshot, Update} from "./protocol.js" */

export class Socket {
  openedAt = performance.now();
  #table = emptyTable();
  #sent = 0;
  #received = 0;
  #ws;

  /**
   * @param {{run: string, heard: number}} from how far the screen had got
   * @param {(socket: Socket, update: Update, table: Snapshot) => void} onUpdate
   * @param {(socket: Socket) => void} onBreak
   */
  constructor(from, onUpdate, onBreak) {
    const url = new URL(`socket?protocol=${version}&run=${encodeURIComponent(from.run)}&heard=${from.heard}`, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    this.#ws = new WebSocket(url);
    this.#ws.onclose = () => onBreak(this);
    this.#ws.onmessage = (message) => {
      /** @type {Update} */
      const update = JSON.parse(message.data);
      if (update.seq !== ++this.#received) {
        this.close(); // one was lost, so these changes are to a table that we do not have
        onBreak(this);
        return;
      }
      if (update.table) this.#table = merge(this.#table, update.table);
      onUpdate(this, update, this.#table);
    };
  }

  /** @param {Request} request */
  send(request) {
    if (this.#ws.readyState === WebSocket.OPEN) this.#ws.send(JSON.stringify({ ...request, seq: ++this.#sent }));
  }

  close() {
    this.#ws.onclose = this.#ws.onmessage = null;
    this.#ws.close();
  }
}
