// All that the page is drawn from: the host's view, and the little that is the page's own.

export const state = {
  /** @type {Host.View | null} */
  view: null,
  /** The link has been down for a moment. */
  isLost: false,
  /** The id of the action whose question is open. */
  asking: "",
  /** The line under the finger, or under the keyboard's focus. */
  touched: "",
  /** The line that waits for a second tap. */
  aimed: "",
  /** The line that is on its way to the host. */
  sent: "",
  isReading: false,
};

let draw = () => {};

/** @param {() => void} listener */
export function onChange(listener) {
  draw = listener;
}

/** @param {Partial<typeof state>} changes */
export function change(changes = {}) {
  Object.assign(state, changes);
  draw();
}
