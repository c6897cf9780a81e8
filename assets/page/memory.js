// What outlasts a reload: the host's memo, and the words that tell of a cut link.

/** @typedef {Partial<Pick<Host.View, "memo" | "words" | "language">>} Memory */

const KEY = `dotsboxes ${location.pathname}`;

/** @type {Memory} */
export const memory = read();

/** @param {Host.View} view */
export function remember({ memo, words, language }) {
  const before = JSON.stringify(memory);
  const text = JSON.stringify(Object.assign(memory, { memo, words, language }));
  try {
    if (text !== before) localStorage.setItem(KEY, text);
  } catch {
    // Storage is barred or full, so it lasts only as long as the page.
  }
}

/** Another tab may have a newer seat, which this one's old memo must not take the place of. */
export function latestMemo() {
  return Object.assign(memory, read()).memo;
}

function read() {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}
