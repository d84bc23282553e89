// Fits what a person has picked to the moves that the room has listed. It judges none of them.
//
// A move is taken apart into its action, each of its cards and each other argument.
// The parts can then be picked in any order, and several actions can share a first pick.

/** @import {Action, Move, Param, Snapshot} from "../room/protocol.js" */

/**
 * @typedef {object} Part
 * @property {string} type "action", "card", or the type of another parameter
 * @property {string} value of a card, its face, or else its hiddenName
 * @property {string} [param] the name of its parameter
 * @property {string} [place] which card on the screen it is, since two may have one face
 */

/** @typedef {{line: string, action: Action, args: string[], parts: Part[]}} Listed */
/** @typedef {Listed & {missing: Part[]}} Match */

/** @type {WeakMap<Snapshot, Listed[]>} */
const listedIn = new WeakMap();

/**
 * Gives the actions, with the answer to the person's question first, as if it were one.
 * @param {Snapshot} table
 * @returns {Action[]}
 */
export function actionsOf({ question, rules }) {
  return question ? [{ name: "answer", verb: "answer", usage: "answer", params: [question.takes] }, ...rules.actions] : rules.actions;
}

/** @param {Snapshot} table */
export function listedMoves(table) {
  let listed = listedIn.get(table);
  if (!listed) {
    const actions = actionsOf(table);
    listed = table.moves.map((move) => takeApart(table, move, actions.find((action) => action.name === move.action)));
    listed = listed.filter((move) => !move.action.params?.some(isTyped));
    listedIn.set(table, listed);
  }
  return listed;
}

/**
 * @param {Snapshot} table
 * @param {Move} move
 * @param {Action} [action]
 * @returns {Listed}
 */
function takeApart(table, { line, action: name, args = [], hidden = [] }, action = { name, verb: line, usage: line }) {
  const unnamed = [...hidden];
  const parts = (action.params ?? []).flatMap((param, i) => {
    const values = param.type === "cards" ? (args[i] ?? "").split(" ").filter((face) => face && face !== "nothing") : [args[i]];
    const type = partType(param);
    return values.map((value) => {
      if (type === "pile") return { type, value: fullName(table, value), param: param.name };
      const card = type === "card" && unnamed.find((other) => other.name === value);
      if (card) unnamed.splice(unnamed.indexOf(card), 1);
      return { type, value: card ? hiddenName(card.pile, card.place) : value, param: param.name };
    });
  });
  return { line, action, args, parts };
}

/**
 * A move may leave the person's name off a pile of their own.
 * @param {Snapshot} table
 * @param {string} pile
 */
function fullName({ piles, seat }, pile) {
  return piles.find(({ name }) => name === `${seat}.${pile}`)?.name ?? pile;
}

/**
 * Names a hidden card in the one way that every move takes. A listed line may have a shorter one.
 * @param {string} pile
 * @param {number} place
 */
export function hiddenName(pile, place) {
  return `${pile}:${place}`;
}

/**
 * Reports whether an argument is the person's own words. What is listed for it is only what a bot would say.
 * @param {Param} param
 */
export function isTyped(param) {
  return param.type === "text" || param.type === "rule";
}

/** @param {Param} param */
function partType(param) {
  return param.type === "cards" ? "card" : param.type;
}

/**
 * Gives the listed moves that hold all the picks, each with the parts that it still lacks.
 * @param {Snapshot} table
 * @param {Part[]} picks
 * @returns {Match[]}
 */
export function matching(table, picks) {
  const listed = holding(listedMoves(table), picks);
  return listed.length > 0 ? listed : holding(movesInRange(table, picks), picks);
}

/**
 * Gives the moves that a picked number makes, where the room lists only a few of a long range.
 * @param {Snapshot} table
 * @param {Part[]} picks
 * @returns {Listed[]}
 */
function movesInRange(table, picks) {
  const byLine = new Map();
  for (const { value, param } of picks.filter((pick) => pick.type === "number")) {
    for (const { action, args, parts } of listedMoves(table)) {
      const range = rangesOf(table, action, param).find(({ min, max }) => min <= Number(value) && Number(value) <= max);
      if (!range) continue;
      const line = [action.verb, ...args.with(range.arg, value)].join(" ");
      byLine.set(line, { line, action, args, parts: parts.map((part) => (part.param === param ? { ...part, value } : part)) });
    }
  }
  return [...byLine.values()];
}

/**
 * Gives the long ranges of one parameter. There are several if it depends on an earlier argument.
 * @param {Snapshot} table
 * @param {Action} action
 * @param {string} [param]
 */
export function rangesOf({ ranges }, action, param) {
  return ranges.filter((range) => range.action === action.name && action.params?.[range.arg]?.name === param);
}

/**
 * @param {Listed[]} moves
 * @param {Part[]} picks
 * @returns {Match[]}
 */
function holding(moves, picks) {
  return moves.flatMap((move) => {
    const missing = [...move.parts];
    for (const pick of picks) {
      if (pick.type === "action") {
        if (pick.value === move.action.name) continue;
        return [];
      }
      const i = missing.findIndex((part) => part.type === pick.type && part.value === pick.value && (!pick.param || pick.param === part.param));
      if (i < 0) return [];
      missing.splice(i, 1);
    }
    return [{ ...move, missing }];
  });
}

/**
 * Chooses the action to try picks with, where they fit no listed move. A secret
 * rule may allow them, and otherwise the refusal says why not.
 * @param {Snapshot} table
 * @param {Part[]} picks
 */
export function actionToTry(table, picks) {
  const named = picks.find((pick) => pick.type === "action");
  if (named) return actionsOf(table).find((action) => action.name === named.value);
  const able = actionsOf(table).filter((action) => !action.talk && fillIn(action, picks));
  const firstPickFits = new Set(matching(table, picks.slice(0, 1)).map((move) => move.action.name));
  return able.find((action) => firstPickFits.has(action.name)) ?? able[0];
}

/**
 * Deals picks out to an action's parameters in order. It gives undefined if one is left over.
 * @param {Action} action
 * @param {Part[]} picks
 * @returns {{line: string, needs: Param | undefined} | undefined} needs is the first that is not filled
 */
export function fillIn(action, picks) {
  const left = picks.filter((pick) => pick.type !== "action");
  const words = [action.verb];
  let needs;
  for (const param of action.params ?? []) {
    const isSet = param.type === "cards";
    const taken = left.filter((pick) => pick.type === partType(param)).slice(0, isSet ? param.max || undefined : 1);
    if (taken.length < (isSet ? param.min || 1 : 1)) needs ??= param;
    for (const pick of taken) {
      words.push(pick.value);
      left.splice(left.indexOf(pick), 1);
    }
  }
  return left.length === 0 ? { line: words.join(" "), needs } : undefined;
}

/**
 * Gives the moves with no arguments that are worth a try, listed or not. A secret rule may have left no other.
 * @param {Snapshot} table
 */
export function bareMoves({ rules, question, waiting, seat }) {
  if (!rules.may_hold_secrets || question || !waiting.includes(seat)) return [];
  return rules.actions.filter((action) => !action.talk && !action.params?.length).map((action) => ({ line: action.verb, action }));
}

/**
 * Reports whether cards can now be used in different ways, such as to meld and to discard. A tap then does not say which is meant.
 * @param {Snapshot} table
 */
export function cardsHaveSeveralUses(table) {
  return new Set(listedMoves(table).filter(({ parts }) => parts.some((part) => part.type === "card")).map((move) => move.action.verb)).size > 1;
}

/** @param {Action} action */
export function takesSeveralCards(action) {
  return action.params?.some((param) => param.type === "cards") ?? false;
}
