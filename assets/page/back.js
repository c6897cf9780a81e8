// Makes the browser's Back a step back in the page. With no tap since the last one, it leaves.

import { send } from "./link.js";
import { change, state } from "./state.js";

const OWN_ENTRY = "in the page";

export function watchBack() {
  let isOnOwnEntry = history.state === OWN_ENTRY;
  // A browser skips an entry that was made without a tap.
  addEventListener("pointerup", () => {
    if (!isOnOwnEntry) history.pushState(OWN_ENTRY, "");
    isOnOwnEntry = true;
  });
  addEventListener("popstate", () => {
    if (isOnOwnEntry) stepBack();
    isOnOwnEntry = history.state === OWN_ENTRY;
  });
}

function stepBack() {
  const action = state.view?.content.back;
  if (state.asking || state.aimed) change({ asking: "", aimed: "" });
  else if (action) send({ action });
}
