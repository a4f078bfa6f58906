import { createECDH, randomBytes } from "node:crypto";
import { EventEmitter, on, once } from "node:events";
import { createServer } from "node:http";

/** A push service on loopback, which takes every post and emits it under its path. */
export async function startPushService() {
  const posts = new EventEmitter();
  const service = createServer((asked, reply) => {
    asked.resume().on("end", () => {
      reply.writeHead(201, { Connection: "close" }).end();
      posts.emit(asked.url);
    });
  });
  await once(service.listen(0, "127.0.0.1").unref(), "listening");
  return { origin: `http://127.0.0.1:${service.address().port}`, posts };
}

/** Gives `player`'s browser subscriptions to `endpoint`, so that it never calls its maker's service. */
export async function stubPush(player, endpoint) {
  const keys = {
    p256dh: createECDH("prime256v1").generateKeys("base64url"),
    auth: randomBytes(16).toString("base64url"),
  };
  const context = player.page.context();
  await context.grantPermissions(["notifications"]);
  await context.addInitScript(
    ({ endpoint, keys }) => {
      if (!window.PushManager) return;
      const held = async () =>
        localStorage.subscribedWith && {
          endpoint,
          options: {
            applicationServerKey: Uint8Array.from(localStorage.subscribedWith.split(",")),
          },
          toJSON: () => ({ endpoint, keys }),
          unsubscribe: async () => delete localStorage.subscribedWith,
        };
      PushManager.prototype.getSubscription = held;
      PushManager.prototype.subscribe = ({ applicationServerKey }) => {
        localStorage.subscribedWith = applicationServerKey.join();
        return held();
      };
    },
    { endpoint, keys },
  );
}

/**
 * Hands `message` to the page's real service worker, as its push service would, and waits until it
 * is shown. Listing the notifications any sooner can make Chromium drop the new one.
 */
export async function deliver(page, message) {
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  const context = page.context();
  const worker = context.serviceWorkers()[0] ?? (await context.waitForEvent("serviceworker"));
  await worker.evaluate(() => {
    const { promise, resolve } = Promise.withResolvers();
    const { showNotification } = ServiceWorkerRegistration.prototype;
    self.shown = promise;
    self.registration.showNotification = (...notice) =>
      showNotification.apply(self.registration, notice).then(resolve);
  });
  await push(page, message);
  await worker.evaluate(() => self.shown);
}

async function push(page, message) {
  const devtools = await page.context().newCDPSession(page);
  const updates = on(devtools, "ServiceWorker.workerRegistrationUpdated");
  await devtools.send("ServiceWorker.enable");
  for await (const [{ registrations }] of updates) {
    if (!registrations.length) continue;
    const [{ registrationId, scopeURL }] = registrations;
    const pushed = {
      origin: new URL(scopeURL).origin,
      registrationId,
      data: JSON.stringify(message),
    };
    return devtools.send("ServiceWorker.deliverPushMessage", pushed);
  }
}

/** Waits until the notifications that show are those with `titles`, which are in order. */
export async function shows(page, titles) {
  const deadline = Date.now() + 60_000;
  for (;;) {
    const shown = await page.evaluate(async () => {
      const all = await (await navigator.serviceWorker.ready).getNotifications();
      return all.map(({ title }) => title.replace(/[\u2068\u2069]/g, "")).sort();
    });
    if (shown.join("\n") === titles.join("\n")) return;
    if (Date.now() > deadline) throw new Error(`These notifications show: ${shown}`);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}
