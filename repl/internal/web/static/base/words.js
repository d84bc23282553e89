// Small pieces of English.

const and = new Intl.ListFormat("en-GB");

/** @param {string[]} items */
export function list(items) {
  return and.format(items);
}

/**
 * @param {number} n
 * @param {string} noun
 */
export function count(n, noun) {
  return `${n} ${noun}${n === 1 ? "" : "s"}`;
}

/**
 * Turns a script's name, such as "rule_box", into a heading.
 * @param {string} name
 */
export function heading(name) {
  return capitalized(name.replace(/(?<=.)[-_]/g, " "));
}

/** @param {string} text */
export function capitalized(text) {
  return text.replace(/^./u, (letter) => letter.toUpperCase());
}
