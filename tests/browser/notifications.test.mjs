import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.mjs";
import { lanHost } from "./support/chromium.mjs";
import { deliver, shows, startPushService, stubPush } from "./support/notifications.mjs";
import { startProxy } from "./support/proxy.mjs";
import { useStage } from "./support/stage.mjs";

const service = await startPushService();
const stage = useStage(["--push-origins", service.origin]);
const posted = (path) => once(service.posts, path, { signal: AbortSignal.timeout(60_000) });

async function withPush(path, url = stage.server.url) {
  const player = await stage.visitor();
  await stubPush(player, service.origin + path);
  await player.page.goto(url);
  return player;
}

async function invite(host) {
  await host.choose("friend");
  return host.page.getByLabel("Invitation link").inputValue();
}

const isSubscribed = ({ page }) => page.evaluate(() => "subscribedWith" in localStorage);

test("notifications are offered after a move, and come for a game behind another screen", async () => {
  const host = await stage.player();
  const guest = await withPush("/guest", await invite(host));
  await guest.press("Join");
  await host.play("11-15");
  await guest.reads("Your turn");
  assert.equal(await guest.page.getByText("Notify me").count(), 0);
  await guest.play("24-20");
  await guest.sees("Hear when it’s your turn?");
  await assertAccessible(guest.page);
  await guest.press("Notify me");
  await guest.sees("Notifications are on");
  await guest.follow("How to play");
  await guest.sees("Back to game");
  await Promise.all([posted("/guest"), host.play("8-11")]);
});

test("a host in a hidden tab is told of their friend, and can switch that off", async () => {
  const host = await withPush("/host");
  const link = await invite(host);
  await host.press("Notify me when they join");
  await host.sees("Notifications are on");
  await host.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  const guest = await stage.player(link);
  await Promise.all([posted("/host"), guest.press("Join")]);

  await host.page.reload();
  await host.press("Settings");
  await host.activate(host.page.getByRole("checkbox", { name: "Notify me", checked: true }));
  await host.page.waitForFunction(() => !localStorage.subscribedWith);
  await host.activate(host.page.getByRole("checkbox", { name: "Notify me", checked: false }));
  await host.sees("Notifications are on");
  assert.ok(await isSubscribed(host));
  await host.press("Close");
  await host.forget();
  await host.page.waitForFunction(() => !localStorage.subscribedWith);
});

test("the tab's second player is never offered notifications", async () => {
  const host = await withPush("/first");
  await invite(host);
  const first = await host.client();
  const game = host.page.url().split("/").at(-1);
  await host.press("Try the other seat");
  await host.press("Use up the link");
  await host.reads("Friend’s turn");
  await first.move(await first.open(game));
  await first.close();
  await host.play("24-20");
  await host.sees("Tell them it’s their turn");
  assert.equal(await isSubscribed(host), false);
});

test("under a sub-path a game has one notification, which leads to it and goes when it is seen", async (t) => {
  const proxy = await startProxy(stage.server.port, "/games/checkers/");
  t.after(proxy.close);
  const player = await withPush("/reader", `http://127.0.0.1:${proxy.port}/games/checkers/`);
  const { page } = player;
  const link = await invite(player);
  const game = link.split("/").at(-1);
  await player.follow("Crownhead, home");
  await deliver(page, { kind: "joined", game, name: "<b>Ann</b>" });
  await shows(page, ["<b>Ann</b> is ready to play"]);
  await deliver(page, { kind: "turn", game, name: "Ann" });
  await shows(page, ["Your turn against Ann"]);
  await deliver(page, { kind: "from-a-later-release", game: "another" });
  await shows(page, ["News of your game", "Your turn against Ann"]);

  // Only a real tap may open or focus a window, so the worker's calls are recorded instead.
  const [worker] = page.context().serviceWorkers();
  const tap = (tag) =>
    worker.evaluate(async (tag) => {
      const [notification] = await self.registration.getNotifications({ tag });
      return new Promise((resolve) => {
        self.clients.openWindow = async (url) => resolve(`open ${url}`);
        WindowClient.prototype.focus = async function () {
          resolve(`focus ${this.url}`);
        };
        const event = new NotificationEvent("notificationclick", { notification });
        self.dispatchEvent(Object.assign(event, { waitUntil() {} }));
      });
    }, tag);
  assert.equal(await tap("another"), `open ${link.replace(game, "another")}`);
  await shows(page, ["Your turn against Ann"]);
  await page.goto(link);
  await shows(page, []);
  await player.sees("Waiting for a friend");
  await deliver(page, { kind: "ended", game });
  await shows(page, ["Your game has ended"]);
  assert.equal(await tap(game), `focus ${link}`);
});

test("over plain HTTP the page says what is lacking, and offers the link to send", async () => {
  const host = await stage.player(`http://${lanHost}:${stage.server.port}/`);
  const link = await invite(host);
  const guest = await stage.player(link);
  await guest.press("Join");
  await host.play("11-15");
  await guest.page.close();
  await host.sees("Notifications need this site to be served over HTTPS.");
  await assertAccessible(host.page);
  await host.press("Tell them it’s their turn");
  assert.equal(await host.page.getByLabel("Link to this game").inputValue(), link);
  await assertAccessible(host.page);
});

test("an iPhone's tab is told of the Home Screen, and nudges through the share sheet", async () => {
  const host = await stage.visitor();
  await host.page.addInitScript(() => {
    delete window.PushManager;
    delete window.Notification;
    navigator.standalone = false;
    navigator.share = async (message) => Object.assign(window, { shared: message });
  });
  await host.page.goto(stage.server.url);
  const link = await invite(host);
  await host.sees("Add to Home Screen");
  const guest = await stage.player(link);
  await guest.press("Join");
  await host.play("11-15");
  await guest.page.close();
  await host.press("Tell them it’s their turn");
  assert.equal(await host.page.evaluate(() => window.shared.url), link);
});

test("a browser that has blocked notifications is told where to allow them", async () => {
  const player = await stage.visitor();
  await player.page.addInitScript(() =>
    Object.defineProperty(Notification, "permission", { value: "denied" }),
  );
  await player.page.goto(stage.server.url);
  await player.press("Settings");
  await player.sees("Notifications are blocked");
});
