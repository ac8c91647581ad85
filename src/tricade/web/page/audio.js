// Effects and music. Nothing is fetched or heard before the first press, as browsers demand.

import { postEvent } from "./events.js";
import { PROGRAM } from "./python.js";

const MIN_REPEAT_SECONDS = 0.03;
const MAX_COPIES = 4;
const HUSH_SECONDS = 0.06;
const MUSIC_FADE_SECONDS = 0.35;
/** The length past which an effect, such as a fanfare, has the music turned down under it. */
const JINGLE_SECONDS = 1.8;
const MUSIC_UNDER_JINGLE = 0.25;
const BARS_IN_A_LAYER = 2;
const LAYER_FADE_IN_SECONDS = 0.05;
const LAYER_FADE_OUT_SECONDS = 1;
const NO_OGG = "There is no sound, since this browser cannot play Ogg files. Safari can from 18.4.";

/** @typedef {{source: AudioBufferSourceNode, level: GainNode, began: number}} Voice */

/** @type {{device: AudioContext, effects: GainNode, music: GainNode, ducking: GainNode} | undefined} */
let mixer;
/** The decoded effects by path, each null until it has arrived. @type {Map<string, AudioBuffer | null>} */
const effects = new Map();
/** @type {Map<string, Voice[]>} */
const playing = new Map();
let volumes = [1, 1];
/** @type {string | null} */
let wantedTune = null;
/** @type {string[]} */
let wantedLayers = [];
let layersHeard = 0;
/** The tune, and then its layers, which loop with it even while they are silent. @type {Voice[]} */
let music = [];
/** Whether this browser is known to decode Ogg, or the player has been told that it does not. */
let isFormatSettled = false;

function startAudio() {
  if (mixer) {
    mixer.device.resume();
    return;
  }
  const device = new AudioContext();
  const limiter = new DynamicsCompressorNode(device, {
    threshold: -2,
    knee: 0,
    ratio: 20,
    attack: 0,
  });
  const [forEffects, forMusic, ducking] = [0, 1, 2].map(() => device.createGain());
  forEffects.connect(limiter).connect(device.destination);
  forMusic.connect(ducking).connect(limiter);
  mixer = { device, effects: forEffects, music: forMusic, ducking };
  setVolumes(volumes[0], volumes[1]);
  fetchEffects([...effects.keys()]);
  playMusic(wantedTune, wantedLayers);
}

/** Fetches one of the build's sounds, by its path in Python. @param {string} path */
export function fetchSound(path) {
  const name = path.slice(PROGRAM.length).split("/").map(encodeURIComponent).join("/");
  return fetch(new URL(`sounds${name}`, import.meta.url));
}

let findSound = fetchSound;

/** Takes sounds from elsewhere. @param {typeof fetchSound} find */
export function useSounds(find) {
  findSound = find;
}

/** Finds and decodes a sound. A missing or damaged file gives null. @param {string} path */
async function decoded(path) {
  try {
    const response = await findSound(path);
    if (!response.ok) return null;
    const buffer = await mixer?.device.decodeAudioData(await response.arrayBuffer());
    isFormatSettled = true;
    return buffer ?? null;
  } catch (error) {
    const isOffline = error instanceof TypeError;
    if (!isOffline && !isFormatSettled && path.startsWith(`${PROGRAM}/tricade/`)) {
      isFormatSettled = true;
      postEvent("notice", NO_OGG);
    }
    if (!isOffline && path.startsWith(`${PROGRAM}/game/`)) {
      postEvent("notice", `${path.split("/").at(-1)} is damaged, or this browser cannot play it.`);
    }
    return null;
  }
}

/** @param {string[]} paths */
function fetchEffects(paths) {
  for (const path of paths) {
    effects.set(path, null);
    if (mixer) decoded(path).then((buffer) => effects.set(path, buffer));
  }
}

/** @param {AudioBuffer} buffer @param {AudioNode} into @returns {Voice} */
function startVoice(buffer, into, when = into.context.currentTime) {
  const source = new AudioBufferSourceNode(into.context, { buffer });
  const level = into.context.createGain();
  source.connect(level).connect(into);
  source.start(when);
  return { source, level, began: when };
}

/** @param {Voice | undefined} voice @param {number} seconds */
function fadeOut(voice, seconds) {
  if (!voice) return;
  const now = voice.level.context.currentTime;
  voice.level.gain.setTargetAtTime(0, now, seconds / 4);
  voice.source.stop(now + seconds);
}

/** @param {string} name @param {string} path @param {number} pan */
function playEffect(name, path, pan) {
  const buffer = effects.get(path);
  if (!buffer || mixer?.device.state !== "running") return;
  const now = mixer.device.currentTime;
  const alike = playing.get(name) ?? [];
  if (alike.some((voice) => now - voice.began < MIN_REPEAT_SECONDS)) return;
  if (alike.length >= MAX_COPIES) fadeOut(alike.shift(), HUSH_SECONDS);
  const panner = new StereoPannerNode(mixer.device, { pan });
  panner.connect(mixer.effects);
  const voice = startVoice(buffer, panner);
  // A panner keeps the power even. On the desktop it is the near ear that stays at its full level.
  voice.level.gain.value = 1 / Math.sin(((1 + Math.abs(pan)) * Math.PI) / 4);
  playing.set(name, [...alike, voice]);
  if (buffer.duration > JINGLE_SECONDS && volumes[0] > 0) {
    mixer.ducking.gain.cancelScheduledValues(now);
    mixer.ducking.gain.setTargetAtTime(MUSIC_UNDER_JINGLE, now, MUSIC_FADE_SECONDS / 4);
    mixer.ducking.gain.setTargetAtTime(1, now + buffer.duration, MUSIC_FADE_SECONDS / 4);
  }
}

/** @param {string} name */
function hush(name) {
  for (const voice of playing.get(name)?.splice(0) ?? []) fadeOut(voice, HUSH_SECONDS);
}

/** @param {string | null} path @param {string[]} layers */
async function playMusic(path, layers) {
  [wantedTune, wantedLayers] = [path, layers];
  for (const voice of music.splice(0)) fadeOut(voice, MUSIC_FADE_SECONDS);
  if (!mixer || !path) return;
  const buffers = await Promise.all([path, ...layers].map(decoded));
  if (!buffers[0] || path !== wantedTune || music.length) return;
  const [into, when] = [mixer.music, mixer.device.currentTime + LAYER_FADE_IN_SECONDS];
  music = buffers.flatMap((buffer) => (buffer ? [startVoice(buffer, into, when)] : []));
  for (const voice of music) {
    voice.source.loop = true;
    voice.level.gain.value = 0;
  }
  music[0].level.gain.setTargetAtTime(1, when, MUSIC_FADE_SECONDS / 4);
  setLayers(layersHeard);
}

/** Brings in some of the tune's layers, and takes out the rest, at its next bar. @param {number} count */
function setLayers(count) {
  layersHeard = count;
  for (const [number, { source, level, began }] of music.slice(1).entries()) {
    const now = level.context.currentTime;
    const bar = (source.buffer?.duration ?? 1) / BARS_IN_A_LAYER;
    const next = began + bar * Math.ceil((now - began + LAYER_FADE_IN_SECONDS) / bar);
    const seconds = number < count ? LAYER_FADE_IN_SECONDS : LAYER_FADE_OUT_SECONDS;
    level.gain.cancelScheduledValues(now);
    level.gain.setTargetAtTime(Number(number < count), next - LAYER_FADE_IN_SECONDS, seconds / 4);
  }
}

/** @param {number} forEffects @param {number} forMusic */
function setVolumes(forEffects, forMusic) {
  volumes = [forEffects, forMusic];
  // An iPhone's silent switch mutes any other type. At no volume, the player's own music goes on.
  const session = /** @type {any} */ (navigator).audioSession;
  if (session) session.type = forEffects || forMusic ? "playback" : "ambient";
  if (mixer) [mixer.effects.gain.value, mixer.music.gain.value] = volumes;
}

/** @param {boolean} wanted */
export function silence(wanted) {
  if (wanted) mixer?.device.suspend();
  else mixer?.device.resume();
}

// A browser does not count Esc as a press that allows sound.
addEventListener("keydown", (event) => event.key === "Escape" || startAudio());
addEventListener("pointerup", startAudio);

export const calls = { fetchEffects, hush, playEffect, playMusic, setLayers, setVolumes };
