// A club's evening, and what forms need a real browser for.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, begin, button, confirm, gameOf, playBest, see, visitor } from "./support/browser.js";
import { Server } from "./support/server.js";

const MINUTE_MS = 60_000;

async function organiser(t, server, options) {
  const page = await visitor(t, server, PHONE, options);
  await page.goto("/tournaments");
  await page.locator("#new a").click();
  await page.locator("#password [name=name]").fill("ann");
  for (const field of ["password", "again"]) await page.locator(`#password [name=${field}]`).fill("correct horse");
  await page.locator("#password button").click();
  await page.locator("#new-code a").click();
  await page.locator("#plan").waitFor();
  return page;
}

/** What a clock shows at this moment in a zone that is so many minutes ahead of UTC. */
const local = (moment, ahead) => new Date(moment + ahead * MINUTE_MS).toISOString().slice(0, 16);

test("a start is picked in the organiser's zone and read in the reader's, and the games are downloaded", async (t) => {
  const server = await Server.start(t, "tournaments.schedule = []", "timings.round_pause = '100ms'");
  const ann = await organiser(t, server, { timezoneId: "Asia/Tokyo" });
  const start = (Math.floor(Date.now() / MINUTE_MS) + 103) * MINUTE_MS;
  await ann.getByLabel("Start (Asia/Tokyo)").fill(local(start, 540));
  await button(ann, "Make the tournament").click();
  await button(ann, "Take part").click();
  await see(ann, "You are in.");
  const told = (ahead) => new RegExp(`${local(start, ahead).slice(11)} · in 1 h 4[0-3] min$`);
  assert.match(await ann.locator("time").textContent(), told(540));

  const bob = await visitor(t, server, DESKTOP, { timezoneId: "Asia/Kolkata" });
  const address = ann.url();
  for (const page of [await ann.locator(".copyable code").first().textContent(), "/tournaments", address]) {
    await bob.goto(page);
    await see(bob, told(330));
  }
  await bob.getByLabel("Name").fill("Mar-1");
  await button(bob, "Take part").click();
  await see(bob, "You are in.");

  await confirm(ann, "Start now");
  await gameOf(ann);
  const { id, moves, players } = await playBest({ ann, "Mar-1": bob });
  const [{ seat, cell, letter, word, path }] = moves;
  const rows = (await (await ann.request.get(`${address}/games.csv`)).text()).trim().split("\n");
  const [first, second] = [seat, 1 - seat].map((place) => players[place].name.replace("Mar", "'Mar"));
  assert.deepEqual(rows.map((row) => row.replace(`'${word}`, word)), [
    "game,round,first,second,result,move,player,cell,letter,word,path,points",
    [id, 1, first, second, "", 1, first, cell, letter, word, path.join(" "), word.length].join(),
  ]);
});

test("Back leads to a form that was refused, and not to the browser's error", async (t) => {
  const page = await visitor(t, await Server.start(t), PHONE);
  await begin(page, "!", "With a friend");
  await page.locator("#complaint").waitFor();
  assert.equal(await page.getByLabel("Name").inputValue(), "!");
  await page.goto("/rules");
  await page.goBack();
  await button(page, "With a friend").waitFor();
});

test("Copy works and says so where there is no clipboard, as on plain HTTP", async (t) => {
  const page = await visitor(t, await Server.start(t), DESKTOP);
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await page.goto("/");
  await page.locator(".copyable button").click();
  await see(page, "Copied.");
  await page.getByLabel("Name").press("Control+v");
  assert.match(await page.getByLabel("Name").inputValue(), /^ssh /);
});

test("the language at the foot of a page is saved, and leaves the leaderboard as it is", async (t) => {
  const page = await visitor(t, await Server.start(t), DESKTOP);
  await begin(page, "ann", "With a friend");
  await page.locator("#table").waitFor();
  await page.goto("/leaderboard");
  await page.locator("a[lang=uk]").click();
  await page.locator("html[lang=uk]").waitFor();
  await page.locator('.tabs [aria-current][href*="words=en"]').first().waitFor();
  await page.goto("/rules");
  assert.equal(await page.locator("html").getAttribute("lang"), "uk");
});
