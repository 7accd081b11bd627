// The review of a finished game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, confirm, friends, gameOf, nameToMove, nextMove, readyAt, see, typeWord } from "./support/browser.js";
import { Server, legalMoves } from "./support/server.js";

async function picture(page, name) {
  if (process.env.PICTURES) await page.screenshot({ path: `${process.env.PICTURES}/${name}.png`, fullPage: true });
}

/** Has whoever is to move play the shortest word, which the coach will find fault with. */
async function playShortest(pages) {
  const game = await gameOf(pages.ann);
  const page = pages[nameToMove(game)];
  await readyAt(page, game.moves.length);
  const used = [game.start_word, ...game.moves.map((move) => move.word)];
  await typeWord(page, legalMoves({ ...game, used }).at(-1));
  return nextMove(page, game);
}

test("a review opens on the turning point, draws the better word, and its board never moves", async (t) => {
  const server = await Server.start(t);
  const pages = await friends(t, server);
  const { ann, bob } = pages;
  for (let move = 0; move < 6; move++) await playShortest(pages);
  await confirm(ann, "Resign");

  await bob.locator("#steps").getByRole("link", { name: "Review the game" }).tap();
  await see(bob, "Turning point: move");
  await bob.locator("#steps").getByText("▼").waitFor();
  assert.match(await bob.locator("#verdict").textContent(), /−\d+ point/);
  assert.match(await bob.locator("#explained").textContent(), /^bob: .*Better was/);
  await picture(bob, "review-phone");

  const places = () => Promise.all([".board", "#steps", "#views"].map((part) => bob.locator(part).first().boundingBox()));
  const before = await places();
  const verdict = await bob.locator("#verdict").boundingBox();
  assert.ok(verdict.y + verdict.height <= PHONE.viewport.height, "the verdict is in view");
  const played = await bob.locator(".board").first().textContent();
  await bob.locator("#views").getByRole("link", { name: "better" }).tap();
  await see(bob, "Better, but not played");
  assert.notEqual(await bob.locator(".board").first().textContent(), played);
  assert.deepEqual(await places(), before);
  await picture(bob, "review-phone-better");
  await bob.reload();
  await see(bob, "Better, but not played");

  await ann.locator("#summary").getByRole("link", { name: "Review the game" }).click();
  await see(ann, "Turning point: move");
  await picture(ann, "review-desktop");
  await ann.locator(".strips a").first().click();
  await ann.locator("#steps").getByText("1 / 6").waitFor();
  await ann.keyboard.press("ArrowRight");
  await ann.locator("#steps").getByText("2 / 6").waitFor();
  assert.deepEqual(await ann.locator(".accuracies b:first-child").allTextContents(), ["ann", "bob"]);
});
