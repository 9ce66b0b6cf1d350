// The browser's history holds an entry for each screen above Home, so that its Back button is the app's.
/* global afterTheFrame, element, redraw */
/* exported historyImports, watchHistory */

let screensAboveHome = 0;
let isCatchingUp = false;

/** @returns {number} */
function entriesAboveHome() {
  return history.state?.depth ?? 0;
}

/** @param {number} steps */
function travel(steps) {
  isCatchingUp = true;
  history.go(steps);
}

function matchHistoryToScreens() {
  if (isCatchingUp) return;
  if (entriesAboveHome() > screensAboveHome) travel(screensAboveHome - entriesAboveHome());
  for (let depth = entriesAboveHome() + 1; depth <= screensAboveHome; depth++) history.pushState({ depth }, "");
}

/** Back may only pause a game. The entry is then returned to, since Chrome skips one that no tap has added. */
function followBack() {
  const prompt = /** @type {HTMLFormElement} */ (element("prompt"));
  if (prompt.hidden) wasm_exports.arcade_back();
  else prompt.reset();
  redraw();
  if (entriesAboveHome() < screensAboveHome) travel(screensAboveHome - entriesAboveHome());
}

function watchHistory() {
  addEventListener("popstate", () => {
    if (location.hash) return;
    const isThePlayersBack = !isCatchingUp && entriesAboveHome() < screensAboveHome;
    isCatchingUp = false;
    if (isThePlayersBack) followBack();
    else matchHistoryToScreens();
  });
  matchHistoryToScreens();
}

/** @type {Imports} */
const historyImports = {
  arcade_set_depth(depth) {
    screensAboveHome = depth;
    afterTheFrame(matchHistoryToScreens);
  },
};
