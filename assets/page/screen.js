// A page with a board: a game, a lesson, a puzzle, a story or the teacher's question.

import { largeBoard } from "./board.js";
import { button, pressable, row } from "./buttons.js";
import { card } from "./card.js";
import { find, part } from "./dom.js";
import { picture } from "./drawings.js";
import { drawLine, FINGER_HANDLERS } from "./finger.js";
import { boxesOf, linesOf } from "./geometry.js";
import { send } from "./link.js";
import { notice, tile } from "./menu.js";
import { written } from "./pinyin.js";
import { race, seats } from "./scores.js";
import { change, state } from "./state.js";
import { onTap } from "./taps.js";

/**
 * @param {Host.Screen} screen
 * @param {Host.View} view
 */
export function screenPage(screen, { content, words }) {
  const { board, scores, steps, opponents } = screen;
  const { verdict } = screen.marks;
  const buttons = screen.buttons.map((each) => button(each, "plain"));
  const isAiming = Boolean(state.aimed) && !board.refusal;
  return part(
    "main.screen",
    { key: content.place },
    part(
      "div.stage",
      { class: verdict },
      part("div.board", FINGER_HANDLERS, largeBoard(screen)),
      verdict && part("span.verdict", {}, picture(verdict === "right" ? "yes" : "no")),
      screen.toss && toss(screen.toss),
    ),
    part(
      "div.side",
      {},
      seats(scores),
      steps.length > 0 && part("div.steps", { onscroll: markMoreSteps }, steps.map(step)),
      opponents && opponentsRow(opponents),
      !steps.length && !opponents && race(scores, content.extras),
      notice(content.notice),
      card(screen.card, row("buttons", buttons), isAiming && aimQuestion(words)),
    ),
    unseenButtons(board, words),
  );
}

/** A narrow screen has room for only some of a lesson's steps. The others scroll. */
export function revealStep() {
  const [steps, open] = [find(".steps"), find(".step[aria-current]")];
  const shown = `${open?.dataset.action} ${innerWidth}`;
  if (!steps || !open || steps.dataset.shown === shown) return;
  steps.dataset.shown = shown;
  open.scrollIntoView({ block: "nearest", inline: "center" });
  markMoreSteps();
}

/** Puts an arrow at each end that has steps beyond it. */
function markMoreSteps() {
  const steps = find(".steps");
  if (!steps) return;
  const after = steps.scrollWidth - steps.clientWidth - steps.scrollLeft;
  steps.toggleAttribute("data-more-before", steps.scrollLeft > 12);
  steps.toggleAttribute("data-more-after", after > 12);
}

/** @param {Host.StepDot} step */
function step({ action, is_done, is_open }) {
  return pressable("button.step", action, {
    class: is_done && "done",
    "aria-label": action.label,
    "aria-current": is_open && "step",
  });
}

/** @param {Host.Choices} choices */
function opponentsRow({ title, tiles }) {
  return part("div.opponents", { role: "group", "aria-label": title }, tiles.map(tile));
}

/**
 * Gives three hands to pick from, and then the two that were picked. The winner's is the bigger.
 * @param {Host.TossState} toss
 */
function toss({ chooser, choices, hands, winner }) {
  const offered = choices.map((each) =>
    pressable("button.hand", each, { class: chooser }, picture(each.id), each.label),
  );
  const picked = Object.entries(hands).map(([colour, hand]) =>
    part("span.picked", { class: colour === winner ? `${colour} wins` : colour }, picture(hand)),
  );
  return part("div.toss", { class: winner && "decided" }, offered, picked);
}

/** @param {Host.Words} words */
function aimQuestion(words) {
  const draw = { type: "button", onclick: onTap(() => drawLine(state.aimed)) };
  return part(
    "div.aiming",
    {},
    written("p", words.tap_again),
    part("button.button.main", draw, picture("pencil"), part("span.label", {}, words.draw_it)),
  );
}

/**
 * Lets a keyboard or a screen reader reach each open line, or each box, by its name.
 * @param {Host.BoardState} board
 * @param {Host.Words} words
 */
function unseenButtons(board, words) {
  /** @param {string} box */
  const forBox = (box) => part("button", { key: box, onclick: () => send({ box }) }, box);
  /** @param {string} line */
  const forLine = (line) => {
    const onfocus = () => change({ touched: line });
    const onblur = () => state.touched === line && change({ touched: "" });
    return part("button", { key: line, onfocus, onblur, onclick: () => drawLine(line) }, line);
  };
  const open = linesOf(board).filter((line) => !(line in board.lines));
  const buttons = board.wants_boxes ? boxesOf(board).map(forBox) : open.map(forLine);
  return part("div.unseen", { role: "group", "aria-label": words.board }, buttons);
}
