// The plain requests by which a device comes into a room.

import { version } from "./protocol.js";

/** @import {Denial, Greeting} from "./protocol.js" */

/**
 * Asks who this device is, and what a link is for. It changes nothing.
 * @param {string} link
 * @param {number} [patience] in milliseconds
 * @returns {Promise<Greeting | Denial>}
 */
export function knock(link, patience) {
  return post("knock", { link }, patience);
}

/**
 * Trades a link for a token, which the browser keeps as a cookie.
 * @param {{link: string, name?: string, watch?: boolean}} entry
 * @returns {Promise<{you: string} | Denial>}
 */
export function enter(entry) {
  return post("enter", entry);
}

/**
 * Reports whether asking again would meet the same denial.
 * @param {Denial} denial
 */
export function isFinal(denial) {
  return denial.reason !== "unavailable";
}

/**
 * @param {string} path
 * @param {object} fields
 */
async function post(path, fields, patience = 10_000) {
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), patience);
  try {
    const body = JSON.stringify({ protocol: version, ...fields });
    const response = await fetch(path, { method: "POST", body, signal: request.signal });
    const answer = await response.json();
    if (response.ok || answer.reason) return answer;
  } catch {
    // The room is down, or a proxy has answered in its place.
  } finally {
    clearTimeout(timer);
  }
  return { reason: "unavailable", message: "The room does not answer. Check that you are on the host's network, and that the game is still running." };
}
