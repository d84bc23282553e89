// The links that the host passes on, each with its QR code.

import { h } from "../base/dom.js";
import { placeOf, showNotice } from "../base/notice.js";
import { redraw } from "../base/redraw.js";
import { room, send } from "../room/room.js";
import { button, confirmFirst, errorView } from "../rules/parts.js";

/** @import {Reply} from "../room/protocol.js" */

const quietZone = 3; // the blank border that a camera needs, in modules

/** @type {Reply | undefined} */
let invitation;
let askedFor = "";

/** Has the invitation asked for again when it is next drawn. Another of the host's screens may have replaced it. */
export function forgetInvitation() {
  askedFor = "";
}

export function invitationView() {
  const { plan, rules, people } = room.table;
  const creator = plan?.creator ?? rules.creator;
  const occasion = `${room.inTouch} ${creator} ${people.some(({ name }) => name === creator)}`;
  if (occasion !== askedFor && room.inTouch) invite(":invite");
  askedFor = occasion;
  if (!invitation?.invitation) return errorView(invitation?.error?.message ?? "");
  const isLocal = /^(127\.|localhost$|\[::1\]$)/.test(new URL(invitation.invitation).hostname);
  return h("div", { class: "stack" },
    linkView(invitation, isLocal ? "This link works on this machine only." : "Friends scan this with a phone's camera, or open the link."),
    invitation.creator_link && [
      h("p", null, `This one is for ${creator}, the creator, and nobody else:`),
      copyView(invitation.creator_link, "creator-link", "The creator's link"),
    ],
    button("new-invitation", "Replace the invitation", askToReplace, { class: "quiet" }));
}

/** @param {string} line */
async function invite(line) {
  invitation = await send(line);
  redraw();
  return true;
}

function askToReplace() {
  confirmFirst({
    title: "Replace the invitation?",
    text: "The old link will let nobody new in. Those who are here keep their places.",
    yes: "Replace it",
    act: () => invite(":invite --new"),
  });
}

/**
 * @param {Reply} reply
 * @param {string} caption
 */
export function linkView({ invitation: link = "", qr = [] }, caption) {
  const size = qr.length + 2 * quietZone;
  const runs = qr.flatMap((row, y) => [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`));
  return h("div", { class: "invitation" },
    h("svg", { class: "qr", role: "img", "aria-label": "The link as a QR code", viewBox: `${-quietZone} ${-quietZone} ${size} ${size}` },
      h("path", { d: runs.join("") })),
    h("p", { class: "muted" }, caption),
    copyView(link, "invitation", "The link"));
}

/**
 * @param {string} link
 * @param {string} name
 * @param {string} label
 */
function copyView(link, name, label) {
  return h("div", { class: "row copy" },
    h("input", { class: "grow", name, "aria-label": label, readonly: true, value: link }),
    button("copy", "Copy", copy, { "aria-label": `Copy ${label.toLowerCase()}` }));
}

/**
 * Plain HTTP has no navigator.clipboard, so this takes the older way.
 * @param {Event} event
 */
function copy(event) {
  const control = /** @type {HTMLElement} */ (event.currentTarget);
  control.parentElement?.querySelector("input")?.select();
  showNotice(document.execCommand("copy") ? "Copied." : "The link is selected, for you to copy.", { near: placeOf(event) });
}
