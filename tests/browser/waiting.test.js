import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, begin, button, confirm, friends, see, setHidden, visitor } from "./support/browser.js";
import { Server } from "./support/server.js";

test("a tab that opens in the background takes the seat only when it is shown", async (t) => {
  const server = await Server.start(t);
  const { ann } = await friends(t, server);
  const second = await ann.context().newPage();
  await second.addInitScript(() => Object.defineProperty(document, "hidden", { value: true, configurable: true }));
  await second.goto(ann.url());
  await button(second, "Play here").waitFor();
  assert.equal(await button(ann, "Play here").count(), 0);
  await setHidden(second, false);
  await button(ann, "Play here").waitFor();
});

test("a hidden tab comes back after a restart, and says that its place in the queue is gone", async (t) => {
  const server = await Server.start(t);
  const page = await visitor(t, server, PHONE);
  await begin(page, "ann", "Quick match");
  await see(page, "Looking for an opponent");
  await setHidden(page, true);
  await server.stop("SIGKILL");
  await server.launch();
  await see(page, "no longer in the queue");
  await setHidden(page, false);
  await button(page, "Look again").tap();
  await see(page, "Looking for an opponent");
});

test("a guest is called from a game with a bot, and leaves it for the friend", async (t) => {
  const server = await Server.start(t);
  const [ann, bob] = [await visitor(t, server, PHONE), await visitor(t, server, DESKTOP)];
  await begin(ann, "ann", "With a friend");
  const link = await ann.locator(".copyable code").first().textContent();
  await ann.goto("/");
  await button(ann, "With a bot").tap();
  await ann.locator("#move .primary:enabled").waitFor();
  await bob.goto(link);
  await bob.getByLabel("Name").fill("bob");
  await button(bob, "I am ready to play").click();
  await see(ann, "bob is waiting");
  await button(ann.locator("#banner"), "Play with bob").tap();
  await ann.locator("#agree").tap();
  await bob.locator("#composer").waitFor();
  await ann.locator(".scores").getByText("bob").waitFor();
});

test("a rush outlives a restart, and is finished only after a question", async (t) => {
  const server = await Server.start(t);
  const page = await visitor(t, server, PHONE);
  await page.goto("/train/rush");
  await button(page, "Start as a guest").tap();
  await button(page, "Start").tap();
  await button(page, "Skip").tap();
  await see(page, "0/1");
  await server.stop("SIGTERM");
  await page.locator("#offline").waitFor();
  await server.launch();
  await page.locator("#offline").waitFor({ state: "hidden" });
  await button(page, "Skip").tap();
  await see(page, "0/2");
  await confirm(page, "Finish");
  await button(page, "Once more").waitFor();
});
