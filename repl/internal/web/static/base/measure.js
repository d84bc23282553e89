// Follows the size of an element, for a view that lays out by arithmetic.

import { redraw } from "./redraw.js";

export class Measure {
  width = 0;
  height = 0;
  /** The size of its text, which is larger on a television. */
  em = 16;

  #observer = new ResizeObserver(([{ contentRect, target }]) => {
    this.width = contentRect.width;
    this.height = contentRect.height;
    this.em = Number.parseFloat(getComputedStyle(target).fontSize);
    requestAnimationFrame(redraw); // drawing now could resize what is being observed
  });

  /** Give this to the element as its mounted prop. */
  mounted = (/** @type {Element} */ element) => {
    this.#observer.disconnect();
    this.#observer.observe(element);
  };
}
