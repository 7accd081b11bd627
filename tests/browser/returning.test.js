import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, begin, button, friends, gameOf, nameToMove, nextMove, playBest, readyAt, see, setHidden, typeWord, visitor } from "./support/browser.js";
import { Server, bestMove } from "./support/server.js";

test("a reload keeps the seat and the half-typed word, and so does a crash of the server", async (t) => {
  const server = await Server.start(t);
  const pages = await friends(t, server);
  const game = await playBest(pages);
  const [mover, move] = [pages[nameToMove(game)], bestMove(game)];

  await mover.locator("#word").fill(move.word);
  await mover.reload();
  await see(mover, `${move.word.toUpperCase()} +${move.word.length}`);

  await server.stop("SIGKILL");
  await see(mover, "No connection");
  await mover.locator("#word").press("Enter");
  await server.launch();
  await mover.locator("#words").getByText(move.word).first().waitFor();
  const after = await playBest(pages);
  assert.deepEqual(after.moves.slice(0, 2).map(({ word }) => word), [game.moves[0].word, move.word]);
  assert.equal(after.moves.length, 3);
});

test("a move whose answer was lost is sent again, and made once even in a turn of two letters", async (t) => {
  const server = await Server.start(t);
  const page = await visitor(t, server, PHONE);
  let plays = 0;
  await page.routeWebSocket(/live/, (browser) => {
    const upstream = browser.connectToServer();
    browser.onMessage((message) => {
      upstream.send(message);
      if (message.startsWith('{"play"') && ++plays === 1) upstream.onMessage(() => browser.close());
    });
  });
  await page.goto("/play");
  await page.getByLabel("Name").fill("kim");
  await page.locator("[name=variant]").selectOption("royal");
  await button(page, "Practice with hints").tap();
  await page.locator("#move .primary:enabled").waitFor();

  const game = await gameOf(page);
  await typeWord(page, bestMove(game));
  await readyAt(page, game.moves.length + 1);
  await playBest({ kim: page });
  assert.equal(plays, 3);
  const own = (await gameOf(page)).moves.filter(({ seat }) => game.players[seat].name === "kim");
  assert.equal(own.length, 2);
  assert.equal(await page.locator("#advice.bad").count(), 0);
});

test("a slow answer is said to be on its way, until it comes", async (t) => {
  const server = await Server.start(t);
  const page = await visitor(t, server, PHONE);
  let release;
  const released = new Promise((settle) => (release = settle));
  await page.routeWebSocket(/live/, (browser) => {
    const upstream = browser.connectToServer();
    browser.onMessage((message) => {
      browser.send(JSON.stringify({ type: "working" }));
      released.then(() => upstream.send(message));
    });
  });
  await begin(page, "kim", "With a bot");
  await page.locator("#move .primary:enabled").waitFor();
  const move = bestMove(await gameOf(page));
  await typeWord(page, move);
  await see(page, "The server is still working on that");
  release();
  await page.locator("#words").getByText(move.word).first().waitFor();
  await page.locator("#slow").waitFor({ state: "hidden" });
});

test("a phone that was off the network comes back to the move that it missed", async (t) => {
  const server = await Server.start(t);
  const pages = await friends(t, server);
  const game = await gameOf(pages.ann);
  const [first, second] = game.players.map(({ name }) => pages[name]);
  await second.context().setOffline(true);
  await see(first, "is disconnected");
  await typeWord(first, bestMove(game));
  await nextMove(first, game);
  await second.context().setOffline(false);
  await playBest(pages);
  await first.getByText("is disconnected").waitFor({ state: "detached" });
});

test("a second tab takes the seat, and the first can take it back", async (t) => {
  const server = await Server.start(t);
  const { ann } = await friends(t, server);
  const second = await ann.context().newPage();
  await second.goto(ann.url());
  await button(ann, "Play here").click();
  await see(second, "on another screen");
});

test("the game waits while its host is in another window", async (t) => {
  const server = await Server.start(t);
  const [ann, bob] = [await visitor(t, server, PHONE), await visitor(t, server, DESKTOP)];
  await begin(ann, "ann", "With a friend");
  await bob.goto(await ann.locator(".copyable code").first().textContent());
  await setHidden(ann, true);
  await bob.getByLabel("Name").fill("bob");
  await button(bob, "I am ready to play").click();
  await see(bob, "not ready yet");
  await ann.waitForFunction(() => document.title.includes("bob is waiting"));
  await setHidden(ann, false);
  await bob.locator("#composer").waitFor();
});

test("a hidden tab in the queue calls, and goes to the game only when it is shown", async (t) => {
  const server = await Server.start(t);
  const [ann, bob] = [await visitor(t, server, DESKTOP), await visitor(t, server, PHONE)];
  await begin(ann, "ann", "Quick match");
  await see(ann, "Looking for an opponent");
  await setHidden(ann, true);
  await begin(bob, "bob", "Quick match");
  await ann.waitForFunction(() => document.title.includes("Your game is on"));
  await bob.locator("#composer").waitFor();
  assert.match(ann.url(), /queue/);
  await setHidden(ann, false);
  await ann.locator("#composer").waitFor();
});

test("someone who was banned while off the network is told why on return", async (t) => {
  const server = await Server.start(t);
  const page = await visitor(t, server, PHONE);
  await begin(page, "kim", "With a bot");
  await page.locator("#move .primary:enabled").waitFor();
  await page.context().setOffline(true);
  await see(page, "No connection");
  server.admin("ban", "account", "kim", "--reason", "Spam");
  await page.context().setOffline(false);
  await page.getByRole("heading", { name: /Spam/ }).waitFor();
});

test("a page whose script is refused says that it is not live, and asks until it comes", async (t) => {
  const server = await Server.start(t);
  const page = await visitor(t, server, PHONE);
  await page.route("**/site.js", (route) => route.fulfill({ status: 429, body: "" }));
  await begin(page, "kim", "With a bot");
  await gameOf(page);
  await see(page, "No connection");
  await page.unroute("**/site.js");
  await page.locator("#offline").waitFor({ state: "hidden" });
  await page.locator("#move .primary:enabled").waitFor();
  await playBest({ kim: page });
});

test("a phone that wakes with a dead connection replaces it within two seconds", async (t) => {
  const server = await Server.start(t);
  const pages = await friends(t, server);
  const waiter = pages[nameToMove(await gameOf(pages.ann)) === "ann" ? "bob" : "ann"];
  const upstreams = [];
  await waiter.routeWebSocket(/live/, (browser) => upstreams.push(browser.connectToServer()));
  await waiter.clock.install();
  await waiter.reload();
  await waiter.locator("#word").fill("q");
  await waiter.locator("#advice").filter({ hasNotText: "Tap a free cell" }).waitFor({ state: "attached" });
  upstreams[0].onMessage(() => {});
  await waiter.clock.pauseAt(await waiter.evaluate(() => Date.now() + 1000));
  await playBest(pages);

  await setHidden(waiter, false);
  await waiter.clock.runFor(1500);
  await readyAt(waiter, 1);
});
