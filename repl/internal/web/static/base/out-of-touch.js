// The banner that says that the room cannot be reached. It stays in front of any sheet.

import { frontLayer } from "./sheet.js";

const banner = document.createElement("p");
banner.className = "out-of-touch";
banner.setAttribute("role", "alert");
banner.textContent = "Out of touch. Reconnecting…";

/** @param {boolean} isShown */
export function showOutOfTouch(isShown) {
  if (!isShown) banner.remove();
  else if (banner.parentNode !== frontLayer()) frontLayer().append(banner);
}
