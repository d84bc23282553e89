// Finds the controls that make a move, from what the page shows. It uses none of the page's own logic.

/** @type {Record<string, (quoted: string) => string>} The controls that can stand for an argument of each type. */
const controlsFor = {
  card: (face) => `[data-card=${face}][data-marked], [data-top=${face}][data-marked]:not([aria-pressed])`,
  pile: (name) => `button[data-pile=${name}][data-marked]`,
  seat: (name) => `[data-seat=${name}][data-marked]`,
  word: (word) => `[data-word=${word}][data-marked]`,
  number: (n) => `[data-number=${n}][data-marked]`,
};

class Mover {
  /** The line that the page has sent since begin, or "". */
  sent = "";
  #line = "";
  /** @type {{type: string, value: string}[]} The parts of the move that have not been tapped. */
  #left = [];
  #isRehearsing = false;
  #seed = 1;

  constructor() {
    const { send } = WebSocket.prototype;
    const overhear = this.#overhear.bind(this);
    WebSocket.prototype.send = function (message) {
      send.call(this, overhear(String(message)));
    };
  }

  /**
   * In a rehearsal, a move is traded on its way out for a request that changes nothing.
   * @param {string} message
   */
  #overhear(message) {
    const request = JSON.parse(message);
    if (request.type !== "line") return message;
    this.sent ||= request.line;
    return this.#isRehearsing ? JSON.stringify({ ...request, type: "complete", line: ":who" }) : message;
  }

  /** @param {string} line */
  async begin(line) {
    // The hand is drawn a frame after the table, once its space has been measured.
    await probe.until(() => !probe.find("[data-hand]") || probe.find("[data-hand] :is([data-card], p)"));
    const { moves, question, rules, piles, seat } = probe.table;
    const move = moves.find((other) => other.line === line);
    if (!move) throw new Error(`"${line}" is not among the moves: ${moves.map((other) => other.line).join(", ")}`);
    const params = move.action === "answer" && question ? [question.takes] : rules.actions.find(({ name }) => name === move.action)?.params;
    const cardNamed = (/** @type {string} */ name) => {
      const hidden = move.hidden?.find((card) => card.name === name);
      return { type: "card", value: hidden ? `${hidden.pile}:${hidden.place}` : name };
    };
    const parts = (params ?? []).flatMap(({ type }, i) => {
      const value = move.args?.[i] ?? "";
      if (type === "card" || type === "cards") return value.split(" ").map(cardNamed);
      const ownPile = type === "pile" && piles.find(({ name }) => name === `${seat}.${value}`);
      return [{ type, value: ownPile ? ownPile.name : value }];
    });
    this.#left = [{ type: "action", value: move.action }, ...parts];
    this.#line = line;
    this.sent = "";
  }

  /**
   * Gives the next control to tap, and the number to type first, if there are too many for buttons.
   * @returns {{selector: string, typed?: string}}
   */
  next() {
    probe.dismissWarning();
    const whole = `.controls [data-line=${JSON.stringify(this.#line)}]`;
    if (probe.find(whole)) return { selector: whole };
    for (const [i, { type, value }] of this.#left.entries()) {
      const quoted = JSON.stringify(value);
      const selector = type === "action" ? `.controls [data-action=${quoted}]` : controlsFor[type](quoted);
      const isTyped = type === "number" && probe.find(".controls input[name=number]");
      if (!isTyped && !probe.find(selector)) continue;
      this.#left.splice(i, 1);
      return isTyped ? { selector: "[data-do=send-typed]", typed: value } : { selector };
    }
    throw new Error(`No control leads on to "${this.#line}".`);
  }

  /**
   * Goes through the taps for each move without making it, and says what went wrong.
   * The clicks are the page's own, for speed, but each control must be open to a finger.
   * @param {string[]} lines
   */
  async rehearse(lines) {
    const problems = [];
    this.#isRehearsing = true;
    for (const line of lines) {
      const problem = await this.#rehearseOne(line).catch(String);
      if (problem) problems.push(problem);
      await probe.until(() => !probe.module?.isSending());
      /** @type {HTMLElement | undefined} */ (probe.find(".table [data-do=cancel]"))?.click();
      await Promise.resolve(); // the page redraws
    }
    this.#isRehearsing = false;
    return problems;
  }

  /**
   * Plays at random against bots, and says what went wrong. At each turn it rehearses one move
   * of each action and a few more, and looks for anything that is too wide.
   * @param {number} turns
   * @param {number} more
   */
  async walk(turns, more) {
    let rehearsed = 0;
    for (let turn = 1; turn <= turns; turn++) {
      const { moves, result } = await this.#awaitTurn();
      if (result) break;
      const shuffled = moves.map((move) => ({ move, order: this.#random() })).sort((a, b) => a.order - b.order).map(({ move }) => move);
      const firsts = shuffled.filter((move, i) => shuffled.findIndex((other) => other.action === move.action) === i);
      const lines = [...new Set([...firsts, ...shuffled])].slice(0, firsts.length + more).map((move) => move.line);
      const problems = [...probe.overflows().map((element) => `Too wide: ${element}`), ...(await this.rehearse(lines))];
      // A bot may have moved out of turn meanwhile.
      if (probe.table.moves !== moves || moves.length === 0) continue;
      if (problems.length > 0) return { problems, rehearsed };
      rehearsed += lines.length;
      await probe.module?.send((shuffled.find((move) => move.args) ?? shuffled[0]).line);
    }
    return { problems: [], rehearsed };
  }

  /** Waits until the person has a move that play waits for, and the page has fitted itself to that. */
  async #awaitTurn() {
    await probe.until(() => probe.table.result || (probe.table.waiting.includes(probe.table.seat) && probe.table.moves.length > 0));
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    return probe.table;
  }

  /** Gives the same numbers on every run. */
  #random() {
    this.#seed = (this.#seed * 48271) % 2147483647;
    return this.#seed;
  }

  /** @param {string} line */
  async #rehearseOne(line) {
    await this.begin(line);
    while (!this.sent) {
      const { selector, typed } = this.next();
      const field = probe.find(".controls input[name=number]");
      if (typed && field instanceof HTMLInputElement) {
        field.value = typed;
        field.dispatchEvent(new Event("input"));
        await Promise.resolve(); // the page redraws
      }
      const control = /** @type {HTMLElement} */ (probe.find(selector));
      if (!probe.pointOn(control)) return `A finger cannot reach ${selector}, for "${line}".`;
      control.click();
      await Promise.resolve(); // the page redraws
    }
    return this.sent === line ? "" : `The taps for "${line}" sent "${this.sent}".`;
  }
}

// biome-ignore lint/correctness/noUnusedVariables: the Go tests use it
const mover = new Mover();
