// Short, quiet sounds that the script makes, so that there is no file to fetch.

/** The notes of each sound, in hertz. */
const TUNES = { call: [660, 880], refusal: [196], hurry: [988, 988, 988], end: [784, 659, 523] };
const VOLUME = 0.08;
const NOTE_SECONDS = 0.13;

/** @type {AudioContext | undefined} */
let audio;

const areWanted = () => document.querySelector("main[data-sounds]") !== null;

// A browser lets a page make a sound only once its reader has touched it.
for (const event of ["pointerup", "keydown"]) {
  addEventListener(event, () => areWanted() && (audio ??= new AudioContext()).resume(), true);
}

/** @param {keyof typeof TUNES} name */
export function sound(name) {
  if (audio?.state !== "running" || !areWanted()) return;
  for (const [place, frequency] of TUNES[name].entries()) {
    const start = audio.currentTime + place * NOTE_SECONDS;
    const [tone, fading] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    fading.gain.setValueAtTime(VOLUME, start);
    fading.gain.linearRampToValueAtTime(0, start + NOTE_SECONDS);
    tone.connect(fading).connect(audio.destination);
    tone.start(start);
    tone.stop(start + NOTE_SECONDS);
  }
}
