// The move that the person is putting together, and what each tap does to it.

import { Draft } from "../base/draft.js";
import { showNotice } from "../base/notice.js";
import { redraw } from "../base/redraw.js";
import { cardOf } from "../cards/deck.js";
import { attempt } from "../room/attempt.js";
import { onNews, room } from "../room/room.js";
import { actionToTry, actionsOf, cardsHaveSeveralUses, matching, takesSeveralCards } from "./moves.js";
import { offerFor } from "./offer.js";
import { cardsIn } from "./places.js";

/** @import {Snapshot} from "../room/protocol.js" */
/** @import {Part} from "./moves.js" */

/** @typedef {{near?: DOMRect, isRepeat?: boolean}} Tap isRepeat marks the second of a double tap */

/** @type {Part[]} */
export let picks = [];
/** The move that is waiting for its reply, or "". */
export let sending = "";
/** Whether the person has made a move in this game, since the page came. */
export let hasMoved = false;
/** @type {Set<string>} */
export const phasesMovedIn = new Set();
/** @type {string[]} The listed moves that have been refused since the table last changed. */
let refused = [];
let lastTapSent = false;
/** @type {Part[]} */
let picksBeforeTap = [];
let known = { table: room.table, refused, picks, offer: offerFor(room.table, picks) };

/** The same as sending, but it outlives a reload, which loses the reply. */
const unconfirmed = new Draft("move");

onNews(({ before, events }) => {
  if (events.some((event) => event.kind === "start")) hasMoved = false;
  if (hasPlayMoved(before, room.table)) refused = [];
  if (unconfirmed.text && !sending) {
    showNotice(`The page was reloaded before "${unconfirmed.text}" was answered. The table shows whether it counted.`);
    unconfirmed.text = "";
  }
  if (picks.length > 0 && !picksSurvive(before, room.table)) picks = [];
});

/**
 * @param {Snapshot} before
 * @param {Snapshot} now
 */
function hasPlayMoved(before, now) {
  return before.turn !== now.turn || before.moves !== now.moves || before.rules !== now.rules || now.piles.some((pile, i) => pile !== before.piles[i]);
}

/**
 * Others' moves leave the picks alone, so that nobody's choice is snatched away.
 * @param {Snapshot} before
 * @param {Snapshot} now
 */
function picksSurvive(before, now) {
  const cards = now.piles.flatMap(cardsIn).map((card) => card.value);
  const isStillThere = (/** @type {Part} */ { type, value }) =>
    type === "action" ? actionsOf(now).some((action) => action.name === value) : type !== "card" || cards.includes(value);
  return before.round === now.round && before.question?.prompt === now.question?.prompt && picks.every(isStillThere);
}

/** While a move is on its way, the marks stay as they were. They would only flicker, and a large hand is slow to mark. */
export function offer() {
  const parts = sending ? picksBeforeTap : picks;
  const { table } = room;
  if (known.table !== table || known.refused !== refused || known.picks !== parts) {
    // The room lists moves by the rules that the person knows, so it goes on listing one that a secret forbids.
    const open = refused.length > 0 ? { ...table, moves: table.moves.filter((move) => !refused.includes(move.line)) } : table;
    known = { table, refused, picks: parts, offer: offerFor(open, parts) };
  }
  return known.offer;
}

/**
 * Finds a part among those that lead to a listed move.
 * @param {string} type
 * @param {string} value
 */
export function marked(type, value) {
  return offer().next.find((part) => part.type === type && part.value === value);
}

/**
 * Reports whether the move that is begun takes a pile, or a seat, next.
 * @param {string} type
 */
export function wants(type) {
  return offer().needs?.type === type || offer().next.some((part) => part.type === type);
}

/** @param {Part} part */
export function isPicked(part) {
  return picks.some((other) => isSame(other, part));
}

/**
 * @param {Part} a
 * @param {Part} b
 */
function isSame(a, b) {
  return a.type === b.type && a.value === b.value && a.place === b.place && (!a.param || !b.param || a.param === b.param);
}

/** @param {Part[]} parts */
export function setPicks(parts) {
  picks = parts;
  redraw();
}

/**
 * @param {Event} event
 * @returns {Tap}
 */
export function tapOf(event) {
  const control = /** @type {Element} */ (event.currentTarget);
  return { near: control.getBoundingClientRect(), isRepeat: event instanceof MouseEvent && event.detail > 1 };
}

/**
 * Picks a part, or puts it back. The move is sent as soon as no choice is left.
 * @param {Part} part
 * @param {Tap} tap
 */
export function pick(part, tap) {
  if (isTooSoon(tap)) return;
  picksBeforeTap = picks;
  if (isPicked(part)) {
    setPicks(picks.filter((other) => !isSame(other, part)));
    return;
  }
  const next = withPart(part);
  if (!next) {
    showNotice("No move takes that now.", { near: tap.near });
    return;
  }
  const isChangeOfMind = part.type === "card" && next.length <= picks.length;
  setPicks(next);
  const line = !isChangeOfMind && !needsSecondLook(part) && settledLine(part);
  if (line) send(line, tap);
}

/**
 * Reports whether a part is a card that one may have tapped only to read its text or its hints.
 * @param {Part} part
 */
function needsSecondLook({ type, value }) {
  if (type !== "card") return false;
  const hand = room.table.piles.find((pile) => pile.role === "hand" && pile.owner === room.table.seat);
  const isHiddenInHand = hand !== undefined && cardsIn(hand).some((card) => card.value === value && !card.face);
  return isHiddenInHand || cardOf(value).text !== "";
}

/**
 * Plays a card that was dragged onto the table, with any others that are picked.
 * @param {Part} card
 * @param {Part | undefined} target the pile or seat under it
 * @param {Tap} tap
 */
export function drop(card, target, tap) {
  if (isTooSoon(tap)) return;
  picksBeforeTap = picks;
  setPicks(isPicked(card) ? picks : (withPart(card) ?? picks));
  const aimed = target && wants(target.type) && withPart(target);
  if (aimed) setPicks(aimed);
  const { ready } = offer();
  const line = ready.length === 1 ? ready[0].line : settledLine(card);
  if (line) send(line, tap);
}

/**
 * Gives the picks with one more, less any that it cannot go with.
 * @param {Part} part
 */
function withPart(part) {
  const { table } = room;
  const added = [...picks, part];
  const oldest = picks.find((other) => other.type === part.type);
  const swapped = added.filter((other) => other !== oldest);
  const alone = added.filter((other) => other === part || other.type !== part.type);
  const isListed = (/** @type {Part[]} */ parts) => matching(table, parts).length > 0;
  const canBeTried = (/** @type {Part[]} */ parts) => {
    const { ready, needs } = offerFor(table, parts);
    return isListed(parts) || ready.length > 0 || needs !== undefined;
  };
  if (isListed(added)) return added;
  // Without secrets, a card that spoils a listed set starts another set.
  const startsAgain = part.type === "card" && !table.rules.may_hold_secrets && isListed(picks);
  return (startsAgain ? [swapped, alone].find(isListed) : undefined) ?? [added, swapped, alone].find(canBeTried);
}

/**
 * Gives the line to send, if the last pick leaves nothing to choose or to confirm.
 * @param {Part} last
 */
function settledLine(last) {
  const { matches, ready } = offer();
  const hasSecrets = room.table.rules.may_hold_secrets;
  const action = matches[0]?.action ?? actionToTry(room.table, picks);
  const cards = picks.filter((part) => part.type === "card").length;
  // Naming where some cards go says that there are no more of them.
  const isAimed = cards > 0 && last.type !== "card" && matches.every((move) => move.missing.every((part) => part.type === "card"));
  if (isAimed && ready.length === 1) return ready[0].line;
  if (!action || matches.length > 1) return undefined;
  const mayTakeMore = cards > 1 || hasSecrets || matches.length === 0;
  if (last.type === "card" && takesSeveralCards(action) && mayTakeMore) return undefined;
  if (last.type === "card" && picks.length === 1 && cardsHaveSeveralUses(room.table)) return undefined;
  if (ready.length === 1) return ready[0].line;
  const lacksOnlyItsTarget = matches[0]?.missing.every((part) => part.type === "pile" || part.type === "seat");
  return lacksOnlyItsTarget && !hasSecrets && last.type !== "action" ? matches[0].line : undefined;
}

/**
 * Sends the line of a button or a form.
 * @param {string} line
 * @param {Tap} tap
 * @returns {Promise<boolean>} whether it counted
 */
export async function sendMove(line, tap) {
  if (isTooSoon(tap)) return false;
  picksBeforeTap = picks;
  return send(line, tap);
}

/**
 * @param {string} line
 * @param {Tap} tap
 */
async function send(line, tap) {
  sending = line;
  unconfirmed.text = line;
  lastTapSent = true;
  redraw();
  const { phase } = room.table;
  const { error } = await attempt(line, tap.near);
  if (!error) phasesMovedIn.add(phase);
  sending = "";
  unconfirmed.text = "";
  hasMoved ||= !error;
  if (error?.kind === "refused" && room.table.rules.may_hold_secrets) refused = [...refused, line];
  // After a refusal the rest stays picked, for a try with another pile or other words.
  const last = picks.at(-1);
  if (!error) setPicks([]);
  else if (last?.type === "card" && picks.length > 1) redraw();
  else setPicks(last?.type === "action" && offer().needs ? picks : picks.slice(0, -1));
  return !error;
}

/**
 * Turns away a tap that would land on whatever a move has just put under the finger.
 * @param {Tap} tap
 */
function isTooSoon({ near, isRepeat }) {
  const isDoubled = isRepeat === true && lastTapSent;
  lastTapSent = sending !== "";
  if (sending) showNotice("Your last move is still on its way.", { near });
  else if (isDoubled) showNotice("That double tap counted once.", { near });
  return sending !== "" || isDoubled;
}
