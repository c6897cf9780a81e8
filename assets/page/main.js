// Draws each view that the host sends. The host has the rules and the words; this sends it taps.

import { watchBack } from "./back.js";
import { fitCard } from "./card.js";
import { part, patch } from "./dom.js";
import { face, loadDrawings } from "./drawings.js";
import { showEffects } from "./effects.js";
import { placeHand, pointingHand } from "./hand.js";
import { isAnswered, openLink } from "./link.js";
import { memory } from "./memory.js";
import { coverPage, menuPage, tabs } from "./menu.js";
import { written } from "./pinyin.js";
import { dialog, holdFocus, openQuestion } from "./question.js";
import { seatInWords } from "./scores.js";
import { revealStep, screenPage } from "./screen.js";
import { allowSound, playSounds } from "./sounds.js";
import { allowSpeech, followSpeech, watchVoices } from "./speech.js";
import { change, onChange, state } from "./state.js";
import { watchPresses } from "./taps.js";

/** @param {Host.View} view */
function show(view) {
  const before = state.view?.content;
  const { content } = view;
  const board = content.screen?.board;
  const isSameBoard =
    content.place === before?.place &&
    !content.cover &&
    board?.columns === before.screen?.board.columns &&
    board?.rows === before.screen?.board.rows;
  /** @param {string} line */
  const ifOpen = (line) =>
    isSameBoard && board && !board.wants_boxes && !(line in board.lines) ? line : "";
  change({
    view,
    isLost: false,
    asking: openQuestion(content) ? state.asking : "",
    touched: ifOpen(state.touched),
    aimed: ifOpen(state.aimed),
    sent: isAnswered() ? "" : state.sent,
  });
  showEffects(view, isSameBoard ? before.screen?.board : undefined);
  playSounds(view.effects.sounds);
  followSpeech();
}

function draw() {
  const { view, isLost } = state;
  const question = view && openQuestion(view.content);
  const hand = !view?.content.cover && !question && !isLost && view?.content.screen?.hand;
  document.title = memory.words?.title ?? document.title;
  document.documentElement.lang = memory.language ?? "";
  patch(document.body, [
    view ? page(view) : part("img.waiting", { src: "icon.svg", alt: "" }),
    hand && pointingHand(hand),
    question && dialog(question),
    isLost && memory.words && lostNote(memory.words),
    part("p.unseen", { "aria-live": "polite" }, view && announcement(view)),
  ]);
  fitCard();
  revealStep();
  if (hand) placeHand(hand);
  holdFocus();
}

/** @param {Host.View} view */
function page(view) {
  const { content } = view;
  const { cover, screen, menu } = content;
  if (cover) return part("div.page", {}, coverPage(cover));
  return part(
    "div.page",
    {},
    content.tabs.length > 0 && tabs(content.tabs),
    screen ? screenPage(screen, view) : menu && menuPage(menu, content),
  );
}

/** @param {Host.Words} words */
function lostNote(words) {
  return part(
    "div.veil.lost",
    {},
    part("div.backdrop"),
    part(
      "div.note",
      { role: "alert" },
      face(["uncle", "thoughtful"]),
      written("h1", words.lost),
      written("p", words.lost_body),
    ),
  );
}

/**
 * Says what a screen reader should: the card if that matters, or else the last line and the turn.
 * @param {Host.View} view
 */
function announcement({ content: { cover, screen, menu }, words }) {
  const card = cover ?? (screen ?? menu)?.card;
  if (state.aimed) return `${state.aimed}. ${words.tap_again}`;
  if (cover || !screen || card?.is_spoken) return `${card?.title} ${card?.body}`;
  return [...screen.latest.slice(-1), ...screen.scores.seats.map(seatInWords)].join(" ");
}

async function start() {
  draw();
  await loadDrawings();
  onChange(draw);
  watchPresses();
  watchBack();
  watchVoices();
  addEventListener("resize", draw);
  addEventListener("focusin", holdFocus);
  for (const tap of ["pointerup", "touchend", "click"]) addEventListener(tap, allowSound);
  addEventListener("click", allowSpeech);
  openLink(show);
}

start();
