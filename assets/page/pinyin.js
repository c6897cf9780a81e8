// Writes a text, with its pinyin above it if the host has sent any.

import { part } from "./dom.js";
import { state } from "./state.js";

/** A number, a word or a character, with the punctuation that must stay on its row. */
const UNBROKEN = /[“（「《]*(?:[A-Za-z0-9]+|[^“（「《])[，。！？：；、”）」》…]*|./gsu;

/**
 * Gives nothing for an empty text.
 * @param {string} selector
 * @param {string} text
 */
export function written(selector, text) {
  const syllables = state.view?.pinyin[text];
  if (!Array.isArray(syllables)) return text ? part(selector, {}, text) : null;
  const left = [...syllables];
  const pieces = (text.match(UNBROKEN) ?? []).map((piece) => {
    const letters = [...piece].map((letter) => withSyllable(letter, left.shift()));
    return letters.length > 1 ? part("span.unbroken", {}, letters) : letters[0];
  });
  return part(selector, { class: "pinyin" }, pieces);
}

/**
 * @param {string} letter
 * @param {string | undefined} syllable
 */
function withSyllable(letter, syllable) {
  if (!syllable) return letter;
  return part("ruby", {}, letter, part("rt", { "aria-hidden": "true" }, syllable));
}
