// Notifications. The browser's own push service is replaced in each page, so that nothing here asks
// a real one for a subscription, and the server may write only to a port of the test's own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createECDH, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, begin, button, gameOf, nameToMove, playBest, see, visitor } from "./support/browser.js";
import { Server, eventually, whenOver } from "./support/server.js";

async function start(t) {
  const service = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(service, "listening");
  whenOver(t, () => service.close());
  const host = `127.0.0.1:${service.address().port}`;
  const server = await Server.start(t, `web.push_hosts = ['${host}']`);
  return { server, host };
}

/** A phone that will allow notifications, and counts how often it is asked to. */
async function phone(t, { server, host }) {
  const page = await visitor(t, server, PHONE, { permissions: ["notifications"] });
  const keys = { p256dh: createECDH("prime256v1").generateKeys("base64url"), auth: randomBytes(16).toString("base64url") };
  await page.context().addInitScript((given) => {
    const ask = Notification.requestPermission;
    Notification.requestPermission = () => ((localStorage.asked = Number(localStorage.asked ?? 0) + 1), ask.call(Notification));
    const current = () => localStorage.subscribedWith ? {
      endpoint: given.endpoint,
      options: { applicationServerKey: Uint8Array.fromBase64(localStorage.subscribedWith, { alphabet: "base64url" }).buffer },
      toJSON: () => given,
      unsubscribe: async () => delete localStorage.subscribedWith,
    } : null;
    PushManager.prototype.getSubscription = async () => current();
    PushManager.prototype.subscribe = async (options) => ((localStorage.subscribedWith = options.applicationServerKey), current());
  }, { endpoint: `https://${host}/${keys.auth}`, keys });
  return page;
}

const stored = (page, name) => page.evaluate((key) => localStorage.getItem(key), name);
const picture = (page, name) => process.env.PICTURES && page.screenshot({ path: join(process.env.PICTURES, `push-${name}.png`), fullPage: true });

function subscriptions(server, count) {
  const script = "import sqlite3; print(*sqlite3.connect('balda.db').execute('SELECT count(*) FROM subscriptions').fetchone())";
  const read = () => execFileSync("python3", ["-c", script], { cwd: server.directory });
  return eventually(() => `${count} subscriptions`, () => Number(read()) === count);
}

test("permission is asked on a tap at a table, and the subscription follows the sign-in", async (t) => {
  const { server, host } = await start(t);
  const page = await phone(t, { server, host });
  await begin(page, "ann", "With a friend");
  await button(page, "Notify me when someone comes").waitFor();
  await picture(page, "table");
  assert.equal(await stored(page, "asked"), null);
  await button(page, "Notify me when someone comes").tap();
  await see(page, "Notifications are on");
  await subscriptions(server, 1);

  await page.goto("/account");
  await button(page, "Turn off in this browser").tap();
  await subscriptions(server, 0);
  await page.reload();
  await button(page, "Turn on in this browser").waitFor();
  await picture(page, "account");
  await page.getByLabel("A message").uncheck();
  await button(page, "Keep this choice").tap();
  await see(page, "Saved.");
  assert.deepEqual([await page.getByLabel("A message").isChecked(), await page.getByLabel("A challenge").isChecked()], [false, true]);
  await button(page, "Turn on in this browser").tap();
  await see(page, "Notifications are on");

  // The server has another key after it has lost its data, and the browser moves over by itself.
  const key = await stored(page, "subscribedWith");
  await page.evaluate(() => (localStorage.subscribedWith = "AAAA"));
  await page.reload();
  await see(page, "Notifications are on");
  assert.deepEqual([await stored(page, "subscribedWith"), await stored(page, "asked")], [key, "2"]);

  await button(page, "Sign out").tap();
  await subscriptions(server, 0);
  await page.locator('html[data-push="off"]').waitFor();
  assert.equal(await stored(page, "subscribedWith"), null);
});

test("the worker shows each push, one for a page, and a tap opens that page", async (t) => {
  const { server, host } = await start(t);
  const page = await phone(t, { server, host });
  await begin(page, "ann", "With a friend");
  const tools = await page.context().newCDPSession(page);
  const registered = new Promise((settle) => tools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [one] }) => one && settle(one)));
  await tools.send("ServiceWorker.enable");
  await button(page, "Notify me when someone comes").tap();
  await see(page, "Notifications are on");
  const { registrationId } = await registered;
  const shown = () => page.evaluate(async () => {
    const all = await (await navigator.serviceWorker.ready).getNotifications();
    return all.map(({ tag, body }) => `${tag} ${body}`).sort().join("|");
  });
  const deliver = async (data, expected) => {
    await tools.send("ServiceWorker.deliverPushMessage", { origin: server.address, registrationId, data });
    await eventually(() => expected, async () => (await shown()) === expected);
  };
  const message = (body) => JSON.stringify({ title: "Balda", body, lang: "en", path: "/rules" });
  await deliver(message("first"), "/rules first");
  await deliver(message("<b>second"), "/rules <b>second");
  await deliver("no JSON", "/inbox |/rules <b>second");

  // No test can make the tap that allows a window to open, so the worker's calls are noted instead.
  const [worker] = page.context().serviceWorkers();
  const tap = (path) => worker.evaluate(async (tag) => {
    const called = new Promise((settle) => {
      self.clients.openWindow = async (address) => settle(`open ${address}`);
      self.WindowClient.prototype.focus = async function () { settle(`focus ${this.url}`); return this; };
    });
    const [notification] = await self.registration.getNotifications({ tag });
    self.dispatchEvent(Object.assign(new self.NotificationEvent("notificationclick", { notification }), { waitUntil() {} }));
    return called;
  }, path);
  assert.equal(await tap("/inbox"), `open ${server.address}/inbox`);
  await page.goto("/rules");
  await eventually(() => "the open page's notification to go", async () => (await shown()) === "");
  await deliver(message("third"), "/rules third");
  assert.equal(await tap("/rules"), `focus ${server.address}/rules`);

  assert.deepEqual(await page.evaluate(() => caches.keys()), []);
  assert.match(await (await page.request.get("/worker.js")).text(), /"\/assets\/[0-9a-f]{8}\/badge.png"/);
  assert.deepEqual((await tools.send("Page.getAppManifest")).errors, []);
  const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
});

test("the offer comes after a correspondence move, and an iPhone is told how to install", async (t) => {
  const site = await start(t);
  const pages = { ann: await phone(t, site), bob: await phone(t, site) };
  for (const [name, page] of Object.entries(pages)) {
    const form = { name, password: "correct horse", again: "correct horse" };
    await page.request.post("/account/password", { form, headers: { origin: site.server.address } });
  }
  await pages.ann.goto("/play");
  await pages.ann.locator("[name=clock]").selectOption("3d");
  await pages.ann.locator('button[value="friend"]').tap();
  await pages.bob.goto(await pages.ann.locator(".copyable code").first().textContent());
  await pages.bob.locator("main button.primary").tap();
  await pages.bob.locator("#composer").waitFor();
  const mover = pages[nameToMove(await gameOf(pages.bob))];
  assert.equal(await button(mover, "Notify me of my turn").count(), 0);
  await playBest(pages);
  await button(mover, "Notify me of my turn").waitFor();
  await picture(mover, "move");

  await mover.addInitScript(() => {
    delete window.PushManager;
    navigator.standalone = false;
  });
  await mover.reload();
  await mover.locator("summary", { hasText: "Notify me of my turn" }).tap();
  await see(mover, "Add to Home Screen");
  await picture(mover, "iphone");
});
