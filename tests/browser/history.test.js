// A player's past games, and the download of their data.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { button, confirm, friends, gameOf, playBest, see } from "./support/browser.js";
import { Server } from "./support/server.js";

test("a guest on a phone finds a game by its opponent, and downloads it with all else", async (t) => {
  const server = await Server.start(t);
  const pages = await friends(t, server);
  const [ann, bob] = Object.values(pages);
  await playBest(pages);
  await playBest(pages);
  const { id } = await gameOf(ann);
  await confirm(ann, "Resign");
  await see(bob, "You win!");

  await bob.goto("/player/bob");
  await bob.getByRole("link", { name: "All games" }).click();
  await bob.getByText("Opponent: anyone").click();
  await bob.getByRole("link", { name: "novice bot" }).click();
  await see(bob, "There are no such games.");
  await bob.getByText("Opponent: novice bot").click();
  await bob.getByLabel("Name").fill("ANN");
  await button(bob, "Find the games").click();
  await see(bob, "Opponent: ann");
  await bob.locator(`a[href="/game/${id}"]`).waitFor();

  await bob.goto("/account");
  const saving = bob.waitForEvent("download");
  await bob.getByRole("link", { name: "Download your data" }).click();
  const saved = JSON.parse(await readFile(await (await saving).path(), "utf8"));
  assert.equal(saved.player.name, "bob");
  assert.deepEqual(saved.games.map((game) => [game.id, game.moves.length]), [[id, 2]]);
});
