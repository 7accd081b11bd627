// Turns this browser's notifications on and off, and keeps its subscription known to the server.
// Permission is asked for only on a tap. This runs on every page, live or not.

/** @typedef {"off" | "on" | "done" | "failed" | "blocked" | "install" | "unable"} State */

/** Where the browser notes what it has last told the server. */
const TOLD = "push";

const meta = document.getElementById("push");
const serverKey = meta?.getAttribute("content") ?? "";
const signIn = meta?.dataset.signIn;
const isAble = "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;
let isBusy = false;

/**
 * Works out the state, and shows it. A second tap meanwhile does nothing.
 * @param {() => Promise<State>} work
 */
async function settle(work) {
  if (isBusy) return;
  isBusy = true;
  document.documentElement.dataset.push = await work().catch(() => "failed");
  isBusy = false;
}

/** @param {PushSubscription} subscription */
function hasServerKey({ options }) {
  const bytes = String.fromCharCode(...new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0)));
  return bytes === atob(serverKey.replaceAll("-", "+").replaceAll("_", "/"));
}

/**
 * The server is told again each day, since it may have been restored from a backup.
 * @param {PushSubscription} subscription
 */
function noteOf({ endpoint }) {
  return [signIn, new Date().toDateString(), endpoint].join(" ");
}

/** @param {ServiceWorkerRegistration} registration */
async function subscribe({ pushManager }) {
  const old = await pushManager.getSubscription();
  if (old && !hasServerKey(old)) await old.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: serverKey });
  const answer = await fetch("/push", { method: "PUT", body: JSON.stringify(subscription) });
  if (!answer.ok) throw new Error(`the subscription got ${answer.status}`);
  localStorage.setItem(TOLD, noteOf(subscription));
}

/** @returns {Promise<State>} */
async function turnOn() {
  // Safari asks only if nothing has been awaited since the tap.
  const permission = await Notification.requestPermission();
  if (permission !== "granted") return permission === "denied" ? "blocked" : "off";
  await navigator.serviceWorker.register("/worker.js");
  await subscribe(await navigator.serviceWorker.ready);
  return "done";
}

/** @returns {Promise<State>} */
async function turnOff() {
  localStorage.removeItem(TOLD);
  const registration = await navigator.serviceWorker.getRegistration();
  for (const shown of (await registration?.getNotifications()) ?? []) shown.close();
  // Either of these alone stops the pushes, so neither waits for the other to succeed.
  await Promise.allSettled([
    signIn && fetch("/push", { method: "DELETE" }),
    registration?.pushManager.getSubscription().then((subscription) => subscription?.unsubscribe()),
  ]);
  return "off";
}

/**
 * How things stand. A subscription that was turned on and has lapsed, or is not yet known under
 * this sign-in, is renewed.
 * @returns {Promise<State>}
 */
async function look() {
  // Only Safari on an iPhone or an iPad has both of these, outside the home screen.
  const needsInstalling = "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;
  if (!isAble) return needsInstalling && isSecureContext ? "install" : "unable";
  const told = localStorage.getItem(TOLD);
  if (told && !signIn) return turnOff();
  if (Notification.permission === "denied") return "blocked";
  const registration = told && Notification.permission === "granted" && (await navigator.serviceWorker.getRegistration());
  if (!registration) return "off";
  if (!document.hidden) {
    for (const shown of await registration.getNotifications({ tag: location.pathname })) shown.close();
  }
  const subscription = await registration.pushManager.getSubscription();
  if (!subscription || !hasServerKey(subscription) || noteOf(subscription) !== told) await subscribe(registration);
  return "on";
}

if (meta) {
  addEventListener("click", (event) => {
    const button = event.target instanceof Element && event.target.closest("[data-push-turn]");
    if (button instanceof HTMLElement) settle(button.dataset.pushTurn === "on" ? turnOn : turnOff);
  });
  // The reader may have been to the browser's settings, or to another tab. A page from before a
  // sign-in knows nothing of it, and so must not end its subscription.
  addEventListener("visibilitychange", () => signIn && !document.hidden && settle(look));
  settle(look);
}
