// Short messages that come and go: one beside the finger, or one at the top of the screen.

import { draw, h } from "./dom.js";
import { frontLayer } from "./sheet.js";

const margin = 8; // in pixels

/** @type {HTMLElement | undefined} */
let shown;
let timer = 0;

addEventListener("pointerdown", hideNotice, true);
addEventListener("keydown", hideNotice, true);

/**
 * Gives the place of the control that an event came from, for a notice that may outlast it.
 * @param {Event} event
 */
export function placeOf(event) {
  const control = (event instanceof SubmitEvent && event.submitter) || event.currentTarget;
  return control instanceof Element ? control.getBoundingClientRect() : undefined;
}

/**
 * Shows a message until the next touch, or for long enough to read it.
 * @param {string} text
 * @param {{near?: DOMRect, isError?: boolean, details?: import("./dom.js").View[]}} [how] details are lines below the text
 */
export function showNotice(text, { near, isError = false, details = [] } = {}) {
  hideNotice();
  shown = document.createElement("p");
  shown.className = isError ? "notice refusal" : "notice";
  shown.classList.toggle("at-top", !near);
  shown.dataset.notice = isError ? "error" : "info";
  shown.setAttribute("role", "alert");
  draw(shown, [text, details.length > 0 && h("span", { class: "notice-details" }, details)]);
  frontLayer().append(shown);
  placeNotice(shown, near);
  timer = setTimeout(hideNotice, 4000 + 60 * shown.textContent.length);
}

function hideNotice() {
  clearTimeout(timer);
  shown?.remove();
}

/**
 * Puts a notice above a place, where the hand does not cover it, or else below.
 * @param {HTMLElement} notice
 * @param {DOMRect} [near]
 */
function placeNotice(notice, near) {
  const { offsetWidth: width, offsetHeight: height } = notice;
  const middle = near ? near.x + near.width / 2 : innerWidth / 2;
  let top = 0;
  if (near) top = near.top > height + 2 * margin ? near.top - height - margin : near.bottom + margin;
  notice.style.left = `${Math.max(margin, Math.min(middle - width / 2, innerWidth - width - margin))}px`;
  notice.style.top = `${Math.max(margin / 4, Math.min(top, innerHeight - height - margin))}px`;
}
