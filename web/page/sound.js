/* global afterTheFrame */
/* exported soundImports, unlockSoundOnGestures */

const MOST_VOICES = 16;

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioNode | undefined} */
let speaker;
/** @type {Map<number, AudioBuffer>} */
const sounds = new Map();
/** @type {Set<AudioBufferSourceNode>} */
const voices = new Set();

function unlockSound() {
  try {
    if (!audio) {
      // Safari's ambient session lets a podcast go on, and obeys the silent switch.
      if ("audioSession" in navigator) Object.assign(Object(navigator.audioSession), { type: "ambient" });
      audio = new AudioContext();
      speaker = audio.createDynamicsCompressor();
      speaker.connect(audio.destination);
    }
    if (audio.state !== "running") audio.resume().catch(() => {});
  } catch {
    audio = undefined;
  }
}

function unlockSoundOnGestures() {
  // A finger going down is not a gesture that may start sound; its lifting is.
  for (const gesture of ["touchend", "pointerup", "keydown"]) addEventListener(gesture, unlockSound, true);
  document.addEventListener("visibilitychange", () => document.hidden && audio?.suspend().catch(() => {}));
}

/** @param {AudioBuffer} buffer */
function startVoice(buffer) {
  if (!audio || !speaker || document.hidden) return;
  const voice = Object.assign(audio.createBufferSource(), { buffer, onended: () => voices.delete(voice) });
  voices.add(voice);
  voice.connect(speaker);
  voice.start();
}

/** @type {Imports} */
const soundImports = {
  arcade_play_sound(id) {
    const buffer = sounds.get(id);
    if (!audio || !speaker || voices.size >= MOST_VOICES) return true;
    if (!buffer) return false;
    afterTheFrame(() => startVoice(buffer));
    return true;
  },
  arcade_load_sound(id, samples, count, rate) {
    const buffer = audio?.createBuffer(1, count, rate);
    buffer?.getChannelData(0).set(new Float32Array(wasm_memory.buffer, samples, count));
    if (buffer) sounds.set(id, buffer);
  },
  arcade_silence() {
    for (const voice of voices) voice.stop();
    voices.clear();
  },
};
