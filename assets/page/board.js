// Draws a board: the large one that is played on, or a small picture of one.

import { part } from "./dom.js";
import { picture } from "./drawings.js";
import { CELL, dotsOf, endsOf, measures, middleOf, pointOf } from "./geometry.js";
import { marksOverLines, marksUnderLines } from "./marks.js";
import { around, square, stroke } from "./shapes.js";
import { state } from "./state.js";

/** @import { Child } from "./dom.js" */

/** @param {Host.Screen} screen */
export function largeBoard(screen) {
  const { board, scores } = screen;
  const { line: width, margin } = measures(board);
  const colour = scores.seats.find((each) => each.is_to_move)?.colour;
  const halos = screen.latest.map((line) =>
    stroke("halo", line, width * 1.9, { class: board.lines[line] }),
  );
  return drawn(board, margin, [
    boxes(board, width, scores.seats),
    [...halos, ...marksUnderLines(screen)],
    lines(board, width),
    state.sent && !(state.sent in board.lines) ? [stroke("sent", state.sent, width)] : [],
    aim(state.touched || state.aimed, board, colour),
    dots(board, width),
    marksOverLines(screen),
  ]);
}

/** @param {Host.BoardState} board */
export function smallBoard(board) {
  const { line: width } = measures(board, 1.5);
  const layers = [boxes(board, width, []), lines(board, width), dots(board, width)];
  return drawn(board, width * 1.5, layers);
}

/**
 * @param {Host.BoardState} board
 * @param {number} margin
 * @param {Child[][]} layers
 */
function drawn(board, margin, layers) {
  const { width, height } = measures(board);
  const viewBox = [-margin, -height - margin, width + 2 * margin, height + 2 * margin].join(" ");
  const groups = layers.map((each) => part("g", {}, each));
  return part("svg.grid", { viewBox, "aria-hidden": "true" }, groups);
}

/**
 * @param {Host.BoardState} board
 * @param {number} width
 * @param {ReadonlyArray<Host.SeatStanding>} seats
 */
function boxes(board, width, seats) {
  return Object.entries(board.boxes).map(([box, colour]) => {
    const symbol = seats.find((each) => each.colour === colour)?.symbol;
    return part(
      "g.box",
      { key: box, class: colour, "data-box": box },
      square("land", box, width),
      symbol && part("g.symbol", {}, picture(symbol, around(middleOf(box), 0.6 * CELL))),
    );
  });
}

/**
 * @param {Host.BoardState} board
 * @param {number} width
 */
function lines(board, width) {
  return Object.entries(board.lines).map(([line, colour]) =>
    stroke("line", line, width, { class: colour }),
  );
}

/**
 * One path of very short strokes draws them all, and a wider one their rims.
 * @param {Host.BoardState} board
 * @param {number} width
 */
function dots(board, width) {
  const points = dotsOf(board).map(pointOf);
  const d = points.map(({ x, y }) => `M${x} ${y}h0.01`).join("");
  return [
    part("path.rims", { d, "stroke-width": width * 2 }),
    part("path.dots", { d, "stroke-width": width * 1.64 }),
  ];
}

/**
 * A finger hides the line, so two guides cross at it from the edges of the board.
 * @param {string} line
 * @param {Host.BoardState} board
 * @param {Host.Colour | undefined} colour
 */
function aim(line, board, colour) {
  if (!line) return [];
  const { line: width, margin, ...area } = measures(board);
  const { x, y } = middleOf(line);
  const d = `M${-margin} ${y}H${area.width + margin}M${x} ${margin}V${-area.height - margin}`;
  return [
    state.touched && part("path.guides", { d }),
    stroke("glow", line, width * 3.4),
    stroke("aim", line, width, { class: colour }),
    ...endsOf(line).map((end) => part("circle.ring", { cx: end.x, cy: end.y, r: width * 1.5 })),
  ];
}
