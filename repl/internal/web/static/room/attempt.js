// Sends a line for a control, and says what went wrong where the finger is.

import { placeOf, showNotice } from "../base/notice.js";
import { send } from "./room.js";

/**
 * @param {string} line
 * @param {Event | DOMRect} [from] the control's event, or its place
 * @param {Parameters<typeof send>[1]} [extras]
 */
export async function attempt(line, from, extras) {
  const near = from instanceof Event ? placeOf(from) : from;
  const reply = await send(line, extras);
  if (reply.error) showNotice(reply.error.message, { near, isError: true });
  return reply;
}
