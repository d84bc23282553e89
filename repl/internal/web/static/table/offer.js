// Works out what the controls offer, from the snapshot and what has been picked so far.

import { actionToTry, fillIn, matching, rangesOf } from "./moves.js";

/** @import {Action, Param, Snapshot} from "../room/protocol.js" */
/** @import {Match, Part} from "./moves.js" */

/**
 * @typedef {object} Offer
 * @property {Match[]} matches the listed moves that hold the picks
 * @property {Part[]} next what can be picked to come nearer to one of them
 * @property {{line: string, action: Action}[]} ready the lines that the picks make as they are
 * @property {Param} [needs] what a move that is not listed takes next
 */

/**
 * @param {Snapshot} table
 * @param {Part[]} picks
 * @returns {Offer}
 */
export function offerFor(table, picks) {
  const matches = matching(table, picks);
  if (matches.length > 0 || picks.length === 0) {
    const ready = matches.filter((move) => move.missing.length === 0);
    return { matches, next: nextParts(table, matches, picks), ready };
  }
  const action = actionToTry(table, picks);
  const filled = action && fillIn(action, picks);
  return { matches, next: [], ready: action && filled && !filled.needs ? [{ line: filled.line, action }] : [], needs: filled?.needs };
}

/**
 * A move with cards starts with those. One without starts with its action's
 * button, unless play is waiting for the person and it is their only such move.
 * A long range always has its button, since it takes much room.
 * @param {Snapshot} table
 * @param {Match[]} matches
 * @param {Part[]} picks
 */
function nextParts(table, matches, picks) {
  const withArguments = new Set(matches.filter((move) => move.parts.length > 0).map((move) => move.action.name));
  const isBegun = picks.length > 0 || (withArguments.size === 1 && table.waiting.includes(table.seat));
  /** @type {Map<string, Part>} */
  const next = new Map();
  for (const { action, missing } of matches) {
    const cards = missing.filter((part) => part.type === "card");
    let parts = cards.length > 0 ? cards : firstOfEachType(missing);
    // Which words make sense depends on the seat, so that comes first.
    if (picks.length > 0 && parts[0]?.type === "seat") parts = parts.filter((part) => part.type !== "word");
    const isLong = picks.length === 0 && missing.some((part) => rangesOf(table, action, part.param).length > 0);
    if (cards.length === 0 && missing.length > 0 && (!isBegun || isLong)) {
      parts = action.name === "answer" ? parts : [{ type: "action", value: action.name }];
    }
    for (const { type, value, param } of parts) {
      next.set(`${type} ${value} ${type === "card" ? "" : param}`, type === "card" ? { type, value } : { type, value, param });
    }
  }
  return [...next.values()];
}

/** @param {Part[]} parts */
function firstOfEachType(parts) {
  return parts.filter((part, i) => parts.findIndex((other) => other.type === part.type) === i);
}
