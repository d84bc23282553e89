// Follows the size of an element, for a view that lays out by arithmetic.

import { redraw } from "./redraw.js";

export class Measure {
  width = 0;
  height = 0;

  #observer = new ResizeObserver(([{ contentRect }]) => {
    this.width = contentRect.width;
    this.height = contentRect.height;
    requestAnimationFrame(redraw); // drawing now could resize what is being observed
  });

  /** Give this to the element as its mounted prop. */
  mounted = (/** @type {Element} */ element) => {
    this.#observer.disconnect();
    this.#observer.observe(element);
  };
}

/** Gives the size of the page's text in pixels, which is larger on a television. */
export function rem() {
  return Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
}
