// The service worker, which shows each push and opens its page. It answers no request and keeps no
// cache, so no page of a player stays in the browser. The server puts its version into the
// addresses of the pictures.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * A browser ends the subscription of a site whose push shows nothing, so even one that cannot be
 * read is shown.
 * @param {PushMessageData | null} data
 * @returns {{ title: string, body?: string, lang?: string, path: string }}
 */
function read(data) {
  const unread = { title: location.host, path: "/inbox" };
  try {
    return { ...unread, ...data?.json() };
  } catch {
    return unread;
  }
}

/**
 * Goes to a tab that has the page, and otherwise opens one, so that no game is navigated away from.
 * @param {string} path
 */
async function visit(path) {
  const wanted = new URL(path, location.origin);
  if (wanted.origin !== location.origin) return;
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => new URL(url).pathname === wanted.pathname);
  if (!(await tab?.focus().catch(() => null))) await worker.clients.openWindow(wanted.href);
}

/** @param {PushSubscriptionChangeEvent} change */
async function renew({ oldSubscription: old, newSubscription: given }) {
  const subscription = given ?? (old && (await worker.registration.pushManager.subscribe(old.options)));
  if (subscription) await fetch("/push", { method: "PUT", body: JSON.stringify(subscription) });
}

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (event) => {
  const { title, body, lang, path } = read(event.data);
  // A later notification for the same page takes the place of the earlier one.
  const options = { body, lang, tag: path, renotify: true, icon: "/assets/icon-192.png", badge: "/assets/badge.png" };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(visit(event.notification.tag));
});

worker.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew(event)));
