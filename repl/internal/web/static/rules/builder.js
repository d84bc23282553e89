// The words that may come next in a rule, as buttons, so that one can be built with no guessing.

import { h } from "../base/dom.js";
import { redraw } from "../base/redraw.js";
import { ask, room } from "../room/room.js";
import { button, part } from "./parts.js";

/** @import {NextWords, Rulebook} from "../room/protocol.js" */

const someNumbers = ["1", "2", "3", "4", "5", "10"];
const shownAtFirst = 36; // words

/** @type {{text: string, rules?: Rulebook, stem: string, next: NextWords}} What may follow the stem, which is text without any half-typed word. */
let known = { text: "", stem: "", next: { words: [] } };
/** @type {{rules?: Rulebook, next: NextWords}} What may start a rule, with some examples. */
let firstWords = { next: { words: [] } };
let isAsking = false;
let showsAll = false;

export function examples() {
  return firstWords.next.examples ?? [];
}

/**
 * @param {string} text the rule so far
 * @param {(text: string) => void} rewrite
 */
export function builderView(text, rewrite) {
  if (text !== known.text || room.table.rules !== known.rules) learn(text);
  const isCurrent = text === known.text;
  // An emptied box shows nothing of the last rule, however long the room takes to answer.
  const { stem, next } = text ? known : { stem: "", next: firstWords.next };
  const words = [...(next.number ? someNumbers : []), ...(next.words ?? [])].filter((word, i, all) => all.indexOf(word) === i);
  if (words.length === 0 && !next.quote && !next.whole) return null;

  const add = (/** @type {string} */ word) => {
    if (!isCurrent) return; // a second tap, on the words for a shorter start
    rewrite(`${stem.trimEnd()} ${word} `.trimStart());
    showsAll = false;
  };
  const showAll = () => {
    showsAll = true;
    redraw();
  };
  return part(stem.trim() ? "What may come next" : "Or build one, word by word",
    h("p", { class: "muted", role: "status", "data-whole": Boolean(next.whole) },
      next.whole && "That is a whole rule already. ", next.number && "Any number will do. ", next.quote && "So will any words in double quotes."),
    h("div", { class: "row", "data-builder": isCurrent ? "ready" : "waiting" },
      text.trim() && button("back-word", "⌫", () => rewrite(text.replace(/\S+\s*$/, "")), { class: "chip", "aria-label": "Take the last word away" }),
      // They have no keys, so that the keyboard's focus stays among them.
      (showsAll ? words : words.slice(0, shownAtFirst)).map((word) => button("next-word", word, () => add(word), { class: "chip", "data-word": word })),
      !showsAll && words.length > shownAtFirst && button("all-words", `${words.length - shownAtFirst} more`, showAll, { class: "quiet" })));
}

/**
 * Asks for one start at a time, so that fast typing builds up no queue.
 * @param {string} text
 */
async function learn(text) {
  if (isAsking || !room.inTouch) return;
  isAsking = true;
  const { rules } = room.table;
  if (firstWords.rules !== rules || text === "") firstWords = { rules, next: await nextWords("") };
  let [stem, next] = [text, text ? await nextWords(text) : firstWords.next];
  const begun = text.match(/\S+$/)?.[0].toLowerCase();
  if (begun && !next.whole && !next.number && !next.words?.length) {
    stem = text.slice(0, -begun.length);
    next = { words: (await nextWords(stem)).words?.filter((word) => word.toLowerCase().startsWith(begun)) ?? [] };
  }
  known = { text, rules, stem, next };
  isAsking = false;
  redraw();
}

/**
 * @param {string} line
 * @returns {Promise<NextWords>}
 */
async function nextWords(line) {
  return (await ask({ type: "build", line })).next ?? { words: [] };
}
