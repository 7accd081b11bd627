// Tells times in the reader's own zone, and counts down to those that are near.
// This runs on every page, live or not.

const HOUR_SECONDS = 3600;
const NEAR_SECONDS = 24 * HOUR_SECONDS;

const dayAndHour = new Intl.DateTimeFormat(document.documentElement.lang, {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "2-digit",
  minute: "2-digit",
  hourCycle: "h23",
});

/**
 * A time of under an hour, as in 4:05.
 * @param {number} seconds
 */
export function minutesAndSeconds(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * Seconds in the last hour, and minutes before it, as the clocks of a game have it.
 * @param {number} seconds
 * @param {string} hoursPattern
 */
function timeLeft(seconds, hoursPattern) {
  if (seconds < HOUR_SECONDS) return minutesAndSeconds(seconds);
  const minutes = Math.ceil(seconds / 60);
  return hoursPattern.replace("%h", String(Math.floor(minutes / 60))).replace("%m", String(minutes % 60));
}

function tellTimes() {
  for (const time of document.querySelectorAll("time")) {
    const { in: pattern, hours } = time.dataset;
    if (!pattern || !hours) continue;
    const moment = new Date(time.dateTime);
    const seconds = Math.ceil((moment.getTime() - Date.now()) / 1000);
    let text = dayAndHour.format(moment);
    if (seconds > 0 && seconds < NEAR_SECONDS) text += ` · ${pattern.replace("%t", timeLeft(seconds, hours))}`;
    if (time.textContent !== text) time.textContent = text;
  }
}

/** Has the form for a new tournament take its start in the reader's zone. */
function suggestZone() {
  const field = document.querySelector("[name=zone][data-suggested]");
  const label = document.getElementById("zone");
  // Chromium still gives this zone its former name.
  const timeZone = dayAndHour.resolvedOptions().timeZone?.replace("Europe/Kiev", "Europe/Kyiv");
  if (field instanceof HTMLInputElement && label && timeZone) label.textContent = field.value = timeZone;
}

suggestZone();
tellTimes();
setInterval(tellTimes, 1000);
// The live connection puts the server's text back whenever it patches the page.
new MutationObserver(tellTimes).observe(document.body, { subtree: true, childList: true, characterData: true });
