// The page is a function of its state. Whatever changes that state calls redraw.

/** @type {(() => void)[]} */
const painters = [];
let isDue = false;

/**
 * Adds a function that brings part of the page up to date. They run in the order of adding.
 * @param {() => void} painter
 */
export function onRedraw(painter) {
  painters.push(painter);
}

/** Draws the page once, after the present task. A hidden tab gets no animation frames, so this waits for none. */
export function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    for (const paint of painters) paint();
  });
}
