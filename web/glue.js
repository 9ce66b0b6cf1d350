// Runs after miniquad's gl.js and sapp_jsutils.js, in one script with them.

const address = new URLSearchParams(location.search);
const speaksKorean = (address.get("lang") ?? navigator.language).startsWith("ko");

/** @param {string} english @param {string} korean */
function showMessage(english, korean) {
  const message = /** @type {HTMLElement} */ (document.getElementById("message"));
  message.textContent = speaksKorean ? korean : english;
}

let storageFailed = false;

/** @param {() => number} action @param {number} fallback */
function guardStorage(action, fallback) {
  try {
    return action();
  } catch {
    storageFailed = true;
    return fallback;
  }
}

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioNode | undefined} */
let speaker;
/** @type {Map<number, AudioBuffer>} */
const sounds = new Map();

function connectSpeaker() {
  speaker?.disconnect();
  speaker = audio?.createDynamicsCompressor();
  if (audio) speaker?.connect(audio.destination);
}

function unlockSound() {
  try {
    if (!audio) {
      audio = new AudioContext();
      connectSpeaker();
    }
    if (audio.state !== "running") audio.resume().catch(() => {});
  } catch {
    audio = undefined;
  }
}

/** @param {number} id @returns {boolean} false if the sound must be loaded first */
function playSound(id) {
  if (!audio || !speaker) return true;
  const buffer = sounds.get(id);
  if (!buffer) return false;
  const source = audio.createBufferSource();
  source.buffer = buffer;
  source.connect(speaker);
  source.start();
  return true;
}

/** @param {number} id @param {number} samples @param {number} count @param {number} rate */
function loadSound(id, samples, count, rate) {
  const buffer = audio?.createBuffer(1, count, rate);
  buffer?.getChannelData(0).set(new Float32Array(wasm_memory.buffer, samples, count));
  if (buffer) sounds.set(id, buffer);
}

/** @type {Record<string, (...values: number[]) => unknown>} */
const imports = {
  quad_storage_has_value: (key) => guardStorage(() => Number(localStorage.getItem(get_js_object(key)) !== null), 0),
  quad_storage_get: (key) => guardStorage(() => js_object(localStorage.getItem(get_js_object(key))), -1),
  quad_storage_set: (key, value) => guardStorage(() => Number(localStorage.setItem(get_js_object(key), get_js_object(value))), 0),
  quad_url_link_open: () => {},
  arcade_storage_failed: () => {
    const failed = storageFailed;
    storageFailed = false;
    return failed;
  },
  arcade_option: (name) => js_object(address.get(consume_js_object(name))),
  arcade_locale: () => js_object(navigator.language),
  arcade_today: () => js_object(new Date(Date.now() - new Date().getTimezoneOffset() * 60000).toISOString().slice(0, 10)),
  arcade_random: () => crypto.getRandomValues(new Uint32Array(1))[0],
  arcade_seconds: () => performance.now() / 1000,
  arcade_density: () => devicePixelRatio,
  arcade_play_sound: playSound,
  arcade_load_sound: loadSound,
  arcade_silence: connectSpeaker,
  arcade_crashed: (message) => {
    console.error(consume_js_object(message));
    showMessage("Pocket Arcade has stopped. Reload the page to go on.", "게임이 멈췄어요. 페이지를 새로 고쳐 주세요.");
  },
};

function start() {
  if (!canvas.getContext("webgl", { alpha: false, antialias: false, depth: false })) {
    showMessage(
      "Pocket Arcade needs WebGL, and this browser has it switched off or does not support it.",
      "WebGL이 필요해요. 이 브라우저에서는 WebGL이 꺼져 있거나 지원되지 않아요.",
    );
    return;
  }
  // gl.js stops WebKit with an alert about a depth texture that we do not use.
  window.alert = () => {};
  // A finger going down is not a gesture that may start sound; its lifting is.
  for (const gesture of ["touchend", "pointerup", "keydown"]) addEventListener(gesture, unlockSound, true);
  // gl.js cancels the event that would give the canvas focus, and misses a mouse released outside it.
  canvas.addEventListener("pointerdown", (event) => {
    canvas.focus();
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  Object.assign(importObject.env, imports);
  const state = () => (wasm_exports ? JSON.parse(consume_js_object(wasm_exports.arcade_state())) : null);
  Object.defineProperty(window, "arcade", { value: Object.freeze({ state }) });
  load("app.wasm");
}

start();
