// Reads the card aloud. Only a voice on this device is used, so the words go nowhere else.

import { part } from "./dom.js";
import { picture } from "./drawings.js";
import { change, state } from "./state.js";
import { onTap } from "./taps.js";

/**
 * Which voices suit each language, the best first. Those of Hong Kong and Macau speak Cantonese.
 * @type {Record<string, RegExp[]>}
 */
const SUITED = {
  en: [/^en\b/],
  "zh-CN": [/^(zh|cmn)(-hans)?(-cn|-sg|$)/, /^(zh|cmn)(-hant)?-tw/],
  "zh-TW": [/^(zh|cmn)(-hant)?-tw/, /^(zh|cmn)(-hans)?(-cn|-sg|$)/],
};
const NOVELTY = /eloquence|speech\.synthesis\.voice|\+/; // Apple's and eSpeak's robots and bells

/** @type {SpeechSynthesis | undefined} */
const synthesis = window.speechSynthesis;
/** @type {SpeechSynthesisUtterance | null} */
let utterance = null;
/** @type {Map<string, SpeechSynthesisVoice>} */
const chosen = new Map();
let followed = ""; // what was last read by itself, or passed over
let hasSpoken = false;

/** A browser finds its voices a little after the page has come. */
export function watchVoices() {
  if (!synthesis) return;
  synthesis.onvoiceschanged = () => {
    chosen.clear();
    change();
    followSpeech();
  };
}

/** Safari reads by itself only once it has been asked to during a tap. */
export function allowSpeech() {
  if (hasSpoken || !voice()) return;
  hasSpoken = true;
  synthesis?.speak(Object.assign(new SpeechSynthesisUtterance(""), { voice: voice() }));
}

/** Stops reading words that have gone, and reads the new ones to a child who has asked for that. */
export function followSpeech() {
  const { view } = state;
  if (!view) return;
  const now = `${Boolean(voice())} ${view.reads_aloud} ${view.speech}`;
  if (now === followed) return;
  followed = now;
  read(view.reads_aloud ? view.speech : "");
}

export function speakerButton() {
  const { view, isReading } = state;
  if (!view?.speech || !voice()) return null;
  const attributes = {
    type: "button",
    "aria-label": isReading ? view.words.stop_reading : view.words.read,
    onclick: onTap(() => read(isReading ? "" : view.speech)),
  };
  return part("button.speaker", attributes, picture(isReading ? "stop" : "speaker"));
}

/** @param {string} text An empty one only stops the reading. */
function read(text) {
  const speaker = voice();
  const wasReading = utterance !== null;
  utterance = null;
  if (wasReading) synthesis?.cancel();
  if (text && speaker) {
    const own = new SpeechSynthesisUtterance(text);
    utterance = Object.assign(own, { voice: speaker, lang: speaker.lang, rate: 0.9 });
    own.onend = own.onerror = () => utterance === own && read("");
    synthesis?.speak(own);
  }
  if (wasReading || utterance) change({ isReading: utterance !== null });
}

function voice() {
  const language = state.view?.language ?? "";
  const found = chosen.get(language) ?? bestVoice(language);
  if (found) chosen.set(language, found);
  return found;
}

/** @param {string} language */
function bestVoice(language) {
  /** @param {SpeechSynthesisVoice} each */
  const merit = (each) =>
    4 * Number(!NOVELTY.test(each.voiceURI)) +
    2 * Number(each.default) +
    Number(each.lang === navigator.language);
  const voices = (synthesis?.getVoices() ?? [])
    .filter((each) => each.localService && !each.name.includes("as English"))
    .sort((one, other) => merit(other) - merit(one));
  return (SUITED[language] ?? []).flatMap((pattern) =>
    voices.filter((each) => pattern.test(each.lang.toLowerCase().replaceAll("_", "-"))),
  )[0];
}
