// Whose turn it is and who leads, plain to a child who cannot read yet.

import { button } from "./buttons.js";
import { part } from "./dom.js";
import { face, picture } from "./drawings.js";

const SHORT_OF_TIME = 20; // seconds

/** @param {Host.Scores} scores */
export function seats(scores) {
  return part("div.seats", {}, scores.seats.map(seat));
}

/**
 * Orange fills the bar from the left and green from the right. Whoever passes the middle wins.
 * @param {Host.Scores} scores
 * @param {ReadonlyArray<Host.Action>} extras
 */
export function race({ seats, boxes, caption }, extras) {
  const shares = seats.map(({ colour, score }) =>
    part("i", { class: colour, style: `width: ${(100 * score) / boxes}%` }),
  );
  return part(
    "div.race",
    {},
    part("div.bar", {}, shares),
    part("p.caption", {}, caption),
    extras.map((each) => button(each, "extra")),
  );
}

/** @param {Host.SeatStanding} standing */
export function seatInWords({ full_name, score, status }) {
  return `${full_name}: ${score}. ${status}`;
}

/**
 * A character holds its symbol, so that a child can tell whose boxes those are.
 * @param {Host.SeatStanding} standing
 */
function seat(standing) {
  const { colour, status, paws, seconds } = standing;
  const badge = standing.has_won ? "crown" : standing.is_to_move && "pencil";
  return part(
    "div.seat",
    {
      class: standing.is_lit ? `${colour} lit` : colour,
      role: "group",
      "aria-label": seatInWords(standing),
    },
    badge && part("span.badge", { class: badge }, picture(badge)),
    part("span.who", {}, standing.face && face(standing.face), picture(standing.symbol)),
    part(
      "span.about",
      {},
      name(standing.name),
      seconds !== null && clock(seconds),
      status && part("span.status", {}, status),
      !status && paws !== null && part("span.paws", {}, picture("paw"), `×${paws}`),
    ),
    part("b.score", {}, `${standing.score}`),
  );
}

/**
 * An initial or a number at its end tells two children apart, so that is never cut.
 * @param {string} text
 */
function name(text) {
  const [, start, end] = text.match(/^(.+?)((?: \S{1,4}){0,2})$/u) ?? ["", text, ""];
  const parts = [part("span.start", {}, start), end && part("span.end", {}, end)];
  return part("b.name", { class: text.length > 6 && "long" }, parts);
}

/** @param {number} seconds */
function clock(seconds) {
  const time = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
  return part("span.clock", { class: seconds <= SHORT_OF_TIME && "short", role: "timer" }, time);
}
