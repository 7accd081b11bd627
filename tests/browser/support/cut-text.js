// Finds text that a narrow screen has spoiled. Of words, only the Cyrillic ones are looked at: they are
// the long ones, and the English words of a game differ from run to run.

import { PHONE } from "./browser.js";

/** Runs in the page. Returns the words that a line break has split, and the options that do not fit their list. */
function findCutText() {
  const { document, NodeFilter } = globalThis;
  const cut = [];
  for (const details of document.querySelectorAll("details")) details.open = true;
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const text = texts.currentNode;
    // Codes and links may break anywhere, and text for screen readers is not seen.
    if (text.parentElement.closest("code, .unseen")) continue;
    for (const { 0: word, index } of text.data.matchAll(/\p{Script=Cyrillic}+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set(Array.from(range.getClientRects(), (line) => line.top)).size > 1) cut.push(word);
    }
  }
  for (const select of document.querySelectorAll("select")) {
    const room = select.offsetWidth;
    select.style.width = "max-content";
    if (select.offsetWidth > room + 1) cut.push(`the list "${select.name}"`);
    select.style.width = "";
  }
  return cut;
}

/** Reads the page's address again in each language, on a phone. With no script, that takes nobody's seat. */
export async function cutText(page) {
  const copy = await page.context().newPage();
  await copy.setViewportSize(PHONE.viewport);
  await copy.route("**/*.js", (route) => route.abort());
  const cut = [];
  for (const lang of ["uk", "ru", "en"]) {
    const address = new URL(page.url());
    address.searchParams.set("lang", lang);
    await copy.goto(address.href);
    cut.push(...(await copy.evaluate(findCutText)).map((text) => `${lang}: ${text}`));
  }
  await copy.close();
  return cut;
}
