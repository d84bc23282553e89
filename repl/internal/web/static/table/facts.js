// The variables that a game shows.

import { h } from "../base/dom.js";
import { withSigns } from "../cards/signs.js";

/** @import {Fact} from "../room/protocol.js" */

/**
 * @param {Fact} fact
 * @param {string} [whose]
 */
export function factWords({ label, value }, whose) {
  const said = value === "true" ? label : `${label}: ${value}`;
  return whose ? `${said} (${whose})` : said;
}

/**
 * @param {Fact} fact
 * @param {string} [whose]
 */
export function factView(fact, whose) {
  return h("span", { class: "fact", "data-fact": fact.label }, withSigns(factWords(fact, whose)));
}
