// Every page, on a phone and a desktop, light and dark. With PICTURES set to a folder, each is saved there.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { DESKTOP, PHONE, begin, button, cell, confirm, gameOf, nameToMove, nextMove, playBest, readyAt, see, visitor } from "./support/browser.js";
import { cutText } from "./support/cut-text.js";
import { Server, bestMove } from "./support/server.js";

const LOOKS = [
  ["phone", PHONE, "light"],
  ["sideways", { viewport: { width: 844, height: 340 } }, "dark"],
  ["desktop", DESKTOP, "dark"],
];

/** Checks the page as it stands: nothing is cut or wider than the screen, and axe finds no fault. */
async function check(page, name) {
  assert.deepEqual(await cutText(page), [], name);
  for (const [look, { viewport }, colorScheme] of LOOKS) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    if (process.env.PICTURES) await page.screenshot({ path: `${process.env.PICTURES}/${name}-${look}.png`, fullPage: true });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width, `${name} ${look}`);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => globalThis.axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21aa"] }));
    const faults = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    assert.deepEqual(faults, [], `${name} ${look}`);
  }
}

async function account(t, server, name) {
  const page = await visitor(t, server, DESKTOP);
  const form = { name, password: "correct horse", again: "correct horse" };
  await page.request.post("/account/password", { form, headers: { origin: server.address } });
  return page;
}

test("each page fits, can be read by assistive software, and a game page is under 100 KB", async (t) => {
  const server = await Server.start(t);
  const pages = { olena: await account(t, server, "olena"), taras: await account(t, server, "taras") };
  const { olena, taras } = pages;
  const stranger = await visitor(t, server, DESKTOP, { locale: "uk" });
  const visit = async (page, path, name) => page.goto(path).then(() => check(page, name));
  await visit(stranger, "/", "home-new");

  const sizes = [];
  olena.on("response", (response) => sizes.push(response.body().then((body) => body.length, () => 0)));
  await olena.goto("/");
  await button(olena, "Quick match").click();
  await see(olena, "Looking for an opponent");
  await check(olena, "queue");
  await taras.goto("/");
  await button(taras, "Quick match").click();
  let game = await gameOf(taras);
  while (game.moves.length < 9 || nameToMove(game) !== "olena") game = await playBest(pages);
  await taras.locator("#say input").fill("good luck!");
  await taras.keyboard.press("Enter");
  await readyAt(olena, game.moves.length);
  await cell(olena, bestMove(game).cell).click();
  await check(olena, "game-letter");
  await olena.locator("#word").fill(bestMove(game).word);
  await olena.locator("#board .new").waitFor();
  await check(olena, "game");
  await visit(stranger, "/game/1", "watching");
  while (game.status === "playing") game = await playBest(pages);
  await see(olena, "Accuracy");
  await check(olena, "result");
  sizes.length = 0;
  await (await olena.context().newCDPSession(olena)).send("Network.clearBrowserCache");
  await olena.goto("/game/1?move=7&word=1", { waitUntil: "networkidle" });
  const total = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
  assert.ok(sizes.length === 4 && total < 100_000, `${sizes.length} files, ${total} bytes`);
  t.diagnostic(`a game page and all its files: ${total} bytes`);
  await check(olena, "replay");

  await button(olena, "Rematch").click();
  await button(taras, "Accept the rematch").click();
  for (const page of [olena, taras]) await page.waitForURL("**/game/2");
  for (let move = 0; move < 2; move++) await playBest(pages);
  await confirm(taras, "Resign");
  await see(olena, "You win!");
  await visit(stranger, "/player/olena", "player");
  await stranger.getByRole("img", { name: /Рейтинг: \d+ → \d+/ }).waitFor();
  await visit(stranger, "/player/olena/games", "history");

  await olena.goto("/tournaments");
  await check(olena, "tournaments");
  await button(olena, "Make the tournament").click();
  await button(olena, "Take part").click();
  await see(olena, "You are in.");
  await check(olena, "tournament");
  await visit(stranger, await olena.locator(".copyable code").first().textContent(), "join-tournament");
  await confirm(olena, "Cancel the tournament");
  await olena.goto("/");
  await button(olena, "With a friend").click();
  await see(olena, "Send a friend");
  await check(olena, "table");
  await stranger.goto("/");
  await stranger.locator('a[href="/join"]').click();
  await stranger.getByLabel("Код", { exact: true }).fill(await olena.locator(".copyable code").last().textContent());
  await check(stranger, "code");
  await stranger.keyboard.press("Enter");
  await stranger.waitForURL(/\/join\/\w{10}/);
  await check(stranger, "join");
  await olena.goto("/train/puzzles");
  await olena.locator("#composer").waitFor();
  await check(olena, "training");
  await confirm(olena, "Show the answer");
  await see(olena, "Here is the answer");
  await check(olena, "training-answer");
  for (const name of ["", "play", "account", "player/taras", "puzzle", "bots"]) {
    await visit(olena, `/${name}?lang=ru&words=en`, `own-${name.split("/")[0] || "home"}`);
  }
  for (const name of ["leaderboard", "rules", "account", "word?word=кіт", "puzzle", "learn", "lessons", "nowhere"]) {
    await visit(stranger, `/${name}`, name.split("?")[0]);
  }
});

test("a game of three ends with each player's place", async (t) => {
  const server = await Server.start(t);
  const page = await visitor(t, server, PHONE);
  await page.goto("/play?words=en");
  await page.getByLabel("Name").fill("kim");
  await page.locator("[name=size]").selectOption("4");
  await page.locator("[name=players]").selectOption("3");
  await button(page, "Practice with hints").tap();
  let game = await gameOf(page);
  while (nameToMove(game)) game = await (nameToMove(game) === "kim" ? playBest({ kim: page }) : nextMove(page, game));
  await page.locator("#summary").waitFor();
  const shown = await page.locator("#scores .place").allTextContents();
  const placeOf = ({ score }) => `#${1 + game.players.filter((other) => other.score > score).length}`;
  assert.deepEqual(shown.sort(), game.players.map(placeOf).sort());
  await check(page, "result-of-three");
});

test("with no script a finished game is replayed move by move", async (t) => {
  const server = await Server.start(t);
  const pages = { ann: await visitor(t, server, DESKTOP), bob: await visitor(t, server, DESKTOP) };
  for (const [name, page] of Object.entries(pages)) await begin(page, name, "Quick match");
  await playBest(pages);
  const game = await playBest(pages);
  await confirm(pages.ann, "Resign");
  await see(pages.bob, "You win!");

  const reader = await visitor(t, server, PHONE, { javaScriptEnabled: false });
  await reader.goto("/game/1");
  await see(reader, "bob wins");
  await reader.getByRole("link", { name: "First move" }).tap();
  await reader.getByRole("link", { name: "Next move" }).tap();
  await see(reader, "2 / 2");
  assert.match(await reader.locator("#explained").textContent(), new RegExp(game.moves[1].word, "i"));
  await reader.getByRole("link", { name: "Previous move" }).tap();
  await see(reader, "1 / 2");
  assert.deepEqual(await reader.locator(".score").allTextContents(), [`${game.moves[0].word.length}`, "0"]);
});

test("a first page needs one script and one style sheet, and later pages need neither", async (t) => {
  const server = await Server.start(t);
  const page = await visitor(t, server, PHONE);
  const fetched = () => page.evaluate(() => performance.getEntriesByType("resource")
    .filter(({ name, transferSize }) => transferSize > 0 && !name.endsWith(".svg"))
    .map(({ name }) => name.split("/").at(-1)).sort());
  await page.goto("/");
  assert.deepEqual(await fetched(), ["site.css", "site.js"]);
  await button(page, "With a friend").tap();
  await page.waitForURL(/\/game\/\d+/);
  assert.deepEqual(await fetched(), []);
});
