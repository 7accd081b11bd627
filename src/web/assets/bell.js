// The bell: a short, quiet tone that the script makes, so that there is no file to fetch.

const PITCH_HZ = 660;
const VOLUME = 0.08;
const SECONDS = 0.25;

/** @type {AudioContext | undefined} */
let audio;

// A browser lets a page make a sound only once its reader has touched it.
for (const event of ["pointerup", "keydown"]) {
  addEventListener(event, () => (audio ??= new AudioContext()).resume(), { capture: true });
}

export function ring() {
  if (audio?.state !== "running") return;
  const tone = new OscillatorNode(audio, { frequency: PITCH_HZ });
  const fading = new GainNode(audio);
  fading.gain.setValueAtTime(VOLUME, audio.currentTime);
  fading.gain.linearRampToValueAtTime(0, audio.currentTime + SECONDS);
  tone.connect(fading).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + SECONDS);
}
