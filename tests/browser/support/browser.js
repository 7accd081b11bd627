// People in headless Chromium. Any error in a page, a refused script or style included, fails the test.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { chromium } from "playwright-core";
import { PATIENCE_MS, bestMove, eventually, whenOver } from "./server.js";

export const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };

const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim();

export async function visitor(test, server, device, options = {}) {
  const browser = await chromium.launch({ executablePath });
  const context = await browser.newContext({ baseURL: server.address, locale: "en", ...device, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack));
  page.on("console", (message) => message.text().includes("Content Security Policy") && errors.push(message.text()));
  whenOver(test, async () => {
    await browser.close();
    assert.deepEqual(errors, []);
  });
  return page;
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const see = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();

/** Presses a button that asks first, and says yes. */
export async function confirm(page, name) {
  await page.locator("main").getByRole("button", { name, exact: true }).click();
  await page.locator("#agree").click();
}

/** Gives a name on the home page, and presses one of its buttons. */
export async function begin(page, name, choice) {
  await page.goto("/");
  await page.getByLabel("Name").fill(name);
  await button(page, choice).click();
}

/** The game that a page shows, as its player may read it. */
export async function gameOf(page) {
  await page.waitForURL(/\/game\/\d+/);
  return (await page.request.get(`/api${new URL(page.url()).pathname}`)).json();
}

export const nameToMove = (game) => game.players[game.to_move]?.name;
export const cell = (page, name) => page.locator(`[data-cell="${name}"]`);

export async function typeWord(page, { word }) {
  await page.locator("#word").fill(word);
  await page.keyboard.press("Enter");
}

async function placeLetter(page, move) {
  await cell(page, move.cell).tap();
  await page.locator("#alphabet").getByRole("button", { name: move.letter.toUpperCase(), exact: true }).tap();
}

export async function tapWord(page, move) {
  await placeLetter(page, move);
  for (const name of move.path) await cell(page, name).tap();
  await page.locator("#move .primary").tap();
}

/** One finger, from the first tile to the last. */
export async function dragWord(page, move) {
  await placeLetter(page, move);
  const touch = await page.context().newCDPSession(page);
  for (const [step, name] of move.path.entries()) {
    const { x, y, width } = await cell(page, name).boundingBox();
    const touchPoints = [{ x: x + width / 2, y: y + width / 2 }];
    await touch.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
    await cell(page, name).and(page.locator(".path")).waitFor();
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.locator("#move .primary").click();
}

/** Waits until the page offers this many moves' position to its player. */
export function readyAt(page, moves) {
  return page.locator(`#composer[data-position^="${moves}:"] #move .primary:enabled`).waitFor();
}

/** Waits for the move after this state of the game, and returns the next state. */
export function nextMove(page, game) {
  return eventually(() => `move ${game.moves.length + 1}`, async () => {
    const now = await gameOf(page);
    return now.moves.length > game.moves.length && now;
  });
}

/** Has whoever is to move make the best move. `pages` is by name. */
export async function playBest(pages, way = typeWord) {
  const game = await gameOf(Object.values(pages)[0]);
  const [page, move] = [pages[nameToMove(game)], bestMove(game)];
  await readyAt(page, game.moves.length);
  await way(page, move);
  const now = await nextMove(page, game);
  assert.equal(now.moves[game.moves.length].word, move.word);
  return now;
}

/** Two guests at the board, one invited by the other's link. */
export async function friends(test, server, hostDevice = DESKTOP, friendDevice = PHONE) {
  const [ann, bob] = [await visitor(test, server, hostDevice), await visitor(test, server, friendDevice)];
  await begin(ann, "ann", "With a friend");
  await bob.goto(await ann.locator(".copyable code").first().textContent());
  await bob.getByLabel("Name").fill("bob");
  await button(bob, "I am ready to play").click();
  for (const page of [ann, bob]) await page.locator("#composer").waitFor();
  return { ann, bob };
}

/** Puts a page behind another window, or brings it back. */
export const setHidden = (page, hidden) => page.evaluate((value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}, hidden);
