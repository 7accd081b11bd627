// The warning before a blunder, and the lessons on what wins.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, begin, button, gameOf, nameToMove, nextMove, readyAt, see, tapWord, typeWord, visitor } from "./support/browser.js";
import { Server, eventually, movesOf } from "./support/server.js";

/** Saves the page as it stands, if PICTURES names a folder. */
async function picture(page, name) {
  if (process.env.PICTURES) await page.screenshot({ path: `${process.env.PICTURES}/${name}.png` });
}

/** Plays the shortest word at each turn, and returns the game and the move that is warned of. */
async function blunder(page) {
  for (;;) {
    let game = await gameOf(page);
    while (nameToMove(game) !== "kim") game = await nextMove(page, game);
    await readyAt(page, game.moves.length);
    const move = movesOf(game).at(-1);
    await tapWord(page, move);
    const isWarned = () => button(page, "Take it back").isVisible();
    const hasMoved = async () => (await gameOf(page)).moves.length > game.moves.length;
    await eventually(() => "a move or a warning", async () => (await isWarned()) || hasMoved());
    if (await isWarned()) return { game, move };
  }
}

test("a blunder is taken back, made again, and played anyway", async (t) => {
  const server = await Server.start(t);
  const page = await visitor(t, server, PHONE);
  await begin(page, "kim", "With a bot");
  await page.getByRole("button", { name: "Warn of blunders" }).tap();
  await see(page, "A warning counts as a hint");
  const { game, move } = await blunder(page);
  await picture(page, "warning");
  await button(page, "Take it back").tap();
  await eventually(() => "an empty draft", async () => (await page.locator("#word").inputValue()) === "");
  assert.equal((await gameOf(page)).moves.length, game.moves.length);

  await tapWord(page, move);
  await button(page, "Play it anyway").tap();
  assert.equal((await nextMove(page, game)).moves[game.moves.length].word, move.word);
});

test("a visitor with no name fails a lesson, loses the connection, and tries again", async (t) => {
  const server = await Server.start(t);
  const page = await visitor(t, server, PHONE);
  await page.goto("/rules");
  await page.getByRole("link", { name: "Lessons: how to win" }).tap();
  await picture(page, "lessons");
  await button(page, "The reply").tap();
  await see(page, "is tempting");
  await picture(page, "lesson");
  await typeWord(page, { word: (await page.locator("#status").textContent()).split(" ")[0] });
  await see(page, "opens a longer word");
  await picture(page, "lesson-failed");
  await page.context().setOffline(true);
  await page.locator("#offline").waitFor();
  await page.context().setOffline(false);
  await page.locator("#offline").waitFor({ state: "hidden" });

  await button(page, "Try another move").tap();
  for (const hint of ["Hint: a good word", "Hint: put", /^Hint: [A-Z]+$/]) {
    await button(page, "Hint").tap();
    await see(page, hint);
  }
  await page.locator("#board .new").tap();
  await typeWord(page, { word: (await page.locator("#status").textContent()).split(" ")[1] });
  await button(page, "Next position").tap();
  await see(page, "The reply · 2 of 2");
  assert.deepEqual(await page.context().cookies(), []);
});
