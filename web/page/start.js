// Comes last, in one script with miniquad's gl.js and sapp_jsutils.js and the other files here.
/* global address, adoptUpdate, deviceImports, element, showMessage, soundImports, storageImports */
/* global unlockSoundOnGestures, watchSafeArea */
/* exported startApp */

/** @type {Imports} */
const pageImports = {
  quad_url_link_open() {},
  arcade_option: (name) => js_object(address.get(consume_js_object(name))),
  arcade_crashed(message) {
    console.error(consume_js_object(message));
    showMessage("Pocket Arcade has stopped.", "게임이 멈췄어요.", true);
  },
};

function appState() {
  return JSON.parse(consume_js_object(wasm_exports.arcade_state()));
}

function mendMiniquad() {
  // gl.js stops WebKit with an alert about a depth texture that we do not use.
  window.alert = () => {};
  // gl.js cancels the event that would give the canvas focus, and misses a mouse released outside it.
  canvas.addEventListener("pointerdown", (event) => {
    canvas.focus();
    canvas.setPointerCapture(event.pointerId);
  });
  for (const unwanted of ["contextmenu", "gesturestart"]) addEventListener(unwanted, (event) => event.preventDefault());
}

/** @param {WebAssembly.Module} program */
async function startApp(program) {
  if (!canvas.getContext("webgl", { alpha: false, antialias: false, depth: false })) {
    showMessage(
      "Pocket Arcade needs WebGL, and this browser has it switched off or does not support it.",
      "WebGL이 필요해요. 이 브라우저에서는 WebGL이 꺼져 있거나 지원되지 않아요.",
      false,
    );
    return;
  }
  mendMiniquad();
  unlockSoundOnGestures();
  register_plugins(plugins);
  Object.assign(importObject.env, deviceImports, pageImports, soundImports, storageImports);
  const { exports } = await WebAssembly.instantiate(program, importObject);
  wasm_memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  wasm_exports = /** @type {typeof wasm_exports} */ (exports);
  element("cover").hidden = true;
  wasm_exports.main();
  // gl.js has asked for a frame already, so the size is right before one is drawn.
  watchSafeArea(() => dispatchEvent(new Event("resize")) && wasm_exports.resize(canvas.width, canvas.height));
  Object.defineProperty(window, "arcade", { value: Object.freeze({ state: appState }) });
  document.addEventListener("visibilitychange", () => document.hidden && appState()?.screen === "home" && adoptUpdate());
}
