// Sends a form once, however often its button is tapped. This runs on every page, live or not.

/** After this long with no answer, another tap is meant. */
const PATIENCE_MS = 10_000;

let sentAt = -Infinity;

addEventListener("submit", (event) => {
  if (/** @type {HTMLFormElement} */ (event.target).method !== "post") return;
  if (event.timeStamp - sentAt < PATIENCE_MS) event.preventDefault();
  else sentAt = event.timeStamp;
});

addEventListener("pageshow", () => (sentAt = -Infinity));
