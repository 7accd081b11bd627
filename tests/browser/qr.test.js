import assert from "node:assert/strict";
import { test } from "node:test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { DESKTOP, PHONE, begin, button, see, visitor } from "./support/browser.js";
import { Server } from "./support/server.js";

/** What a camera reads off the screen. Only a code that is dark on light counts. */
async function scan(page, name) {
  await page.locator(".qr svg").scrollIntoViewIfNeeded();
  const path = process.env.PICTURES && `${process.env.PICTURES}/qr-${name}.png`;
  const { data, width, height } = PNG.sync.read(await page.screenshot({ path }));
  return jsQR(new Uint8ClampedArray(data), width, height, { inversionAttempts: "dontInvert" })?.data;
}

const shownLink = (page) => page.locator(".copyable code").first().textContent();

test("a table's code scans in every look, and welcomes a friend in the table's language", async (t) => {
  const server = await Server.start(t);
  const host = await visitor(t, server, PHONE, { locale: "uk" });
  await host.goto("/");
  await host.getByLabel("Ім'я").fill("Тітка Іра");
  await button(host, "З другом").click();
  const link = await shownLink(host);
  for (const colorScheme of ["light", "dark"]) {
    for (const forcedColors of ["active", "none"]) {
      await host.emulateMedia({ colorScheme, forcedColors });
      assert.equal(await scan(host, `table-${colorScheme}`), link, `${colorScheme} ${forcedColors}`);
    }
  }

  const friend = await visitor(t, server, PHONE, { locale: "de" });
  await friend.goto(link);
  await see(friend, "Тітка Іра");
  await friend.getByLabel("Ім'я").fill("Olya K");
  await friend.keyboard.press("Enter");
  await friend.locator("#composer").waitFor();
  await see(host, "Olya K");
  await friend.goto("/rules");
  assert.equal(await friend.locator("html").getAttribute("lang"), "uk");
});

test("a tournament's link and a guest's link to another browser have codes too", async (t) => {
  const server = await Server.start(t, "tournaments.schedule = []");
  await server.newcomer(t, "ann");
  const made = server.run("ann", "tournament new --system arena");
  const page = await visitor(t, server, DESKTOP, { colorScheme: "dark" });
  await page.goto(server.run("ann", "web").trim());
  await button(page, "Sign in").click();
  await page.waitForURL((address) => !address.pathname.startsWith("/sign-in"));
  await page.goto("/tournament/1");
  assert.equal(await scan(page, "tournament"), made.match(/http\S+/)[0]);

  const guest = await visitor(t, server, PHONE);
  await begin(guest, "gus", "With a friend");
  await guest.waitForURL(/\/game\//);
  await guest.goto("/account");
  await button(guest, "Move to another browser").click();
  await guest.locator("#link").waitFor();
  assert.equal(await scan(guest, "guest"), await shownLink(guest));
});
