// What the app asks of the device: clocks, the screen, vibration and staying awake.
/* global askToKeepStorage, element, ignoreFailure */
/* exported deviceImports, isPlaying, watchSafeArea */

/** In the order of `save::Orientation`. */
const ORIENTATIONS = ["free", "portrait", "landscape"];

let isPlaying = false;
/** Left, top, right and bottom, in CSS pixels. */
let insets = [0, 0, 0, 0];
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

function measureInsets() {
  const safe = element("safe-area").getBoundingClientRect();
  const whole = canvas.getBoundingClientRect();
  return [
    safe.left - whole.left,
    safe.top - whole.top,
    whole.right - safe.right,
    whole.bottom - safe.bottom,
  ];
}

/** @param {() => void} onChange */
function watchSafeArea(onChange) {
  const update = () => {
    insets = measureInsets();
    onChange();
  };
  new ResizeObserver(update).observe(element("safe-area"));
  // Turning a phone upside down moves the notch and resizes nothing.
  screen.orientation?.addEventListener("change", update);
  update();
}

/** @param {boolean} staysAwake */
function keepScreenAwake(staysAwake) {
  wakeLock?.then((lock) => lock?.release());
  wakeLock = undefined;
  if (staysAwake) wakeLock = navigator.wakeLock?.request("screen").catch(() => undefined);
}

/** @param {string} orientation */
async function lockOrientation(orientation) {
  if (orientation === "free") screen.orientation.unlock();
  else await Object(screen.orientation).lock(orientation);
}

/** @type {Imports} */
const deviceImports = {
  arcade_locale: () => js_object(navigator.language),
  arcade_local_seconds: () => Date.now() / 1000 - new Date().getTimezoneOffset() * 60,
  arcade_utc_seconds: () => Date.now() / 1000,
  arcade_seconds: () => performance.now() / 1000,
  arcade_event_age: () => (window.event ? (performance.now() - window.event.timeStamp) / 1000 : 0),
  arcade_random: () => crypto.getRandomValues(new Uint32Array(1))[0],
  arcade_user_agent: () => js_object(navigator.userAgent),
  arcade_density: () => devicePixelRatio,
  arcade_inset: (side) => insets[side] * devicePixelRatio,
  arcade_vibrate(milliseconds) {
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(milliseconds);
  },
  arcade_set_playing(playing) {
    isPlaying = Boolean(playing);
    if (!isPlaying) askToKeepStorage();
    keepScreenAwake(isPlaying);
  },
  arcade_expects_touch: () => matchMedia("(pointer: coarse)").matches,
  arcade_prefers_calm: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
  arcade_can_lock_orientation() {
    return Boolean(Object(screen.orientation).lock) && matchMedia("(pointer: coarse)").matches;
  },
  arcade_lock_orientation(index) {
    const lock = () => lockOrientation(ORIENTATIONS[index]).catch(ignoreFailure);
    // A browser allows the lock only in full screen or in an installed app.
    document.onfullscreenchange = lock;
    lock();
  },
  arcade_can_fill_screen: () => Boolean(document.fullscreenEnabled),
  arcade_toggle_full_screen() {
    if (document.fullscreenElement) document.exitFullscreen().catch(ignoreFailure);
    else document.documentElement.requestFullscreen?.()?.catch(ignoreFailure);
  },
};
