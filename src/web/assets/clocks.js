// Runs the clocks between one update from the server and the next.

import { sound } from "./sounds.js";
import { minutesAndSeconds } from "./times.js";

const HURRY_SECONDS = 10;
const HOUR_SECONDS = 3600;

/** When each clock's time was last set. @type {WeakMap<Element, number>} */
const setAt = new WeakMap();

/** The reader's own clock, in a game or a puzzle. */
const OWN_HURRY = '#task .hurry, #play:has(#composer) [data-colour="0"] .hurry';
let wasHurried = false;

/** @param {ParentNode} within */
function clocksIn(within) {
  return /** @type {NodeListOf<HTMLElement>} */ (within.querySelectorAll("[data-left], [data-spent]"));
}

/**
 * Takes the times in a part that has just come from the server as the present ones.
 * @param {ParentNode} part
 */
export function setClocks(part) {
  for (const clock of clocksIn(part)) setAt.set(clock, Date.now());
  tick();
}

function tick() {
  for (const clock of clocksIn(document)) {
    const passed = Date.now() - (setAt.get(clock) ?? Date.now());
    const { left, spent } = clock.dataset;
    const seconds = left
      ? Math.max(0, Math.ceil((Number(left) - passed) / 1000))
      : Math.floor((Number(spent) + passed) / 1000);
    if (seconds >= HOUR_SECONDS) continue;
    const text = minutesAndSeconds(seconds);
    if (clock.textContent !== text) clock.textContent = text;
    clock.classList.toggle("hurry", Boolean(left) && seconds > 0 && seconds <= HURRY_SECONDS);
  }
  const isHurried = document.querySelector(OWN_HURRY) !== null;
  if (isHurried && !wasHurried) sound("hurry");
  wasHurried = isHurried;
}

setInterval(tick, 250);
