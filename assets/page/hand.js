// The hand that points at a line, a box or a button. Taps go straight through it.

import { find, part } from "./dom.js";
import { picture } from "./drawings.js";
import { boardMatrix } from "./finger.js";
import { middleOf } from "./geometry.js";

/** @param {Host.Pointing} pointing */
export function pointingHand([target, name]) {
  return part("div.pointing", { key: `${target} ${name}` }, picture("pointing"));
}

/**
 * Moves it to its target, once the page is laid out. At the page's foot it comes from above.
 * @param {Host.Pointing} pointing
 */
export function placeHand([target, name]) {
  const hand = find(".pointing");
  if (!hand) return;
  const size = hand.offsetHeight;
  const tip = target === "action" ? onButton(name, size) : onBoard(name);
  hand.style.visibility = tip ? "" : "hidden";
  if (!tip) return;
  const across = tip.x + 0.62 * size > innerWidth ? -1 : 1;
  const down = tip.y + size > innerHeight ? -1 : 1;
  hand.style.transform = `translate(${tip.x}px, ${tip.y}px) scale(${across}, ${down})`;
}

/** @param {string} name */
function onBoard(name) {
  return boardMatrix().transformPoint(middleOf(name));
}

/**
 * It touches the button at its edge, clear of its words.
 * @param {string} id
 * @param {number} size
 */
function onButton(id, size) {
  const area = find(`[data-action="${CSS.escape(id)}"]`)?.getBoundingClientRect();
  if (!area) return null;
  const isAtFoot = area.bottom + size > innerHeight;
  const x = area.right - Math.min(0.7 * size, area.width / 5);
  return { x, y: isAtFoot ? area.top + 0.15 * size : area.bottom - 0.15 * size };
}
