// Turns a finger or a mouse on the board into a line or a box. The host says if it may be drawn.

import { find } from "./dom.js";
import {
  boxesOf,
  CELL,
  distance,
  distanceToLine,
  dotsOf,
  linesOf,
  middleOf,
  nearest,
  pointOf,
} from "./geometry.js";
import { send } from "./link.js";
import { change, state } from "./state.js";
import { isDoubleTap, spendPress } from "./taps.js";

/** @import { Point } from "./geometry.js" */

const SMALL_CELL = 50; // pixels. On a smaller one, a finger's first tap only aims.
const LINE_REACH = 0.4 * CELL; // leaves the middle of a box to none of its sides
const AIM_REACH = 0.75 * CELL;
const DOT_REACH = 0.3 * CELL;
const DRAG_REACH = 0.45 * CELL; // A drag need only end roughly at a dot.
const DRAWN_HANDICAP = 0.2 * CELL; // An open line wins, unless a drawn one is clearly meant.

/** @type {{id: number, on: Element, from: Point, onlyAims: boolean, wasRefused: boolean} | null} */
let press = null;

export const FINGER_HANDLERS = {
  onpointerdown: begin,
  onpointermove: slide,
  onpointerup: lift,
  onpointercancel: end,
  onpointerleave: end,
  oncontextmenu: () => false,
};

/** @param {string} line */
export function drawLine(line) {
  change({ touched: "", aimed: "", sent: send({ line }) ? line : "" });
}

/** Gives the matrix from the board's units to the page's pixels. */
export function boardMatrix() {
  const grid = find(".board .grid");
  const matrix = grid instanceof SVGSVGElement && grid.getScreenCTM();
  return matrix ? DOMMatrix.fromMatrix(matrix) : new DOMMatrix();
}

/**
 * The latest finger counts, since an earlier one may be a hand that rests on the glass.
 * @param {PointerEvent} event
 */
function begin(event) {
  const board = state.view?.content.screen?.board;
  if (!board || event.button !== 0 || isDoubleTap()) return;
  const on = /** @type {Element} */ (event.currentTarget);
  on.setPointerCapture(event.pointerId);
  press = {
    id: event.pointerId,
    on,
    from: pointAt(event),
    onlyAims: event.pointerType === "touch" && boardMatrix().a * CELL < SMALL_CELL,
    wasRefused: Boolean(board.refusal),
  };
  slide(event);
}

/** @param {PointerEvent} event */
function slide(event) {
  const board = state.view?.content.screen?.board;
  const isHovering = !press && event.pointerType === "mouse";
  if (!board || !(isHovering || press?.id === event.pointerId)) return;
  const line = board.wants_boxes || board.refusal ? "" : lineAt(pointAt(event), board);
  const touched = line in board.lines ? "" : line;
  if (touched !== state.touched) change({ touched });
}

/** @param {PointerEvent} event */
function lift(event) {
  const board = state.view?.content.screen?.board;
  if (!board || press?.id !== event.pointerId || !press.on.isConnected) return;
  const { from, onlyAims, wasRefused } = press;
  const point = pointAt(event);
  const line = board.wants_boxes ? "" : lineAt(point, board);
  const isSecondTap = line === state.aimed && line === lineAt(from, board);
  const isTooEarly = wasRefused && !board.refusal; // It began in the other player's turn.
  end(event);
  if (line && onlyAims && !isSecondTap) {
    change({ aimed: line in board.lines ? "" : line });
  } else if (line && !isTooEarly) {
    spendPress();
    drawLine(line);
  } else if (!line) {
    touchBox(point, board);
  }
}

/** @param {PointerEvent} event */
function end(event) {
  if (press && press.id !== event.pointerId) return;
  press = null;
  if (state.touched) change({ touched: "" });
}

/**
 * @param {Point} point
 * @param {Host.BoardState} board
 */
function touchBox(point, board) {
  const box = nearest(boxesOf(board), (each) => distance(point, middleOf(each)), 0.71 * CELL);
  if (box) {
    spendPress();
    send({ box });
  }
  change({ aimed: "" });
}

/**
 * @param {Point} point
 * @param {Host.BoardState} board
 */
function lineAt(point, board) {
  /** @param {string} line */
  const away = (line) => distanceToLine(point, line) + (line in board.lines ? DRAWN_HANDICAP : 0);
  const reach = press?.onlyAims ? AIM_REACH : LINE_REACH;
  return draggedLine(point, board) || nearest(linesOf(board), away, reach);
}

/**
 * Finds the line from the dot where the press began to the dot where it now is.
 * @param {Point} point
 * @param {Host.BoardState} board
 */
function draggedLine(point, board) {
  if (!press) return "";
  const { from } = press;
  const first = nearest(dotsOf(board), (dot) => distance(from, pointOf(dot)), DOT_REACH);
  const last = nearest(dotsOf(board), (dot) => distance(point, pointOf(dot)), DRAG_REACH);
  const line = [first, last].sort().join("-");
  return linesOf(board).includes(line) ? line : "";
}

/** @param {PointerEvent} event */
function pointAt({ clientX, clientY }) {
  return new DOMPoint(clientX, clientY).matrixTransform(boardMatrix().inverse());
}
