// What is seen once: a line landing, boxes bursting, a cheer, a refusal. None of it is state.

import { addLoose, find, part } from "./dom.js";
import { picture } from "./drawings.js";
import { CELL, measures, middleOf } from "./geometry.js";
import { written } from "./pinyin.js";
import { around, disc } from "./shapes.js";

/** @import { Part } from "./dom.js" */

const BANNER_MILLISECONDS = 2400;
const CONFETTI = ["gold", "orange", "accent", "right", "wrong"];
const POP = "cubic-bezier(0.3, 1.6, 0.6, 1)";

/**
 * @param {Host.View} view
 * @param {Host.BoardState | undefined} before
 */
export function showEffects({ effects, content }, before) {
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const board = content.screen?.board;
  if (content.cover) return;
  if (effects.refusal) banner("refusal", effects.refusal);
  if (effects.cheer) banner("cheer", effects.cheer);
  if (isStill) return;
  if (effects.cheer) confetti();
  if (effects.deed && board && before) flourish(effects, board, before);
}

/**
 * @param {Host.Effects} effects
 * @param {Host.BoardState} board
 * @param {Host.BoardState} before
 */
function flourish({ deed, boxes }, board, before) {
  for (const line of Object.keys(board.lines).filter((each) => !(each in before.lines))) {
    const grown = { strokeDasharray: ["40 100", "100 100"], strokeDashoffset: [-30, 0] };
    find(`.board .line[data-line="${line}"]`)?.animate(grown, 110);
  }
  const taken = Object.keys(board.boxes).filter((each) => !(each in before.boxes));
  for (const box of taken) {
    symbolIn(box)?.animate({ transform: ["scale(0.4)", "none"] }, { duration: 260, easing: POP });
    sparkle(box, deed === "chain" ? "gold" : board.boxes[box], 0, 380);
  }
  if (deed === "chain") count(boxes, measures(board).badge);
  if (deed === "trick") for (const box of boxes) sparkle(box, "accent", 250, 800);
  if (deed === "end") wave(boxes);
}

/**
 * Sends sparks outwards from the middle of a box, turning by so many degrees.
 * @param {string} box
 * @param {string} colour
 * @param {number} turn
 * @param {number} duration
 */
function sparkle(box, colour, turn, duration) {
  const { x, y } = middleOf(box);
  for (let angle = 0; angle < 360; angle += 60) {
    const from = `translate(${x}px, ${y}px) rotate(${angle}deg) translateY(-20px) scale(1)`;
    const to = `translate(${x}px, ${y}px) rotate(${angle + turn}deg) translateY(-52px) scale(0.2)`;
    const spark = picture("sparkle", around({ x: 0, y: 0 }, 24));
    const tinted = part("g", { style: `color: var(--${colour})` }, spark);
    pass(".board .grid", tinted, { transform: [from, to] }, { duration, easing: "ease-out" });
  }
}

/**
 * Floats the number of this turn's boxes upwards.
 * @param {ReadonlyArray<string>} boxes
 * @param {number} radius
 */
function count(boxes, radius) {
  const badge = disc("length", middleOf(boxes[boxes.length - 1]), 1.3 * radius, `${boxes.length}`);
  const frames = { transform: ["none", `translateY(${-0.45 * CELL}px)`], opacity: [1, 1, 1, 0] };
  pass(".board .grid", part("g", {}, badge), frames, { duration: 520, easing: "ease-out" });
}

/** @param {ReadonlyArray<string>} boxes */
function wave(boxes) {
  const transform = ["none", "translateY(-12px) rotate(-14deg)", "none"];
  for (const [n, box] of boxes.entries()) {
    symbolIn(box)?.animate({ transform }, { duration: 450, delay: (450 * n) / boxes.length });
  }
}

function confetti() {
  for (let n = 0; n < 30; n++) {
    const style = `left: ${95 * Math.random()}%; color: var(--${CONFETTI[n % CONFETTI.length]})`;
    const fallen = `translate(${20 * Math.random() - 10}vw, 110vh) rotate(${30 * n - 450}deg)`;
    const piece = part("div.confetti", { style }, picture("sparkle"));
    pass(".page", piece, { transform: ["none", fallen] }, { duration: 1300, delay: 35 * n });
  }
}

/**
 * @param {"cheer" | "refusal"} kind
 * @param {string} text
 */
function banner(kind, text) {
  const star = kind === "cheer" && picture("sparkle");
  const words = part(`div.banner.${kind}`, { role: "alert" }, star, written("p", text), star);
  find(`.banner.${kind}`)?.remove();
  const parent = find(kind === "cheer" ? ".stage" : ".side"); // A refusal leaves the board in view.
  const element = addLoose(parent ?? document.body, words);
  setTimeout(() => element.remove(), BANNER_MILLISECONDS);
}

/**
 * Shows something for as long as it moves.
 * @param {string} where
 * @param {Part} what
 * @param {PropertyIndexedKeyframes} frames
 * @param {KeyframeAnimationOptions} timing
 */
function pass(where, what, frames, timing) {
  const parent = find(where);
  if (!parent) return;
  const element = addLoose(parent, what);
  element.animate(frames, timing).onfinish = () => element.remove();
}

/** @param {string} box */
function symbolIn(box) {
  return find(`.board [data-box="${box}"] .symbol`);
}
