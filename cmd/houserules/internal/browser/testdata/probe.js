// The tests' eyes inside the page. It runs before the page's own scripts.

/** @typedef {typeof import("../../../../../repl/internal/web/static/room/room.js")} RoomModule */

class Probe {
  /** @type {RoomModule | undefined} */
  module;
  /** @type {{control: Element, report: (isHit: boolean) => void} | null} */
  #aimed = null;
  #hit = Promise.resolve(false);
  /** While the clock is stopped, the page gives up on nothing and hides no notice, however slow the machine is. */
  clockRuns = false;
  /** A warning about a change of rules may come at any moment, so it is put away unless a test wants it. */
  wantsWarnings = false;

  constructor() {
    this.#takeOverClock();
    addEventListener("DOMContentLoaded", async () => {
      if (document.getElementById("app")) this.module = await import(new URL("room/room.js", location.href).href);
    });
    addEventListener("click", (event) => this.#judgeTap(event), true);
    addEventListener("mouseup", () => this.#expectClick(), true);
    // On a busy machine, a tap can last long enough to be a long press.
    addEventListener("contextmenu", (event) => this.#judgeTap(event), true);
    addEventListener("contextmenu", (event) => this.#aimed && event.stopImmediatePropagation(), true); // the page's own, for an iPhone
  }

  #takeOverClock() {
    const now = performance.now.bind(performance);
    const wait = setTimeout;
    performance.now = () => (this.clockRuns ? now() : 0);
    Object.assign(window, {
      setTimeout: (/** @type {() => void} */ act, delay = 0) => (this.clockRuns || delay < 3000 ? wait(act, delay) : 0),
    });
  }

  dismissWarning() {
    if (!this.wantsWarnings) /** @type {HTMLElement | null} */ (document.querySelector("[data-do=keep-change]"))?.click();
  }

  get room() {
    if (!this.module) throw new Error("The page has not loaded.");
    return this.module.room;
  }

  get table() {
    return this.room.table;
  }

  /** Gives the sheet in front, or else the page. A person can reach nothing outside it. */
  front() {
    return [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  }

  /**
   * Gives the elements in front that are shown, match a selector and hold all the words.
   * @param {string} selector
   * @param {string[] | null} [words]
   */
  findAll(selector, words) {
    const front = this.front();
    return [...document.querySelectorAll(selector)].filter((element) =>
      front.contains(element) && element.checkVisibility({ visibilityProperty: true }) && (words ?? []).every((word) => element.textContent.includes(word)));
  }

  /**
   * @param {string} selector
   * @param {string[] | null} [words]
   */
  find(selector, words) {
    return this.findAll(selector, words).at(0);
  }

  /**
   * Waits until a function gives something, and gives that. The test has the deadline.
   * @template T
   * @param {() => T} look
   * @returns {Promise<NonNullable<T>>}
   */
  async until(look) {
    for (;;) {
      this.dismissWarning();
      const found = this.module && look();
      if (found) return found;
      await new Promise((next) => setTimeout(next, 10));
    }
  }

  /** Waits until the page shows all that has happened in the room so far. Requests are answered in order. */
  async catchUp() {
    do await this.until(() => this.room.inTouch);
    while ((await this.module?.ask({ type: "complete", line: ":who" }))?.error);
  }

  /**
   * Scrolls to a control, and gives a point at which a finger would land on it, if there is one.
   * @param {Element | undefined} control
   */
  pointOn(control) {
    if (!control || control.matches(":disabled")) return undefined;
    const search = () => {
      const { left, top, width, height } = control.getBoundingClientRect();
      // Cards overlap, so the middle may be covered.
      const parts = [0.5, 0.3, 0.15, 0.85];
      const points = parts.flatMap((down) => parts.map((across) => ({ x: left + width * across, y: top + height * down })));
      // A finger is not exact, so the control must be all round the point.
      const around = [[0, 0], [-4, -4], [4, 4]];
      return points.find(({ x, y }) => around.every(([dx, dy]) => control.contains(document.elementFromPoint(x + dx, y + dy))));
    };
    const point = search();
    if (point) return point;
    control.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
    return search();
  }

  /**
   * Is pointOn, once the control has stopped moving. The page takes a few frames to fit itself to the screen.
   * @param {() => Element | undefined} find
   */
  async steadyPointOn(find) {
    let last = { x: -1, y: -1 };
    for (let stillFrames = 0; stillFrames < 4;) {
      await new Promise(requestAnimationFrame);
      const point = await this.until(() => this.pointOn(find()));
      stillFrames = point.x === last.x && point.y === last.y ? stillFrames + 1 : 0;
      last = point;
    }
    return last;
  }

  /**
   * Waits until a control can be tapped, and gives where. hasHit says how the tap went.
   * @param {() => Element | undefined} find
   */
  async aim(find) {
    const point = await this.until(() => this.room.inTouch && this.pointOn(find()));
    const control = /** @type {Element} */ (find());
    this.#hit = new Promise((report) => {
      this.#aimed = { control, report };
    });
    return point;
  }

  hasHit() {
    return this.#hit;
  }

  /** No click follows if the control was replaced while it was pressed, and that is a miss too. */
  #expectClick() {
    const aimed = this.#aimed;
    setTimeout(() => {
      if (!aimed || this.#aimed !== aimed) return;
      this.#aimed = null;
      aimed.report(false);
    });
  }

  /** @param {Event} event */
  #judgeTap(event) {
    if (!this.#aimed || !event.isTrusted) return;
    const { control, report } = this.#aimed;
    // Tests are fast enough for two taps in one place to pass for a double tap.
    const isSingle = event.type === "click" && /** @type {MouseEvent} */ (event).detail <= 1;
    const isHit = isSingle && this.room.inTouch && event.composedPath().includes(control);
    if (!isHit) {
      event.stopImmediatePropagation();
      event.preventDefault();
    }
    this.#aimed = null;
    report(isHit);
  }

  /** Names whatever makes the page, or a sheet, wider than the screen. */
  overflows() {
    const { clientWidth } = document.documentElement;
    const boxes = [document.documentElement, ...this.findAll("main, dialog, .sheet-body, .sheet-foot")];
    const tooWide = boxes.filter((box) => box.scrollWidth > box.clientWidth + 1);
    const cutOff = this.findAll("button, input, select, textarea").filter((control) => {
      const { left, right, width } = control.getBoundingClientRect();
      return width > 1 && (left < -1 || right > clientWidth + 1);
    });
    return [...tooWide, ...cutOff].map((element) => element.outerHTML.slice(0, 120));
  }

  describe() {
    // biome-ignore lint/performance/useDomNodeTextContent: only what is shown is wanted
    return /** @type {HTMLElement} */ (this.front()).innerText;
  }
}

// biome-ignore lint/correctness/noUnusedVariables: the Go tests use it
const probe = new Probe();
