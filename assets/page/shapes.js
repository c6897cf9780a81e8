// What a board and its marks are drawn with.

import { part } from "./dom.js";
import { picture } from "./drawings.js";
import { CELL, endsOf, middleOf } from "./geometry.js";

/** @import { Attributes, Child } from "./dom.js" */
/** @import { Point } from "./geometry.js" */

/**
 * @param {string} kind
 * @param {string} line
 * @param {number} width
 * @param {Attributes} attributes
 */
export function stroke(kind, line, width, attributes = {}) {
  const [{ x: x1, y: y1 }, { x: x2, y: y2 }] = endsOf(line);
  const own = { key: line, "data-line": line, x1, y1, x2, y2, "stroke-width": width };
  return part(`line.${kind}`, { ...own, ...attributes });
}

/**
 * Gives a rounded square just inside a box's lines.
 * @param {string} kind
 * @param {string} box
 * @param {number} lineWidth
 */
export function square(kind, box, lineWidth) {
  return part(`rect.${kind}`, {
    key: box,
    rx: 7,
    ...around(middleOf(box), CELL - 1.8 * lineWidth),
  });
}

/**
 * Gives a disc with a text on it, or with a tick or a cross.
 * @param {string} kind
 * @param {Point} at
 * @param {number} radius
 */
export function disc(kind, { x, y }, radius, text = "") {
  /** @type {Child} */
  const sign = { right: "yes", wrong: "no" }[kind];
  return part(
    "g.disc",
    { class: kind, transform: `translate(${x} ${y}) scale(${radius / 10})` },
    part("circle", { r: 10 }),
    sign ? picture(sign, around({ x: 0, y: 0 }, 13)) : part("text", { y: 4.3 }, text),
  );
}

/**
 * Gives the attributes of a square with this middle.
 * @param {Point} middle
 * @param {number} side
 */
export function around({ x, y }, side) {
  return { x: x - side / 2, y: y - side / 2, width: side, height: side };
}
