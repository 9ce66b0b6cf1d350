// The imports of quad-storage, which ships no script and has no way to report a failure.
/* global ignoreFailure, isOnHomeScreen */
/* exported askToKeepStorage, storageImports */

let storageFailed = false;
let hasAskedToPersist = false;
let isStoragePersistent = false;
navigator.storage?.persisted?.().then(notePersistence, ignoreFailure);

/** @param {boolean} isGranted */
function notePersistence(isGranted) {
  if (isGranted) isStoragePersistent = true;
}

/** Firefox puts the question to the player, so the page asks only during a break in play. */
function askToKeepStorage() {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().then(notePersistence, ignoreFailure);
}

/** Returns what the action returns, or notes that it has failed. @template T @param {() => T} action */
function tryStorage(action) {
  try {
    return action();
  } catch {
    storageFailed = true;
    return null;
  }
}

/** @param {number} key */
function readItem(key) {
  return tryStorage(() => localStorage.getItem(get_js_object(key)));
}

/** @type {Imports} */
const storageImports = {
  quad_storage_length: () => tryStorage(() => localStorage.length) ?? 0,
  quad_storage_has_key: (index) => Boolean(tryStorage(() => localStorage.key(index))),
  quad_storage_key: (index) => js_object(tryStorage(() => localStorage.key(index)) ?? ""),
  quad_storage_has_value: (key) => readItem(key) !== null,
  quad_storage_get: (key) => js_object(readItem(key) ?? ""),
  quad_storage_remove(key) {
    tryStorage(() => localStorage.removeItem(get_js_object(key)));
  },
  quad_storage_set(key, value) {
    tryStorage(() => localStorage.setItem(get_js_object(key), get_js_object(value)));
  },
  // WebKit erases a site's storage after seven days without a visit, except on the home screen.
  arcade_may_erase_saves() {
    const isWebKit = navigator.vendor.startsWith("Apple");
    return !isStoragePersistent && isWebKit && matchMedia("(display-mode: browser)").matches;
  },
  arcade_is_on_home_screen: () => isOnHomeScreen,
  arcade_storage_failed() {
    const failed = storageFailed;
    storageFailed = false;
    return failed;
  },
};
