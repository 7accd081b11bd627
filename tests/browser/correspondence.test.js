import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, button, confirm, see, visitor } from "./support/browser.js";
import { Server } from "./support/server.js";

const PASSWORD = "correct horse";

const post = (page, server, path, form) => page.request.post(path, { form, headers: { origin: server.address } });

async function account(t, server, name) {
  const page = await visitor(t, server, PHONE);
  await post(page, server, "/account/password", { name, password: PASSWORD, again: PASSWORD });
  return page;
}

async function say(page, text) {
  await page.locator("#say input").fill(text);
  await page.locator("#say input").press("Enter");
  await page.locator("#chat").getByText(text).waitFor();
}

async function picture(page, name) {
  if (process.env.PICTURES) await page.screenshot({ path: `${process.env.PICTURES}/${name}.png`, fullPage: true });
}

test("an old invitation leads to the last word, which can be answered, and to the one rematch", async (t) => {
  const server = await Server.start(t);
  const [ann, bob] = [await account(t, server, "ann"), await account(t, server, "bob")];
  await ann.goto((await post(ann, server, "/play", { with: "friend", clock: "1d" })).url());
  const link = await ann.locator(".copyable code").first().textContent();
  await post(bob, server, link, {});
  await see(ann, "Reserve: ann 72 h · bob 72 h");
  await picture(ann, "correspondence");
  await confirm(ann, "Leave the game");
  await button(ann, "Rematch").click();
  await say(ann, "sorry, once more?");
  await ann.goto("about:blank");
  await server.stop("SIGKILL");
  await server.launch();

  await bob.goto(link);
  await see(bob, "sorry, once more?");
  await say(bob, "of course");
  await button(bob, "Accept the rematch").click();
  await bob.locator("#composer").waitFor();

  await ann.goto(link);
  await see(ann, "of course");
  await picture(ann, "correspondence-result");
  await ann.locator("#next").getByText("Go to the rematch").click();
  await ann.locator("#composer").waitFor();
  assert.equal(new URL(ann.url()).pathname, new URL(bob.url()).pathname);
});
