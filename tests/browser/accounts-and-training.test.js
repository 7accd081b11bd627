// Accounts, tournaments and training.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, begin, button, confirm, gameOf, playBest, see, tapWord, typeWord, visitor } from "./support/browser.js";
import { Server, legalMoves, eventually } from "./support/server.js";

const PASSWORD = "correct horse";

async function setPassword(page) {
  await page.locator("#password").getByLabel("Password").fill(PASSWORD);
  await page.getByLabel("Once more").fill(PASSWORD);
  await page.locator("#password button").click();
  await see(page, "Saved.");
}

async function signIn(page, name, password) {
  await page.goto("/account");
  await page.locator("#enter").getByLabel("Name").fill(name);
  await page.locator("#enter").getByLabel("Password").fill(password);
  await page.locator("#enter button").click();
}

/** The moves of the position on the page, best first. */
async function solutions(page) {
  const position = await page.locator("#composer").getAttribute("data-position");
  const used = (await page.locator("section:has(> h2:text('Already played')) p").textContent()).split(", ");
  return legalMoves({ lang: "en", variant: "classic", board: position.split(":")[1].match(/.{5}/g), used });
}

test("a guest sets a password, signs out and in, is cut off by a reset, and deletes the account", async (t) => {
  const server = await Server.start(t);
  const page = await visitor(t, server, PHONE);
  await begin(page, "kim", "With a bot");
  await page.getByRole("link", { name: "kim (guest)" }).tap();
  await setPassword(page);
  await button(page, "Sign out").tap();
  await page.getByRole("link", { name: "Sign in" }).waitFor();

  await signIn(page, "kim", "a wrong one");
  await page.getByRole("alert").filter({ hasText: "password" }).waitFor();
  await signIn(page, "kim", PASSWORD);
  await see(page, "play now");
  const password = server.admin("reset-password", "kim").match(/\w{10}-\w{10}/)[0];
  await see(page, "password has been changed");
  await page.reload();
  await page.getByRole("link", { name: "Sign in" }).waitFor();

  await signIn(page, "kim", password);
  await page.getByRole("link", { name: "kim", exact: true }).first().tap();
  await page.locator("summary").getByText("Delete the account").tap();
  await page.locator("#delete input").fill("kim");
  await page.locator("#delete button").tap();
  await see(page, "has been deleted");
  assert.equal((await page.request.get("/player/kim")).status(), 404);
});

test("a key's link signs a browser in, where its owner runs a tournament that a guest wins by link", async (t) => {
  const server = await Server.start(t, "timings.round_pause = '100ms'");
  (await server.newcomer(t, "ann")).process.kill();
  const [ann, bob] = [await visitor(t, server, DESKTOP), await visitor(t, server, PHONE)];
  await ann.goto(server.run("ann", "web").trim());
  await button(ann, "Sign in").click();
  await ann.getByRole("link", { name: "Tournaments" }).first().click();
  await ann.locator("[name=title]").fill('<i>"Cup"</i>');
  await button(ann, "Make the tournament").click();
  await button(ann, "Take part").click();

  await bob.goto(await ann.locator(".copyable code").first().textContent());
  await see(bob, 'You are invited: <i>"Cup"</i>');
  await bob.getByLabel("Name").fill("bob");
  await button(bob, "Take part").tap();
  await see(bob, "You are in.");
  const stranger = await visitor(t, server, PHONE);
  await stranger.goto(bob.url());

  await confirm(ann, "Start now");
  await gameOf(bob);
  for (let move = 0; move < 6; move++) await playBest({ ann, bob });
  await confirm(ann, "Resign");
  await bob.getByRole("link", { name: "To the tournament" }).tap();
  await see(bob, "Your place: 1 of 2");
  await see(stranger, "First place: bob");
  await stranger.locator(".podium").getByRole("link", { name: "bob" }).waitFor();
  await see(stranger, "bob +2 · ann +0");
});

test("a player follows, challenges and blocks from a profile, and manages blocks and keys", async (t) => {
  const server = await Server.start(t);
  for (const name of ["ann", "bob"]) (await server.newcomer(t, name)).process.kill();
  const ann = await visitor(t, server, PHONE);
  await ann.goto(server.run("ann", "web").trim());
  await button(ann, "Sign in").tap();
  await ann.waitForURL(`${server.address}/`);
  await ann.goto("/player/bob");
  await button(ann, "Follow").tap();
  await button(ann, "Unfollow").waitFor();
  await ann.goto("/friends");
  await ann.locator("summary").getByText("bob").tap();
  await button(ann, "Challenge").tap();
  await see(ann, "bob is invited");

  await ann.goto("/player/bob");
  await confirm(ann, "Block bob");
  await button(ann, "Unblock bob").waitFor();
  assert.equal(await ann.getByText(/^(Challenge|Follow|Unfollow)$/).count(), 0);
  await ann.goto("/account");
  await button(ann, "Unblock bob").tap();
  await button(ann, "Unblock bob").waitFor({ state: "detached" });

  const removeTheKey = async () => {
    await ann.getByRole("button", { name: /^Remove SHA256:/ }).tap();
    await ann.locator("#agree").tap();
  };
  await removeTheKey();
  await see(ann, "That is your only way in");
  await setPassword(ann);
  await removeTheKey();
  await eventually(() => "the key to go", () => JSON.parse(server.admin("player", "ann", "--json")).keys.length === 0);
});

test("the daily puzzle starts only at its button, outlives a reload, and takes one try", async (t) => {
  const server = await Server.start(t);
  const page = await visitor(t, server, PHONE);
  await page.goto("/puzzle");
  await button(page, "Start as a guest").tap();
  assert.equal(await page.locator("#composer").count(), 0);
  await button(page, "Start").tap();
  await page.getByRole("timer").waitFor();
  await page.reload();

  const moves = await solutions(page);
  await typeWord(page, { word: moves.at(-1).word.padEnd(20) });
  await button(page, "Go back").tap();
  await button(page, "Clear the word").tap();
  await tapWord(page, moves[0]);
  await see(page, "You found the best word!");
  await page.locator("#leaders .own").waitFor();
  await page.reload();
  await see(page, "You found the best word!");
});

test("puzzles follow one another, and a rush counts without stopping, even for a reload", async (t) => {
  const server = await Server.start(t);
  const page = await visitor(t, server, DESKTOP);
  await page.goto("/train/puzzles");
  await button(page, "Start as a guest").click();
  await confirm(page, "Show the answer");
  await see(page, "Here is the answer");
  await page.context().setOffline(true);
  await page.locator("#offline").waitFor();
  await page.context().setOffline(false);
  await page.locator("#offline").waitFor({ state: "hidden" });
  await see(page, "Here is the answer");
  await button(page, "Next").click();
  await page.locator("#composer").waitFor();
  await see(page, "0/1");

  await page.goto("/train/rush");
  await button(page, "Start").click();
  await typeWord(page, (await solutions(page))[0]);
  await page.locator("#figures").getByText(/^[01]\/1$/).waitFor();
  await page.reload();
  await button(page, "Skip").click();
  await page.locator("#figures").getByText(/^[01]\/2$/).waitFor();
});

test("a visitor with no name learns from an invitation, through a lost connection, and comes back to it", async (t) => {
  const server = await Server.start(t);
  const [ann, bob] = [await visitor(t, server, DESKTOP), await visitor(t, server, PHONE)];
  await begin(ann, "ann", "With a friend");
  await bob.goto(await ann.locator(".copyable code").first().textContent());
  await bob.getByRole("link", { name: "Learn to play in a minute" }).tap();
  await tapWord(bob, { cell: "b2", letter: "b", path: ["b2", "b3", "c3", "d3", "e3"] });
  await see(bob, "A word may turn corners");
  await bob.context().setOffline(true);
  await bob.locator("#offline").waitFor();
  await bob.context().setOffline(false);
  await bob.locator("#offline").waitFor({ state: "hidden" });
  for (const next of ["a word of your own", "the whole game"]) {
    for (const hint of ["Hint: a good word", "Hint: put", /^Hint: [A-Z]+$/]) {
      await button(bob, "Hint").tap();
      await see(bob, hint);
    }
    await typeWord(bob, { word: (await bob.locator("#status").textContent()).split(" ")[1] });
    await see(bob, next);
  }
  await bob.getByRole("link", { name: "Continue" }).tap();
  await see(bob, "ann invites you");
  assert.deepEqual(await bob.context().cookies(), []);
});

test("an account reports a meaning, and starts a rated game from the home page", async (t) => {
  const server = await Server.start(t);
  const page = await visitor(t, server, PHONE);
  const form = { name: "kim", password: PASSWORD, again: PASSWORD };
  await page.request.post("/account/password", { form, headers: { origin: server.address } });
  await page.goto("/word?word=brain");
  await button(page, "Report a wrong meaning").tap();
  await see(page, "Thank you");
  assert.match(server.admin("words"), /meaning +brain/);
  await page.goto("/");
  await page.getByRole("button", { name: "Rated: level 1 bot" }).tap();
  assert.equal((await gameOf(page)).rated, true);
});

test("an invited player signs in on the way, and a double tap sends a form once", async (t) => {
  const server = await Server.start(t);
  const [ann, bob] = [await visitor(t, server, DESKTOP), await visitor(t, server, PHONE)];
  const form = { name: "bob", password: PASSWORD, again: PASSWORD };
  await ann.request.post("/account/password", { form, headers: { origin: server.address } });
  await ann.context().clearCookies();
  await begin(ann, "ann", "With a friend");
  await bob.goto(await ann.locator(".copyable code").first().textContent());
  await bob.getByRole("link", { name: "Sign in" }).tap();
  await bob.locator("#enter").getByLabel("Name").fill("bob");
  await bob.locator("#enter").getByLabel("Password").fill(PASSWORD);
  await bob.locator("#enter button").tap();
  await see(bob, "ann invites you");
  await bob.waitForLoadState();

  const wereSent = await button(bob, "I am ready to play").evaluate((control) => {
    const sent = [];
    addEventListener("submit", (event) => sent.push(!event.defaultPrevented));
    control.click();
    control.click();
    return sent;
  });
  assert.deepEqual(wereSent, [true, false]);
  await bob.locator("#composer").waitFor();
});
