// A guest who moves to another browser or signs in, and a forgotten password.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, begin, button, gameOf, see, visitor } from "./support/browser.js";
import { Server } from "./support/server.js";

test("a guest carries a game to another browser, and leaves it for an account only knowingly", async (t) => {
  const server = await Server.start(t);
  const [owner, messenger, browser] = [await visitor(t, server, PHONE), await visitor(t, server, PHONE), await visitor(t, server, PHONE)];
  await owner.goto("/account");
  await owner.locator("#password [name=name]").fill("ann");
  for (const field of ["password", "again"]) await owner.locator(`#password [name=${field}]`).fill("the old one");
  await owner.locator("#password button").tap();
  const code = await owner.locator("#new-code code").textContent();

  await begin(messenger, "kim", "With a bot");
  await gameOf(messenger);
  await messenger.goto("/account");
  await button(messenger, "Move to another browser").tap();
  await see(messenger, "It works once");
  await browser.goto(messenger.url());
  await button(browser, "Sign in").tap();
  await browser.getByRole("link", { name: "kim (guest)" }).waitFor();

  await browser.goto("/account");
  await browser.getByText("Forgot your password?").tap();
  const form = browser.locator("#recover");
  for (const [field, text] of Object.entries({ name: "ann", code, password: "a new one", again: "a new one" })) await form.locator(`[name=${field}]`).fill(text);
  await form.getByText("game #1").waitFor();
  assert.equal(await form.evaluate((fields) => fields.checkValidity()), false);
  if (process.env.PICTURES) await browser.screenshot({ path: `${process.env.PICTURES}/guest-account.png`, fullPage: true });
  await form.getByRole("checkbox").check();
  await form.getByRole("button").tap();
  assert.notEqual(await browser.locator("#new-code code").textContent(), code);
  if (process.env.PICTURES) await browser.screenshot({ path: `${process.env.PICTURES}/recovery-code.png` });
  await browser.getByRole("link", { name: "ann", exact: true }).first().waitFor();
});
