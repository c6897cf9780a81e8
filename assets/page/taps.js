// Takes an action, and keeps the second half of a double tap from whatever is there by then.

import { find } from "./dom.js";
import { isAnswered, send } from "./link.js";
import { change } from "./state.js";

const DOUBLE_TAP_MILLISECONDS = 400;
const DOUBLE_TAP_PIXELS = 24;

/** @type {PointerEvent | null} */
let press = null; // the latest
/** @type {PointerEvent | null} */
let spent = null; // the latest that did something
let isEcho = false;

export function watchPresses() {
  addEventListener("pointerdown", notePress, { capture: true });
}

/** Says whether the press under way is only the second half of a double tap. */
export function isDoubleTap() {
  return isEcho;
}

/** Notes that the press under way has done something. */
export function spendPress() {
  spent = press;
}

/**
 * Makes a handler of clicks. It ignores a double tap, and a press that began on what has gone.
 * @param {() => void} act
 */
export function onTap(act) {
  return (/** @type {MouseEvent} */ event) => {
    const isByPointer = event.detail > 0 && press;
    const hasGone = press?.target instanceof Node && !press.target.isConnected;
    const isStray = isByPointer ? isEcho || hasGone : !isAnswered();
    if (!isStray) {
      spendPress();
      act();
    }
    press = null;
  };
}

/** @param {Host.Action} action */
export function take(action) {
  const field = /** @type {HTMLInputElement | null} */ (find(".field input"));
  if (!action.question) send({ action: action.id, text: field?.value });
  change({ asking: action.question ? action.id : "", aimed: "" });
}

/** @param {PointerEvent} event */
function notePress(event) {
  press = event;
  isEcho =
    spent !== null &&
    Math.hypot(event.clientX - spent.clientX, event.clientY - spent.clientY) < DOUBLE_TAP_PIXELS &&
    (!isAnswered() || event.timeStamp - spent.timeStamp < DOUBLE_TAP_MILLISECONDS);
}
