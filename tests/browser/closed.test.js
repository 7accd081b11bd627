import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, button, see, visitor } from "./support/browser.js";
import { Server } from "./support/server.js";

test("a pupil opens a page on a phone, is stopped at the door, and types the code", async (t) => {
  const server = await Server.start(t, "access = 'invited'", "chat = 'off'", "contact = 'the teacher in room 12'");
  const [teacher, pupil] = JSON.parse(server.admin("invite", "--json", "Koval", "Olena"));
  const desk = await visitor(t, server, PHONE);
  await desk.goto(teacher.link);
  await see(desk, "Sign in as Koval?");
  await button(desk, "Come in").tap();
  await desk.waitForURL(`${server.address}/`);
  assert.equal(await desk.locator("#chat").count(), 0);

  const phone = await visitor(t, server, PHONE);
  await phone.goto("/tournaments");
  await see(phone, "For an invitation, ask: the teacher in room 12");
  const code = phone.locator("#invited [name=code]");
  await code.fill("abcde");
  await button(phone, "Come in").tap();
  await see(phone, "This invitation is mistyped");
  await code.fill(pupil.code.toLowerCase().replaceAll("-", " "));
  await button(phone, "Come in").tap();
  await phone.waitForURL("**/tournaments");
  await see(phone, "Olena");

  server.admin("invitations", "withdraw", "Olena");
  await phone.reload();
  await see(phone, "invited people only");
});
