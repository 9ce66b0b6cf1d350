// Plays the samples that the app's synthesiser renders, through WebAudio.
/* global afterFrame, ignoreFailure */
/* exported soundImports, unlockSoundOnGestures */

const MAX_VOICES = 16;
/** The limiter's input runs from -1 to 1, so everything is turned down by this factor before it. */
const HEADROOM = 4;
const LIMITER_STEPS = 4096;
const MUSIC_LOOKAHEAD_SECONDS = 0.3;
const MUSIC_START_SECONDS = 0.03;

/** @type {{ context: AudioContext, effects: GainNode, music: GainNode } | undefined} */
let audio;
/** @type {Map<number, AudioBuffer>} */
const sounds = new Map();
/** @type {Set<AudioBufferSourceNode>} */
const voices = new Set();
/** @type {Set<AudioBufferSourceNode>} */
const beats = new Set();
/** On the audio context's clock. */
let nextBeatAt = 0;
let beatTimer = 0;
let volumes = { music: 0, effects: 0 };

/** The same soft limit as in the native mixer. @param {AudioContext} context */
function createLimiter(context) {
  const curve = new Float32Array(LIMITER_STEPS + 1);
  for (let step = 0; step <= LIMITER_STEPS; step++) {
    const input = (2 * step) / LIMITER_STEPS - 1;
    curve[step] = Math.tanh(input * HEADROOM);
  }
  return new WaveShaperNode(context, { curve });
}

function createAudio() {
  // Safari's ambient session lets a podcast go on, and obeys the silent switch.
  if ("audioSession" in navigator) Object(navigator.audioSession).type = "ambient";
  const context = new AudioContext();
  const limiter = createLimiter(context);
  const effects = context.createGain();
  const music = context.createGain();
  limiter.connect(context.destination);
  effects.connect(limiter);
  music.connect(limiter);
  return { context, effects, music };
}

function applyVolumes() {
  if (!audio) return;
  audio.music.gain.value = volumes.music / HEADROOM;
  audio.effects.gain.value = volumes.effects / HEADROOM;
}

/** Asks the app for a beat shortly before it is due. If the app has none, the music stays stopped. */
function scheduleNextBeat() {
  clearTimeout(beatTimer);
  if (audio?.context.state !== "running") return;
  const seconds = nextBeatAt - audio.context.currentTime - MUSIC_LOOKAHEAD_SECONDS;
  beatTimer = setTimeout(() => wasm_exports.arcade_render_beat(), 1000 * seconds);
}

/** @param {number} samples @param {number} count @param {number} sampleRate */
function copyToBuffer(samples, count, sampleRate) {
  const buffer = new AudioBuffer({ length: count, sampleRate });
  buffer.copyToChannel(new Float32Array(wasm_memory.buffer, samples, count), 0);
  return buffer;
}

function unlockSound() {
  try {
    if (!audio) {
      audio = createAudio();
      audio.context.onstatechange = scheduleNextBeat;
      applyVolumes();
      scheduleNextBeat();
    }
    if (audio.context.state !== "running") audio.context.resume().catch(ignoreFailure);
  } catch {
    audio = undefined;
  }
}

function suspendSoundWhileHidden() {
  if (document.hidden) audio?.context.suspend().catch(ignoreFailure);
  else audio?.context.resume().catch(ignoreFailure);
}

function unlockSoundOnGestures() {
  // A browser lets sound start when a finger lifts, but not when it lands.
  for (const gesture of ["touchend", "pointerup", "keydown"]) {
    addEventListener(gesture, unlockSound, { capture: true });
  }
  document.addEventListener("visibilitychange", suspendSoundWhileHidden);
}

/** @param {AudioBuffer} buffer @param {number} playbackRate @param {number} pan */
function startVoice(buffer, playbackRate, pan) {
  if (!audio || document.hidden) return;
  const voice = new AudioBufferSourceNode(audio.context, { buffer, playbackRate });
  // A panner shares a mono sound's power between the sides, so the middle would be quieter without this gain.
  const gain = new GainNode(audio.context, { gain: Math.SQRT2 });
  const panner = new StereoPannerNode(audio.context, { pan });
  voice.onended = () => {
    voices.delete(voice);
    panner.disconnect();
  };
  voices.add(voice);
  voice.connect(gain).connect(panner).connect(audio.effects);
  voice.start();
}

/** @type {Imports} */
const soundImports = {
  /** Returns false if the app must load the sound first. */
  arcade_play_sound(id, playbackRate, pan) {
    if (!audio || voices.size >= MAX_VOICES) return true;
    const buffer = sounds.get(id);
    if (!buffer) return false;
    afterFrame(() => startVoice(buffer, playbackRate, pan));
    return true;
  },
  arcade_load_sound(id, samples, count, sampleRate) {
    if (audio) sounds.set(id, copyToBuffer(samples, count, sampleRate));
  },
  arcade_set_ambience(isNewPiece, music, effects) {
    volumes = { music, effects };
    applyVolumes();
    if (!isNewPiece) return;
    for (const beat of beats) beat.stop();
    beats.clear();
    nextBeatAt = 0;
    scheduleNextBeat();
  },
  arcade_queue_beat(samples, count, length, sampleRate) {
    if (!audio) return;
    const buffer = copyToBuffer(samples, count, sampleRate);
    const beat = new AudioBufferSourceNode(audio.context, { buffer });
    beat.onended = () => beats.delete(beat);
    beats.add(beat);
    beat.connect(audio.music);
    nextBeatAt = Math.max(nextBeatAt, audio.context.currentTime + MUSIC_START_SECONDS);
    beat.start(nextBeatAt);
    nextBeatAt += length / sampleRate;
    scheduleNextBeat();
  },
  arcade_silence() {
    for (const voice of voices) voice.stop();
    voices.clear();
  },
};
