// An action as a button, and rows of them.

import { part } from "./dom.js";
import { picture } from "./drawings.js";
import { onTap, take } from "./taps.js";

/** @import { Attributes, Child } from "./dom.js" */

const MOST_BOXES = 20; // More cannot be counted at a glance.

/**
 * @param {string} selector
 * @param {Host.Action} action
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function pressable(selector, action, attributes, ...children) {
  const own = {
    key: action.id,
    type: "button",
    "data-action": action.id,
    "aria-label": action.description || null,
    "aria-haspopup": action.question && "dialog",
    disabled: !action.is_enabled,
    onclick: onTap(() => take(action)),
  };
  return part(selector, { ...own, ...attributes }, ...children);
}

/**
 * A label that is only a sign leaves the button to the picture.
 * @param {Host.Action | null} action
 * @param {"main" | "plain" | "offer" | "answer" | "extra"} role
 */
export function button(action, role) {
  if (!action) return null;
  const label = /[\p{L}\p{N}]/u.test(action.label) && part("span.label", {}, action.label);
  return pressable("button.button", action, { class: role }, pictureOf(action), label);
}

/**
 * Gives nothing if there is no button.
 * @param {string} name
 * @param {Child[]} buttons
 */
export function row(name, buttons) {
  const count = buttons.filter(Boolean).length;
  return count ? part(`div.row.${name}`, { class: count > 2 && "crowded" }, buttons) : null;
}

/** @param {Host.Action} action */
export function pictureOf(action) {
  if (action.picture !== "count") {
    return picture(action.picture, { class: action.colour ?? (action.picture === "paw" && "paw") });
  }
  const count = Number(action.label);
  const boxes = Array.from({ length: count <= MOST_BOXES ? count : 0 }, () => part("i"));
  return part("span.count", {}, boxes);
}
