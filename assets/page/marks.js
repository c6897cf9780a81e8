// What teaching draws under and over a board. Each mark means what it means in the window.

import { part } from "./dom.js";
import { CELL, measures, middleOf } from "./geometry.js";
import { disc, square, stroke } from "./shapes.js";

/** @param {Host.Screen} screen */
export function marksUnderLines({ board, marks }) {
  const { line: width } = measures(board);
  return [
    ...marks.chains.map(chain),
    ...marks.place.map((box) => square("place", box, width)),
    ...Object.keys(marks.letters).map((line) => stroke("thread", line, width / 4)),
    ...Object.entries(marks.signs)
      .filter(([name, sign]) => sign !== "asked" && name.includes("-") && !(name in board.lines))
      .map(([line, sign]) => signed(line, sign, width * 0.85)),
    marks.dashed && !(marks.dashed[0] in board.lines) && dashed(marks.dashed, width * 0.85),
  ];
}

/** @param {Host.Screen} screen */
export function marksOverLines({ board, marks }) {
  const { badge } = measures(board);
  return [
    ...marks.chains.map(([boxes]) =>
      disc("length", middleOf(boxes[(boxes.length - 1) >> 1]), badge, `${boxes.length}`),
    ),
    ...Object.entries(marks.signs).map(([name, sign]) => disc(sign, middleOf(name), badge, "?")),
    ...Object.entries(marks.counts).map(([name, n]) => disc("number", aside(name), badge, `${n}`)),
    ...Object.entries(marks.letters).map(([name, as]) => disc("letter", middleOf(name), badge, as)),
    ...(marks.slots ? slots(marks.slots, board) : []),
  ];
}

/** @param {Host.ChainMark} mark */
function chain([boxes, isLoop]) {
  const points = boxes.map(middleOf).map(({ x, y }) => `${x} ${y}`);
  return part("path.chain", { d: `M${points.join("L")}${isLoop ? "Z" : "h0.01"}` });
}

/**
 * @param {[string, Host.Colour]} mark
 * @param {number} width
 */
function dashed([line, colour], width) {
  const dash = Math.max(15 - width, 1);
  const pattern = { "stroke-dasharray": `${dash} ${20 - dash}`, "stroke-dashoffset": dash / 2 };
  return stroke("dashed", line, width, { class: colour, ...pattern });
}

/**
 * A right line is whole and a wrong one dotted, for eyes that see no colour.
 * @param {string} line
 * @param {string} sign
 * @param {number} width
 */
function signed(line, sign, width) {
  const pattern = sign === "wrong" && `0.1 ${1.4 * width}`;
  return stroke("signed", line, width, { class: sign, "stroke-dasharray": pattern });
}

/**
 * In a box, a count sits in a corner, clear of the symbol.
 * @param {string} name
 */
function aside(name) {
  const { x, y } = middleOf(name);
  const shift = name.includes("-") ? 0 : 0.26 * CELL;
  return { x: x - shift, y: y - shift };
}

/**
 * Gives a row of rings above the board, which fill with ticks.
 * @param {[number, number]} slots
 * @param {Host.BoardState} board
 */
function slots([found, count], board) {
  const { margin, width, height } = measures(board);
  const radius = margin * 0.3;
  return Array.from({ length: count }, (_, n) => {
    const x = width / 2 + (n - (count - 1) / 2) * radius * 2.4;
    return disc(n < found ? "right" : "slot", { x, y: -height - margin * 0.66 }, radius);
  });
}
