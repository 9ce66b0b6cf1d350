/* global afterTheFrame */
/* exported soundImports, unlockSoundOnGestures */

const MOST_VOICES = 16;
const HEADROOM = 4;

/** @type {AudioContext | undefined} */
let audio;
/** @type {GainNode | undefined} */
let speaker;
/** @type {Map<number, AudioBuffer>} */
const sounds = new Map();
/** @type {Set<AudioBufferSourceNode>} */
const voices = new Set();

/** @type {GainNode | undefined} */
let musicSpeaker;
/** @type {{ id: number, barsLoaded: number, buffer?: AudioBuffer, isWhole?: boolean, voice?: AudioBufferSourceNode }} */
let tune = { id: 0, barsLoaded: 0 };
let volumes = [0, 0];

/** The same soft limit as the apps' mixer has. A shaper takes -1 to 1, so all is turned down before it. @param {AudioContext} audio */
function makeLimiter(audio) {
  const curve = Float32Array.from({ length: 4097 }, (_, index) => Math.tanh((index / 2048 - 1) * HEADROOM));
  const limiter = new WaveShaperNode(audio, { curve });
  limiter.connect(audio.destination);
  return limiter;
}

function playAmbience() {
  if (!audio || !speaker || !musicSpeaker) return;
  [musicSpeaker.gain.value, speaker.gain.value] = volumes.map((volume) => volume / HEADROOM);
  if (!tune.isWhole || tune.voice) return;
  tune.voice = new AudioBufferSourceNode(audio, { buffer: tune.buffer, loop: true });
  tune.voice.connect(musicSpeaker);
  tune.voice.start();
}

function unlockSound() {
  try {
    if (!audio) {
      // Safari's ambient session lets a podcast go on, and obeys the silent switch.
      if ("audioSession" in navigator) Object.assign(Object(navigator.audioSession), { type: "ambient" });
      audio = new AudioContext();
      const limiter = makeLimiter(audio);
      [speaker, musicSpeaker] = [audio.createGain(), audio.createGain()];
      for (const channel of [speaker, musicSpeaker]) channel.connect(limiter);
      playAmbience();
    }
    if (audio.state !== "running") audio.resume().catch(() => {});
  } catch {
    audio = undefined;
  }
}

function unlockSoundOnGestures() {
  // A finger going down is not a gesture that may start sound; its lifting is.
  for (const gesture of ["touchend", "pointerup", "keydown"]) addEventListener(gesture, unlockSound, true);
  document.addEventListener("visibilitychange", () => audio?.[document.hidden ? "suspend" : "resume"]().catch(() => {}));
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
  arcade_set_ambience(id, ...levels) {
    const isNew = id !== tune.id;
    if (isNew) tune.voice?.stop();
    [tune, volumes] = [isNew ? { id, barsLoaded: 0 } : tune, levels];
    playAmbience();
    return isNew && "AudioBuffer" in window;
  },
  arcade_load_bar(id, bar, bars, samples, count, sampleRate) {
    if (id !== tune.id || bar !== tune.barsLoaded) return false;
    tune.buffer ??= new AudioBuffer({ length: bars * count, sampleRate });
    tune.buffer.copyToChannel(new Float32Array(wasm_memory.buffer, samples, count), 0, bar * count);
    tune.isWhole = ++tune.barsLoaded === bars;
    playAmbience();
    return !tune.isWhole;
  },
  arcade_silence() {
    for (const voice of voices) voice.stop();
    voices.clear();
  },
};
