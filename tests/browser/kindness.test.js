import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PHONE, begin, button, confirm, gameOf, nameToMove, playBest, readyAt, see, visitor,
} from "./support/browser.js";
import { Server } from "./support/server.js";

async function picture(page, name) {
  if (process.env.PICTURES) await page.screenshot({ path: `${process.env.PICTURES}/${name}.png`, fullPage: true });
}

test("two guests play with a head start and no clock, and take a move back across a restart", async (t) => {
  const server = await Server.start(t);
  const [ann, bob] = [await visitor(t, server, PHONE), await visitor(t, server, PHONE)];
  await ann.goto("/play");
  await ann.getByLabel("Name").fill("ann");
  await ann.getByLabel("Clock").selectOption("none");
  await ann.getByText("An even, kind game").click();
  assert.equal(await ann.getByLabel("Head start: seat 3").isVisible(), false);
  await ann.getByLabel("Head start: seat 2").fill("12");
  await ann.getByLabel("Hints: seat 2").check();
  await ann.getByLabel("Taking moves back").check();
  await picture(ann, "kind-form");
  await button(ann, "Open the table").click();

  await bob.goto(await ann.locator(".copyable code").first().textContent());
  await see(bob, "no clock · unrated · head start: the next to join +12");
  await picture(bob, "kind-invitation");
  await bob.getByLabel("Name").fill("bob");
  await button(bob, "I am ready to play").click();
  for (const page of [ann, bob]) await see(page, "head start: bob +12 · hints: bob");

  const pages = { ann, bob };
  const start = await gameOf(ann);
  const [first, second] = nameToMove(start) === "ann" ? [ann, bob] : [bob, ann];
  await playBest(pages);
  await readyAt(second, 1);
  await confirm(first, "Take my move back");
  await see(second, "asks to take back");
  await picture(second, "kind-request");
  await button(second, "Allow it").click();
  await see(first, "took a move back");

  await server.stop("SIGKILL");
  await server.launch();
  for (const page of [ann, bob]) await page.reload();
  const again = await gameOf(ann);
  assert.deepEqual([again.board, again.players, again.taken_back], [start.board, start.players, 1]);
  await playBest(pages);
  await playBest(pages);
  await confirm(ann, "Resign");
  await button(bob, "Rematch").waitFor();
  await picture(bob, "kind-result");
  assert.deepEqual((await gameOf(bob)).shortfalls, ["friendly", "friendly"]);
  assert.equal(await bob.getByText("Block").count(), 0);
});

test("a host gives a head start at the table, and a second tap changes nothing", async (t) => {
  const server = await Server.start(t);
  const ann = await visitor(t, server, PHONE);
  await begin(ann, "ann", "With a friend");
  for (const menu of ["An even, kind game", "Head start", "the next to join"]) {
    await ann.locator("summary").getByText(menu).click();
  }
  await button(ann, "+10").filter({ visible: true }).dblclick();
  await see(ann, "unrated · head start: the next to join +10");
  await picture(ann, "kind-table");
});

test("a head start that is too large is refused with its reason", async (t) => {
  const server = await Server.start(t);
  const ann = await visitor(t, server, PHONE);
  const form = { name: "ann", with: "table", clock: "none", head_start_1: "101" };
  const response = await ann.request.post("/play", { form, headers: { origin: server.address } });
  assert.match(await response.text(), /A head start is a whole number of points from 0 to 100/);
});
