import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, button, confirm, gameOf, playBest, readyAt, see, tapWord, typeWord, visitor } from "./support/browser.js";
import { Server } from "./support/server.js";

test("a family with no account plays a whole game on one phone, reviews it and plays again", async (t) => {
  const server = await Server.start(t);
  const phone = await visitor(t, server, PHONE);
  await phone.goto("/");
  await phone.getByRole("link", { name: "At one device" }).tap();
  const field = (number) => phone.getByLabel(`Player ${number}`, { exact: true });
  await field(1).fill("Mum");
  await field(2).fill("mum");
  await phone.keyboard.press("Enter");
  await field(3).fill("Aunt Ira");
  await button(phone, "Start the game").tap();
  await see(phone, "Two of the names look the same");
  await field(2).fill("Olya");
  await phone.locator("[name=head_start_2]").fill("5");
  await button(phone, "Start the game").tap();

  await see(phone, "Mum, your move");
  let game = await gameOf(phone);
  assert.deepEqual(game.players.map(({ name, score }) => [name, score]), [["Mum", 0], ["Olya", 5], ["Aunt Ira", 0]]);
  await readyAt(phone, 0);
  await typeWord(phone, { word: `${game.start_word}q` });
  await button(phone, "Let it count").tap();
  await see(phone, "Olya, your move");

  await phone.locator("#word").fill("abc");
  await confirm(phone, "Pass");
  await see(phone, "Aunt Ira, your move");
  assert.equal(await phone.locator("#word").inputValue(), "");
  await phone.reload();
  const pages = { Mum: phone, Olya: phone, "Aunt Ira": phone };
  while (game.status === "playing") game = await playBest(pages, tapWord);
  assert.deepEqual(game.shortfalls, ["friendly", "friendly", "friendly"]);
  await see(phone, "Accuracy");

  await phone.goto("/game/1/mistakes?done=0");
  await see(phone, /^(Mum|Olya|Aunt Ira): You /);
  await button(phone, "Show the answer").tap();
  await see(phone, "The coach would play");
  assert.equal(await phone.getByText("missed words").count(), 0);

  await phone.goto("/game/1");
  await button(phone, "Rematch").tap();
  await phone.waitForURL("**/game/2");
  await see(phone, "Olya, your move");
});
