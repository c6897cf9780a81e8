// A page with no board, and the tabs above every page.

import { smallBoard } from "./board.js";
import { button, pictureOf, pressable } from "./buttons.js";
import { card } from "./card.js";
import { part } from "./dom.js";
import { face, star } from "./drawings.js";
import { written } from "./pinyin.js";
import { state } from "./state.js";
import { take } from "./taps.js";

/** @import { Child } from "./dom.js" */

const LONG_WORD = /^\p{Lu}\p{Ll}{9}/u; // A name that one tile is too narrow for.

/**
 * @param {Host.Menu} menu
 * @param {Host.Content} content
 */
export function menuPage(menu, content) {
  const groups = menu.choices.filter((each) => each.tiles.length);
  const typed = menu.field && field(menu.field);
  const offered = [
    menu.big_number && part("p.big-number", {}, menu.big_number),
    !groups.length && typed,
    ...groups.map((each, n) => group(each, n === groups.length - 1 && typed)),
  ].filter(Boolean);
  return part(
    "main.menu",
    { key: content.place, class: offered.length ? menu.is_form && "form" : "alone" },
    part("div.side", {}, notice(content.notice), card(menu.card)),
    offered.length > 0 && part("div.choices", {}, offered),
  );
}

/** @param {Host.CardMessage} cover */
export function coverPage(cover) {
  return part("main.menu.alone.cover", {}, part("div.side", {}, card(cover)));
}

/** @param {ReadonlyArray<Host.Tile>} tiles */
export function tabs(tiles) {
  const buttons = tiles.map(({ action, note, is_chosen }) =>
    pressable(
      "button.tab",
      action,
      { "aria-current": is_chosen && "page" },
      pictureOf(action),
      part("span.label", {}, action.label),
      note && part("span.badge", {}, note),
    ),
  );
  return part("nav.tabs", {}, buttons);
}

/** @param {string} text */
export function notice(text) {
  return text ? part("div.notice", { role: "alert" }, written("p", text)) : null;
}

/** @param {Host.Tile} tile */
export function tile({ action, note, stars, is_chosen, ...shown }) {
  const [earned, most] = stars ?? [0, 0];
  const starRow = Array.from({ length: most }, (_, n) => star(n < earned));
  return pressable(
    "button.tile",
    action,
    { class: LONG_WORD.test(action.label) && "long", "aria-current": is_chosen && "true" },
    shown.face ? face(shown.face) : shown.board ? smallBoard(shown.board) : pictureOf(action),
    written("span.label", action.label),
    written("span.note", note),
    stars && part("span.stars", { role: "img", "aria-label": `★ ${earned}/${most}` }, starRow),
  );
}

/**
 * @param {Host.Choices} choices
 * @param {Child} typed
 */
function group({ title, tiles }, typed) {
  const isWordy = tiles.some(
    ({ note, action: { label } }) => note || (label.length > 3 && state.view?.pinyin[label]),
  );
  const areSizes = tiles.every(({ board, note, stars }) => board && !note && !stars);
  return part(
    "section.group",
    { key: title },
    written("h2", title),
    typed,
    part("div.tiles", { class: areSizes ? "sizes" : isWordy && "wide" }, tiles.map(tile)),
  );
}

/** @param {Host.Field} field */
function field({ label, longest, is_numeric, action }) {
  const input = part("input", {
    maxlength: longest,
    inputmode: is_numeric && "numeric",
    enterkeyhint: action ? "go" : "done",
    autocomplete: "off",
    spellcheck: "false",
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter" || event.isComposing || event.repeat) return;
      /** @type {HTMLElement} */ (event.target).blur(); // The keyboard hides the page.
      if (action) take(action);
    },
  });
  const labelled = part("label", {}, written("span", label), input);
  return part("div.field", {}, labelled, button(action, "main"));
}
