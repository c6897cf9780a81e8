// The dialog that an action with a question opens. Its answers are the real actions.

import { button } from "./buttons.js";
import { find, part } from "./dom.js";
import { picture } from "./drawings.js";
import { written } from "./pinyin.js";
import { change, state } from "./state.js";
import { onTap } from "./taps.js";

/**
 * Finds the question that is open, if the view still offers it.
 * @param {Host.Content} content
 */
export function openQuestion({ screen, menu, extras, cover }) {
  const card = (screen ?? menu)?.card;
  if (!card || cover) return null;
  const actions = [
    ...[card.primary, card.secondary, card.third, card.offer, card.second_offer],
    ...card.answers,
    ...extras,
    ...(screen?.buttons ?? []),
    ...(menu?.choices ?? []).flatMap(({ tiles }) => tiles.map((each) => each.action)),
  ];
  return actions.find((each) => each?.id === state.asking && each.is_enabled)?.question ?? null;
}

/** @param {Host.Confirmation} question */
export function dialog({ title, body, answers, no, no_picture }) {
  const onclick = onTap(close);
  return part(
    "div.veil",
    { onkeydown: onKey },
    part("div.backdrop", { onclick }),
    part(
      "div.dialog",
      { role: "alertdialog", "aria-modal": "true", "aria-label": title, tabindex: -1 },
      written("h1", title),
      written("p", body),
      part(
        "div.replies",
        {},
        answers.map((each) => button(each, "plain")),
        part("button.button.main", { onclick }, picture(no_picture), part("span.label", {}, no)),
      ),
    ),
  );
}

/** Keeps the keyboard in the dialog, while there is one. */
export function holdFocus() {
  const open = find(".dialog");
  if (open && !open.contains(document.activeElement)) open.focus();
}

function close() {
  const opener = find(`[data-action="${CSS.escape(state.asking)}"]`);
  change({ asking: "" });
  opener?.focus();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.key === "Escape") close();
}
