// Sends a form once, however often its button is tapped, and saves the language that is chosen.
// This runs on every page, live or not.

/** After this long with no answer, another tap is meant. */
const PATIENCE_MS = 10_000;

let sentAt = -Infinity;

addEventListener("submit", (event) => {
  if (/** @type {HTMLFormElement} */ (event.target).method !== "post") return;
  if (event.timeStamp - sentAt < PATIENCE_MS) event.preventDefault();
  else sentAt = event.timeStamp;
});

addEventListener("pageshow", () => (sentAt = -Infinity));

// The answer to a refused form becomes an ordinary page, so that Back and Reload send nothing again.
const complaint = document.getElementById("complaint");
if (complaint || document.querySelector(".problem")) history.replaceState(null, "", complaint?.dataset.page ?? location.href);
complaint?.scrollIntoView({ block: "center" });

/**
 * A player's language goes into their settings. A visitor with no name has it in the address.
 * @param {HTMLAnchorElement} link
 */
async function chooseLanguage(link) {
  const body = new URLSearchParams({ interface: link.lang });
  const answer = await fetch("/account/language", { method: "POST", body }).catch(() => undefined);
  const address = new URL(link.href);
  if (answer?.ok) address.searchParams.delete("lang");
  location.assign(address);
}

addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest('a[lang][href*="lang="]');
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  chooseLanguage(link);
});
