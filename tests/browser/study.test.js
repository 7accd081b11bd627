// "Try again" and the analysis board.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PHONE, button, confirm, friends, gameOf, nameToMove, nextMove, readyAt, see, tapWord, typeWord,
} from "./support/browser.js";
import { Server, bestMove } from "./support/server.js";

async function picture(page, name) {
  if (process.env.PICTURES) await page.screenshot({ path: `${process.env.PICTURES}/${name}.png`, fullPage: true });
}

/** Two friends who have each passed once, which is a mistake, and have then played a word. */
async function finishedGame(t) {
  const pages = await friends(t, await Server.start(t));
  const opening = await gameOf(pages.ann);
  let game = opening;
  for (let move = 0; move < 4; move++) {
    const page = pages[nameToMove(game)];
    await readyAt(page, move);
    await (move < 2 ? confirm(page, "Pass") : typeWord(page, bestMove(game)));
    game = await nextMove(page, game);
  }
  await confirm(pages.ann, "Resign");
  await see(pages.bob, "You win!");
  return { ...pages, opening };
}

test("on the analysis board a move is tried, outlives a reload, is taken back, and is played on", async (t) => {
  const { ann, bob, opening } = await finishedGame(t);
  await bob.goto("/game/1?move=1");
  await bob.getByRole("link", { name: "Analysis board" }).tap();
  await see(bob, "The coach's best moves");
  await picture(bob, "analysis-phone");
  const move = bestMove(opening);
  await tapWord(bob, move);
  await bob.locator("#status").getByText(`${move.word.toUpperCase()} +`).waitFor();
  await bob.reload();
  await see(bob, "Analysis · move 1 +1");
  await bob.locator("#suggestions button").first().tap();
  await see(bob, "Analysis · move 1 +2");
  const back = await button(bob, "‹ Move back").boundingBox();
  assert.ok(back.y + back.height <= PHONE.viewport.height, "the steps are in view");
  await picture(bob, "analysis-phone-tried");

  await ann.goto(bob.url());
  await see(ann, "The coach's best moves");
  await picture(ann, "analysis-desktop");
  await button(ann, "‹ Move back").click();
  await see(ann, "Analysis · move 1 +1");
  await ann.getByText("Play on against a bot").click();
  await picture(ann, "analysis-desktop-bots");
  await button(ann, "master bot").click();
  await ann.waitForURL("**/game/2");
  await readyAt(ann, 1);
  assert.deepEqual((await gameOf(ann)).moves.map(({ word }) => word), [move.word]);
});

test("a mistake is given up, joins the missed words, and is tried on another round", async (t) => {
  const { bob } = await finishedGame(t);
  await bob.goto("/game/1?move=1");
  await bob.getByRole("link", { name: "Try again" }).tap();
  await see(bob, "Find a better move");
  await picture(bob, "retry-phone");
  await button(bob, "Show the answer").tap();
  await see(bob, "joined your missed words");
  await picture(bob, "retry-phone-answer");
  const word = (await bob.locator("#status").textContent()).match(/play (\w+)/)[1];

  await bob.goto("/game/1/mistakes?done=200");
  await button(bob, "Start over").tap();
  await see(bob, "Try again · 1 of");
  await typeWord(bob, { word });
  await bob.locator("#status").getByText(`${word} +`).waitFor();
  await picture(bob, "retry-phone-tried");
  for (const address of ["analysis?move=99", "analysis?line=nonsense"]) {
    assert.equal((await bob.request.get(`/game/1/${address}`)).status(), 404);
  }
});
