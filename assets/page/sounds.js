// Plays the window's sounds: a few soft, bell-like notes each.

import { NOTES } from "./notes.js";

const LOUDNESS = 0.25;

/** @type {AudioContext | undefined} */
let audio;

/** A browser allows sound only from a tap, and takes that back when its tablet sleeps. */
export function allowSound() {
  if (!window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** @param {ReadonlyArray<string>} names */
export function playSounds(names) {
  if (audio?.state !== "running") return;
  for (const name of new Set(names)) {
    for (const [start, hertz, seconds] of NOTES[name] ?? []) {
      ring(audio, audio.currentTime + start, hertz, seconds);
    }
  }
}

/**
 * @param {AudioContext} audio
 * @param {number} start
 * @param {number} hertz
 * @param {number} seconds
 */
function ring(audio, start, hertz, seconds) {
  const [tone, volume] = [audio.createOscillator(), audio.createGain()];
  tone.setPeriodicWave(audio.createPeriodicWave([0, 0, 0], [0, 1, 0.25]));
  tone.frequency.value = hertz;
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(LOUDNESS, start + 0.004);
  volume.gain.setTargetAtTime(0, start + 0.004, seconds / 5);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + seconds);
}
