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
  return name.replace(/(?<=.)[-_]/g, " ").replace(/^./u, (letter) => letter.toUpperCase());
}
