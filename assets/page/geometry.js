// Where dots, lines and boxes are. The dot a1 is at the origin, and the rows go upwards.

/** @typedef {{x: number, y: number}} Point */

export const CELL = 100; // units from one dot to the next

/**
 * Lines and badges take more of a cell on a big board, so that they stay easy to see.
 * @param {Host.BoardState} board
 */
export function measures({ columns, rows }, boldness = 1) {
  const span = Math.max(columns, rows) - 1;
  return {
    width: (columns - 1) * CELL,
    height: (rows - 1) * CELL,
    line: Math.min(8.2 + 0.6 * span, 13) * boldness,
    badge: 10 + 2.2 * span,
    margin: Math.min(8 + 9.6 * span, 46),
  };
}

/**
 * Gives the two dots of a line such as "a1-b1".
 * @param {string} line
 */
export function endsOf(line) {
  return line.split("-").map(pointOf);
}

/**
 * Finds the middle of a line, or of a box, which is named after the dot at its bottom left.
 * @param {string} name
 * @returns {Point}
 */
export function middleOf(name) {
  const [start, end = { x: start.x + CELL, y: start.y - CELL }] = endsOf(name);
  return { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
}

/** @param {Host.BoardState} board */
export function dotsOf({ columns, rows }) {
  return names(columns, rows, dotName);
}

/** @param {Host.BoardState} board */
export function boxesOf({ columns, rows }) {
  return names(columns - 1, rows - 1, dotName);
}

/** @param {Host.BoardState} board */
export function linesOf({ columns, rows }) {
  return [
    ...names(columns - 1, rows, (x, y) => `${dotName(x, y)}-${dotName(x + 1, y)}`),
    ...names(columns, rows - 1, (x, y) => `${dotName(x, y)}-${dotName(x, y + 1)}`),
  ];
}

/**
 * @param {string} dot
 * @returns {Point}
 */
export function pointOf(dot) {
  return { x: (dot.charCodeAt(0) - 97) * CELL, y: (1 - Number(dot.slice(1))) * CELL };
}

/**
 * @param {Point} one
 * @param {Point} other
 */
export function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/**
 * @param {Point} point
 * @param {string} line
 */
export function distanceToLine(point, line) {
  const [start, end] = endsOf(line);
  const x = Math.min(Math.max(point.x, start.x), end.x);
  const y = Math.min(Math.max(point.y, end.y), start.y);
  return distance(point, { x, y });
}

/**
 * Gives an empty name if none is within reach.
 * @param {string[]} places
 * @param {(name: string) => number} distanceTo
 * @param {number} reach
 */
export function nearest(places, distanceTo, reach) {
  const distances = places.map(distanceTo);
  const least = Math.min(...distances);
  return least <= reach ? places[distances.indexOf(least)] : "";
}

/**
 * @param {number} column
 * @param {number} row
 */
function dotName(column, row) {
  return `${String.fromCharCode(97 + column)}${row + 1}`;
}

/**
 * @param {number} across
 * @param {number} up
 * @param {(column: number, row: number) => string} name
 */
function names(across, up, name) {
  return Array.from({ length: across * up }, (_, n) => name(n % across, Math.floor(n / across)));
}
