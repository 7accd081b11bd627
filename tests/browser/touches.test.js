// A clumsy finger on a phone. The page's time is paused, so "just now" does not depend on the machine.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, begin, button, cell, confirm, friends, gameOf, nameToMove, playBest, readyAt, see, typeWord, visitor } from "./support/browser.js";
import { Server, bestMove } from "./support/server.js";

const SCREENS = [[320, 568], [360, 560], [375, 553], [390, 664], [412, 780], [844, 340], [568, 320]];
const LONG_ENOUGH_TO_AIM_MS = 600;

/** The same numbers from 0 to 1 in each run. */
function randomFrom(seed) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

const boardsPlace = (page) => page.evaluate(() => {
  const { x, y, width } = document.querySelector("#play .board").getBoundingClientRect();
  return [x, y + globalThis.scrollY, width].map(Math.round);
});

/** Has a page's time stand still, and returns the list of what it asks for that cannot be taken back. */
async function watch(page) {
  const asked = [];
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => {
    if (payload.startsWith('{"choose"')) asked.push(payload);
    if (payload.startsWith('{"play"')) asked.push("play");
  }));
  await page.clock.install();
  await page.reload();
  await page.locator("#composer").waitFor();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  return asked;
}

/** What a finger at this point is aimed at. */
const aimAt = (page, point) => page.evaluate(([x, y]) => {
  const control = document.elementFromPoint(x, y)?.closest("a, button");
  return control?.matches("a") ? "link" : control?.matches("#move .primary") ? "play" : control?.dataset.ask;
}, point);

async function touch(page, [x, y], way) {
  if (way !== "drag") {
    for (let tap = 0; tap < (way === "double" ? 2 : 1); tap++) await page.touchscreen.tap(x, y);
    return;
  }
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 60, y, { steps: 3 });
  await page.mouse.up();
}

test("while offers, chat and moves arrive, the board stays put and nothing is done that was not aimed at", async (t) => {
  const server = await Server.start(t);
  const pages = await friends(t, server);
  const { ann, bob } = pages;
  const asked = await watch(bob);
  const random = randomFrom(27);
  const pressAndAgree = (name) => button(ann, name).press("Enter").then(() => ann.locator("#agree").press("Enter"));
  let game = await gameOf(ann);
  const arrivals = {
    chat: async () => {
      const line = `line ${game.moves.length}`;
      await ann.locator("#say input").fill(line);
      await ann.keyboard.press("Enter");
      await bob.locator("#chat").getByText(line).waitFor();
    },
    draw: () => pressAndAgree("Offer a draw").then(() => button(bob, "Accept the draw").waitFor()),
    appeal: async () => {
      await typeWord(ann, { word: `${game.start_word}q` });
      await pressAndAgree("Let it count");
      await button(bob, "Allow the word").waitFor();
    },
    move: async () => readyAt(bob, (game = await playBest(pages)).moves.length),
  };

  for (const [round, [width, height]] of SCREENS.entries()) {
    await bob.setViewportSize({ width, height });
    const place = await boardsPlace(bob);
    if (nameToMove(game) === "bob") game = await playBest(pages);
    await readyAt(ann, game.moves.length);
    // A draw can be agreed only once half of the board is played.
    const offers = { 0: ["appeal"], 6: ["draw"] }[round] ?? [];
    for (const arrival of ["chat", ...offers, "move"]) {
      await bob.evaluate(() => globalThis.scrollTo(0, 0));
      await bob.clock.runFor(LONG_ENOUGH_TO_AIM_MS);
      const aims = [];
      while (aims.length < 8) {
        const point = [random() * width, height * (1 - random() ** 2)].map(Math.floor);
        const aim = await aimAt(bob, point);
        if (aim !== "link") aims.push({ point, aim });
      }
      asked.length = 0;
      await arrivals[arrival]();
      // One finger is on its way to the very spot where each new button has appeared.
      for (const fresh of await bob.locator("#alert button").all()) {
        const { x, y } = await fresh.boundingBox();
        assert.ok(y + 20 < height, `a question is out of sight at ${width}×${height}`);
        await touch(bob, [x + 20, y + 20], "tap");
        assert.equal(await bob.locator("dialog[open]").count(), 0, `${arrival}: a new button took the tap`);
      }
      for (const { point } of aims) await touch(bob, point, ["tap", "double", "drag"][Math.floor(random() * 3)]);
      const what = `${arrival} at ${width}×${height}`;
      assert.deepEqual(asked.filter((ask) => !aims.some(({ aim }) => aim === ask)), [], what);
      assert.deepEqual(await boardsPlace(bob), place, what);
      await bob.keyboard.press("Escape");
      await bob.locator("#clear").press("Enter");
      if (!offers.includes(arrival)) continue;
      await bob.locator("#alert button").last().press("Enter");
      await bob.locator("#alert button").first().waitFor({ state: "detached" });
    }
  }
  assert.deepEqual(await gameOf(ann), game);
});

test("on every screen the board, the clocks, the letters and Play are in view, and cover nothing", async (t) => {
  const server = await Server.start(t);
  const page = await visitor(t, server, PHONE);
  for (const [size, players] of [["5", "2"], ["7", "4"], ["9", "2"]]) {
    await page.goto("/play?words=uk");
    await page.locator("[name=size]").selectOption(size);
    await page.locator("[name=players]").selectOption(players);
    await button(page, "Practice with hints").tap();
    await page.locator("#move .primary:enabled").waitFor();
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      const [what, place] = [`${size} for ${players} at ${width}×${height}`, await boardsPlace(page)];
      await page.locator("[data-open]:not(.tile)").last().tap();
      await page.locator("#alphabet").waitFor();
      if (process.env.PICTURES) await page.screenshot({ path: `${process.env.PICTURES}/letters-${size}-${width}.png` });
      const outOfReach = await page.locator("#scores li, [data-cell], #move button, #alphabet button").evaluateAll((parts) =>
        parts.filter((part) => {
          const { x, y, width, height, bottom } = part.getBoundingClientRect();
          const isSmall = !part.dataset.cell && Math.min(width, height) < 20;
          return isSmall || bottom > globalThis.innerHeight || !part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }).map((part) => part.outerHTML));
      assert.deepEqual(outOfReach, [], what);
      assert.equal(await page.locator("#board .new").count(), 0, `${what}: the tap also chose a letter`);
      await page.locator("#clear").tap();
      await page.locator("#alphabet").waitFor({ state: "hidden" });
      assert.deepEqual(await boardsPlace(page), place, what);
    }
    await page.setViewportSize(PHONE.viewport);
    const place = await boardsPlace(page);
    await confirm(page, /^(Resign|Leave the game)$/);
    await page.locator("#composer").waitFor({ state: "detached" });
    assert.deepEqual(await boardsPlace(page), place, "the end of the game moves the board");
  }
});

test("a double tap on a letter keeps the puzzle, and one on Play keeps its answer", async (t) => {
  const server = await Server.start(t);
  const page = await visitor(t, server, PHONE);
  await page.request.post("/welcome", { form: { name: "kim", then: "/" }, headers: { origin: server.address } });
  await page.goto("/train/puzzles");
  await page.locator("#composer").waitFor();
  const asked = await watch(page);
  const middleOf = async (locator) => locator.boundingBox().then(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
  for (const letter of ["A", "K", "L", "T", "U"]) {
    await page.clock.runFor(LONG_ENOUGH_TO_AIM_MS);
    await page.locator("[data-open]:not(.tile)").first().tap();
    await touch(page, await middleOf(button(page, letter)), "double");
  }
  assert.deepEqual(asked, []);

  await button(page, "Show the answer").press("Enter");
  await page.locator("#agree").press("Enter");
  await see(page, "Here is the answer");
  await touch(page, await middleOf(page.locator("#onward button").first()), "double");
  assert.equal(asked.length, 1);
  await page.clock.runFor(LONG_ENOUGH_TO_AIM_MS);
  await touch(page, await middleOf(page.locator("#onward button").first()), "double");
  await page.locator("#composer").waitFor();
  assert.equal(asked.length, 2);
});

test("a letter that is typed after choosing a cell is placed there", async (t) => {
  const server = await Server.start(t);
  const kim = await visitor(t, server, DESKTOP);
  await begin(kim, "kim", "With a bot");
  await kim.locator("#move .primary:enabled").waitFor();
  await playBest({ kim }, async (page, move) => {
    await cell(page, move.cell).click();
    await page.keyboard.press(move.letter);
    for (const name of move.path) await cell(page, name).click();
    await page.locator("#move .primary").click();
  });
});

test("the finger is followed with no word from the server, and chat out of sight is told", async (t) => {
  const server = await Server.start(t);
  const pages = await friends(t, server);
  const { ann, bob } = pages;
  await ann.locator("#say input").fill("good luck");
  await bob.setViewportSize({ width: 320, height: 480 });
  await ann.keyboard.press("Enter");
  await bob.locator("#notice").getByText("good luck").waitFor();

  const move = bestMove(await gameOf(bob));
  server.process.kill("SIGSTOP");
  await cell(bob, move.cell).tap();
  await button(bob, move.letter.toUpperCase()).tap();
  for (const name of move.path) {
    await cell(bob, name).tap();
    assert.match(await cell(bob, name).getAttribute("class"), /path/);
  }
});
