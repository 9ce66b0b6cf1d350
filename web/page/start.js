// Starts the program and keeps it running. The build joins miniquad's gl.js, sapp_jsutils.js and
// the other files in this folder into one script, with this file last.
/* global adoptUpdate, downloadExtra, downloadUpdate, element */
/* global hasGameInAddress, phrases, query, showMessage */
/* global deviceImports, gamepadImports, historyImports, socketImports, soundImports */
/* global storageImports, transferImports, isPlaying, watchGamepads, watchHistory, watchSafeArea */
/* global applyMiniquadWorkarounds, forgetGraphicsState, skipRepeatedGraphicsCalls */
/* global unlockSoundOnGestures */
/* exported afterFrame, startApp */

/** The states of the WebGL context, numbered as `src/platform/web` reads them. */
const Graphics = { INTACT: 0, LOST: 1, REPLACED: 2 };
/** The names of the controls that open a file chooser, a share sheet or the keyboard. */
const SYSTEM_BUTTON = /^(import|open|name|paste|relay|share|export|copy)(-|$)/;
const FRAMES_PER_TAP = 3;

let graphicsState = Graphics.INTACT;
let isFrameRequested = false;
/** Whether a newer release has replaced this one's files on the site. */
let isOutdated = false;
/**
 * The extra files that the app has yet to take. Each is null while it downloads, and empty if that
 * has failed.
 * @type {Map<string, Uint8Array | null>}
 */
const fetchedExtras = new Map();
/** @type {(() => void)[]} */
const deferredTasks = [];
const taskChannel = new MessageChannel();
taskChannel.port1.onmessage = runDeferredTasks;

/** @type {Imports} */
const pageImports = {
  // gl.js would cancel the last request and make another, on every touch and every frame.
  sapp_schedule_update() {
    if (isFrameRequested) return;
    isFrameRequested = true;
    requestAnimationFrame(() => {
      isFrameRequested = false;
      wasm_exports.frame();
    });
  },
  arcade_schedule_jobs: () => afterFrame(() => wasm_exports.arcade_run_jobs()),
  arcade_query: () => js_object(location.search.slice(1)),
  arcade_was_play_tapped: () => element("play").matches(":disabled"),
  arcade_link: () => js_object(location.hash.slice(1) || null),
  arcade_crashed(message) {
    console.error(consume_js_object(message));
    disconnectProgram();
    showMessage("crashed", true);
  },
  arcade_extra(nameHandle) {
    const name = consume_js_object(nameHandle);
    if (!fetchedExtras.has(name)) fetchExtra(name).then(redraw);
    const bytes = fetchedExtras.get(name) ?? null;
    if (bytes) fetchedExtras.delete(name);
    if (bytes?.length === 0 && isOutdated && name in phrases) afterFrame(adoptUpdateOutsideGame);
    return js_object(bytes);
  },
  arcade_is_outdated: () => isOutdated,
  arcade_graphics() {
    if (gl.isContextLost()) return Graphics.LOST;
    const state = graphicsState;
    if (state === Graphics.REPLACED) graphicsState = Graphics.INTACT;
    return state;
  },
};

/**
 * Saving and starting sounds can take milliseconds, and the picture need not wait for them.
 * @param {() => void} task
 */
function afterFrame(task) {
  if (deferredTasks.length === 0) taskChannel.port2.postMessage(null);
  deferredTasks.push(task);
}

function runDeferredTasks() {
  for (const task of deferredTasks.splice(0)) task();
}

/** @param {string} name */
async function fetchExtra(name) {
  fetchedExtras.set(name, null);
  const bytes = await downloadExtra(name).catch(() => new ArrayBuffer(0));
  if (bytes.byteLength === 0 && !isOutdated) isOutdated = await downloadUpdate().catch(() => false);
  fetchedExtras.set(name, new Uint8Array(bytes));
}

/** The list of languages may lie over a paused game or an online match. */
function adoptUpdateOutsideGame() {
  const state = appState();
  if (state && !state.game && !state.online) adoptUpdate();
}

/** A program that has panicked must not be called again, so its exports become empty functions. */
function disconnectProgram() {
  const doNothing = () => js_object("null");
  wasm_exports = new Proxy({}, { get: () => doNothing });
}

function appState() {
  return JSON.parse(consume_js_object(wasm_exports.arcade_state()));
}

function redraw() {
  wasm_exports.resize(canvas.width, canvas.height);
}

function resizeCanvas() {
  dispatchEvent(new Event("resize"));
  redraw();
}

/** @param {boolean} hasFocus */
function reportFocus(hasFocus) {
  wasm_exports.focus(Number(hasFocus));
}

/** gl.js reports only changes of focus, and a page on a phone may never have had the focus. */
function watchVisibility() {
  addEventListener("pagehide", () => reportFocus(false));
  document.addEventListener("visibilitychange", () => {
    reportFocus(!document.hidden);
    if (document.hidden && appState()?.screen === "home") adoptUpdate();
  });
}

function watchGraphicsContext() {
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    graphicsState = Graphics.LOST;
    reportFocus(false);
  });
  canvas.addEventListener("webglcontextrestored", () => {
    init_webgl(1);
    forgetGraphicsState();
    graphicsState = Graphics.REPLACED;
    reportFocus(!document.hidden);
  });
}

/** A phone reloads a tab that it has discarded, and that must resume the game, not start another. */
function removeGameFromAddress() {
  if (!hasGameInAddress()) return;
  const lang = query.get("lang");
  const search = lang ? `?${new URLSearchParams({ lang })}` : "";
  history.replaceState(null, "", location.pathname + search);
}

/**
 * WebKit opens a file chooser, a share sheet or the keyboard only while it is handling a tap, so
 * the frames that act on such a tap are drawn at once.
 */
function answerSystemButtons() {
  if (isPlaying) return;
  const controls = Object.keys(appState()?.controls ?? {});
  if (!controls.some((name) => SYSTEM_BUTTON.test(name))) return;
  for (let frame = 0; frame < FRAMES_PER_TAP; frame++) wasm_exports.frame();
}

/** @param {WebAssembly.Module} program */
async function instantiate(program) {
  register_plugins(plugins);
  Object.assign(
    importObject.env,
    deviceImports,
    gamepadImports,
    historyImports,
    pageImports,
    socketImports,
    soundImports,
    storageImports,
    transferImports,
  );
  skipRepeatedGraphicsCalls(importObject.env);
  const { exports } = await WebAssembly.instantiate(program, importObject);
  wasm_memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  wasm_exports = /** @type {typeof wasm_exports} */ (exports);
}

/** @param {WebAssembly.Module} program */
async function startApp(program) {
  if (!canvas.getContext("webgl", { alpha: false, antialias: false, depth: false })) {
    showMessage("no_webgl", false);
    return;
  }
  applyMiniquadWorkarounds();
  unlockSoundOnGestures();
  await instantiate(program);
  element("cover").hidden = true;
  wasm_exports.main();
  // gl.js has only asked for the first frame, so the size is right before that is drawn.
  watchSafeArea(resizeCanvas);
  Object.defineProperty(window, "arcade", { value: Object.freeze({ state: appState }) });
  watchGamepads();
  addEventListener("touchend", answerSystemButtons);
  addEventListener("mouseup", answerSystemButtons);
  watchVisibility();
  watchGraphicsContext();
  addEventListener("hashchange", () => location.reload());
  removeGameFromAddress();
  watchHistory();
}
