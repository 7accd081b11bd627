// The buttons that copy a link or an `ssh` line. This runs on every page, live or not.

const SHOWN_MS = 6000;

/**
 * Returns whether the text has been copied. It is left selected in any case.
 * @param {Element} text
 */
async function copy(text) {
  getSelection()?.selectAllChildren(text);
  try {
    await navigator.clipboard.writeText(text.textContent ?? "");
    return true;
  } catch {
    // Without TLS there is no `navigator.clipboard`, but the older way works.
    return document.execCommand("copy");
  }
}

addEventListener("click", async (event) => {
  const button = event.target instanceof Element && event.target.closest(".copyable button");
  if (!(button instanceof HTMLElement)) return;
  const { previousElementSibling: text, nextElementSibling: outcome } = button;
  const words = document.getElementById("copying");
  if (!text || !outcome || !words) return;
  outcome.textContent = words.getAttribute((await copy(text)) ? "content" : "data-failed");
  setTimeout(() => (outcome.textContent = ""), SHOWN_MS);
});
