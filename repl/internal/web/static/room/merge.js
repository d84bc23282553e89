// Builds the snapshot from the changes that the room sends.

/** @import {Changes, Snapshot} from "./protocol.js" */

/** @returns {Snapshot} */
export function emptyTable() {
  return {
    seat: "", round: 0, seats: [], turn: "", clockwise: true, totals: [], opening: [], piles: [], facts: [], statuses: [], waiting: [], moves: [],
    phase: "", all_at_once: false, ranges: [], question: null, stuck: false, result: null, people: [], request: null, plan: null,
    rules: { game: { name: "", title: "" }, files: [], actions: [], settings: [], rules: [], deck: [] },
  };
}

/**
 * Gives a new snapshot, which shares with the old one whatever has not changed.
 * @param {Snapshot} table
 * @param {Changes} changes
 * @returns {Snapshot}
 */
export function merge(table, changes) {
  const { piles: changed, pile_names: names, rules, ...fields } = changes;
  const empty = emptyTable();
  const piles = new Map(table.piles.map((pile) => [pile.name, pile]));
  for (const { keep = 0, ...pile } of changed ?? []) {
    const kept = piles.get(pile.name)?.cards?.slice(0, keep) ?? [];
    piles.set(pile.name, { ...pile, cards: kept.concat(pile.cards ?? []) });
  }
  const order = names === undefined ? [...piles.keys()] : (names ?? []);
  return {
    ...withoutNulls({ ...table, ...fields }, empty),
    rules: rules === undefined ? table.rules : withoutNulls({ ...empty.rules, ...rules }, empty.rules),
    piles: order.flatMap((name) => piles.get(name) ?? []),
  };
}

/**
 * The room sends an empty list as null.
 * @template {object} T
 * @param {T} value
 * @param {T} empty
 */
function withoutNulls(value, empty) {
  for (const field in empty) value[field] ??= empty[field];
  return value;
}
