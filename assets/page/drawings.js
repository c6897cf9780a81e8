// The window's own drawings: faces, icons, the players' symbols and the hands.

import { part } from "./dom.js";

/** @import { Attributes, Part } from "./dom.js" */

const RETRY_MILLISECONDS = 2000;

/** @type {Record<string, string>} */
let sources = {};
/** @type {Map<string, Part>} */
const parsed = new Map();

/** Tries until they have come. */
export async function loadDrawings() {
  for (;;) {
    try {
      sources = await (await fetch("drawings.json")).json();
      return;
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    }
  }
}

/**
 * Gives a symbol, an icon or a hand, in the colour of the text round it.
 * @param {string} name
 * @param {Attributes} attributes
 */
export function picture(name, attributes = {}) {
  const paths = ["symbols", "icons", "hands"].map((folder) => `${folder}/${name}`);
  const drawn = drawing(paths.find((each) => each in sources) ?? "icons/players");
  return part("svg.picture", { ...drawn.attributes, ...attributes, key: name }, drawn.children);
}

/** @param {Host.Face} face */
export function face([name, mood]) {
  const drawn = drawing(`faces/${name}`, mood);
  return part("svg.face", { ...drawn.attributes, key: `${name} ${mood}` }, drawn.children);
}

/** @param {boolean} isEarned */
export function star(isEarned) {
  return picture("star", { class: isEarned ? "star earned" : "star" });
}

/**
 * @param {string} path
 * @param {Host.Mood} [mood]
 */
function drawing(path, mood) {
  const key = `${path} ${mood}`;
  let found = parsed.get(key);
  if (!found) {
    const root = new DOMParser().parseFromString(sources[path], "image/svg+xml").documentElement;
    found = described(root, mood);
    found.attributes["aria-hidden"] = "true";
    parsed.set(key, found);
  }
  return found;
}

/**
 * A face has a group for each mood, with that for its id. Only one is kept.
 * @param {Element} element
 * @param {Host.Mood} [mood]
 * @returns {Part}
 */
function described(element, mood) {
  const attributes = [...element.attributes]
    .filter(({ name }) => !["xmlns", "id", "display"].includes(name))
    .map(({ name, value }) => [name, value]);
  const children = [...element.children]
    .filter((each) => !each.id || each.id === mood)
    .map((each) => described(each, mood));
  return part(element.localName, Object.fromEntries(attributes), children);
}
