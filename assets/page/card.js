// The card: whoever speaks, the bubble with their words, and the buttons that go with those.

import { button, row } from "./buttons.js";
import { find, part } from "./dom.js";
import { face, picture, star } from "./drawings.js";
import { written } from "./pinyin.js";
import { speakerButton } from "./speech.js";

/** @import { Child } from "./dom.js" */

/** How large the words are, and how many pixels the board gives up. The first that fits wins. */
const FITS = [
  ...[1, 0.9, 0.8, 0.72].map((size) => [size, 0]),
  ...[20, 40, 60, 80, 100].map((pixels) => [0.72, pixels]),
];

/**
 * With no main button, the offers take its place.
 * @param {Host.CardMessage} message
 * @param {Child[]} more
 */
export function card(message, ...more) {
  const { primary, secondary, third, tone } = message;
  const main = [button(primary, "main"), button(secondary, "plain"), button(third, "plain")];
  const offers = [message.offer, message.second_offer].map((each) => button(each, "offer"));
  const answers = message.answers.map((each) => button(each, "answer"));
  const hasMain = main.some(Boolean);
  return part(
    "section.card",
    { class: tone },
    part(
      "div.portrait",
      {},
      face(message.face ?? ["uncle", "calm"]),
      tone !== "plain" && part("span.tone", {}, picture(tone === "right" ? "yes" : "no")),
    ),
    part("div.bubble", {}, words(message)),
    row("answers", answers),
    hasMain && row("offers", offers),
    row("actions", hasMain ? main : offers),
    more,
  );
}

/** Shrinks the card's words until they fit, then the board, then all else. Beyond that they scroll. */
export function fitCard() {
  const [main, text] = [find("main"), find(".words")];
  if (!main || !text) return;
  const fitted = () => `${innerWidth} ${text.clientHeight} ${text.textContent}`;
  if (text.dataset.fitted === fitted()) return;
  const fits = () => text.scrollHeight <= text.clientHeight + 1;
  main.classList.remove("cramped");
  for (const [size, pixels] of FITS) {
    main.style.setProperty("--fit", `${size}`);
    main.style.setProperty("--squeeze", `${pixels}px`);
    if (fits()) break;
  }
  main.classList.toggle("cramped", !fits());
  text.dataset.fitted = fitted();
}

/** @param {Host.CardMessage} message */
function words({ kicker, title, stars, body }) {
  const notes = stars.map(([text, isEarned]) =>
    part("li", {}, star(isEarned), written("span", text)),
  );
  return part(
    "div.words",
    {},
    speakerButton(),
    kicker && part("p.kicker", {}, kicker),
    written("h1", title),
    notes.length > 0 && part("ul.star-notes", {}, notes),
    written("p.body", body),
  );
}
