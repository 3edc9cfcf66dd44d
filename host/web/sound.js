// The buzzer. It starts muted.
import { element, toBytes } from "./page.js";

const VOLUME = 0.04;
const BLIP = "5832";

/** @type {AudioContext | undefined} */
let audio;
/** @type {OscillatorNode | undefined} */
let voice;

export function toggleSound() {
  audio?.close();
  audio = audio ? undefined : new AudioContext();
  element("sound", HTMLButtonElement).ariaPressed = String(audio !== undefined);
  play(BLIP);
}

/** @param {string} hex Pairs of bytes: tens of hertz, and milliseconds. */
export function play(hex) {
  voice?.disconnect();
  if (!audio) return;
  audio.resume(); // a phone suspends it with the page
  const tune = toBytes(hex);
  voice = new OscillatorNode(audio, { type: "square" });
  voice.connect(new GainNode(audio, { gain: VOLUME })).connect(audio.destination);
  let time = audio.currentTime;
  for (let at = 0; at < tune.length; at += 2) {
    voice.frequency.setValueAtTime(10 * tune[at], time);
    time += tune[at + 1] / 1000;
  }
  voice.start();
  voice.stop(time);
}
