import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.mjs";
import { lanHost } from "./support/chromium.mjs";
import { startProxy } from "./support/proxy.mjs";
import { phone, useStage } from "./support/stage.mjs";

const stage = useStage();

const storedToken = async ({ page }) =>
  JSON.parse(await (await page.waitForFunction(() => localStorage["crownhead.token"])).jsonValue());

/** Waits until the cookie holds `token`. */
async function cookieHolds({ page }, token) {
  while (!(await page.context().cookies()).some(({ value }) => value === token)) {
    await page.waitForResponse(/api\/token/, { timeout: 200 }).catch(() => {});
  }
}

/** As Safari does after a week. */
async function wipeStorage(player) {
  await cookieHolds(player, await storedToken(player));
  await player.page.evaluate(() => [localStorage, sessionStorage].map((area) => area.clear()));
}

const limit = { timeout: 120_000 };

test("a seat outlasts script storage, over plain HTTP and under a sub-path", limit, async (t) => {
  const proxy = await startProxy(stage.server.port, "/checkers/");
  t.after(proxy.close);
  const player = await stage.player(`http://${lanHost}:${proxy.port}/checkers/`);
  await player.choose("computer");
  await player.reads("Your turn");
  await wipeStorage(player);
  await player.page.route("**/api/token", (route) => route.fulfill({ status: 502 }), { times: 1 });
  await player.page.reload();
  await player.play("11-15");
  assert.equal(await player.page.evaluate(() => document.cookie), "");
});

test(
  "the tab's second player leaves the cookie alone, and Forget me retires it",
  limit,
  async () => {
    const host = await stage.player();
    await host.choose("friend");
    const token = await storedToken(host);
    await host.press("Try the other seat");
    await host.press("Use up the link");
    await host.reads("Friend’s turn");
    await wipeStorage(host);
    await host.page.goto(stage.server.url);
    await host.sees("My games");
    assert.equal(await storedToken(host), token);

    await host.forget();
    await host.sees("This browser has been forgotten.");
    const next = await storedToken(host);
    assert.notEqual(next, token);
    await cookieHolds(host, next);
    assert.equal((await host.page.context().cookies()).length, 1);
  },
);

test("a pasted transfer link brings a player's games and name, and other text is explained", async () => {
  const [host] = await stage.friends();
  await host.setName("Ann");
  await host.pressInSettings("Continue on another device");
  const link = await host.page.getByLabel("Private link").inputValue();
  const app = await stage.player(`${stage.server.url}/guides`);
  await app.pressInSettings("Continue on another device");
  await app.page.getByLabel("paste a link").fill("hello");
  await app.press("Open");
  await app.sees("That is not a link");
  await assertAccessible(app.page);
  await app.page.getByLabel("paste a link").fill(`Here it is: ${link}.`);
  await app.press("Open");
  await app.press("Bring my games");
  await app.sees("Waiting for you");
  await app.press("Settings");
  await app.sees("Friends see you as Ann.");
  assert.equal(await app.page.getByLabel("Your name").inputValue(), "Ann");
});

test("a name is asked for at the first invitation alone, and shows as text wherever it is used", async () => {
  const name = "<b>Ann</b>";
  const host = await stage.player();
  await host.choose("friend");
  await host.page.getByLabel("Your name").fill("A".repeat(25));
  await host.press("Save");
  await host.sees("Use up to 24 characters");
  await assertAccessible(host.page);
  await host.page.getByLabel("Your name").fill(name);
  await host.press("Save");
  await host.sees(`Friends see you as ${name}.`);

  const guest = await stage.player(host.page.url());
  await guest.sees(`${name} invites you`);
  await guest.page.getByLabel("Your name").fill("سلمى");
  await guest.press("Join");
  await host.page.locator(".player bdi", { hasText: "سلمى" }).waitFor();
  await guest.reads(`${name}’s turn`);
  await host.press("Draw");
  await guest.sees(`${name} offers a draw.`);

  await host.page.goto(stage.server.url);
  await host.page.locator(".my-games bdi", { hasText: "سلمى" }).waitFor();
  const waiting = await host.page.locator(".awaited a", { hasText: "سلمى" }).boundingBox();
  assert.ok(waiting.y + waiting.height < phone.viewport.height);
  await assertAccessible(host.page);
  await host.choose("friend");
  await host.sees("Invite a friend");
  assert.equal(await host.page.getByLabel("Your name").count(), 0);
  await host.setName("");
  await guest.reads("Friend’s turn");
});

test("a name in the headline is whole while the line has room", async () => {
  const [host, guest] = await stage.friends();
  await host.setName("Grandma Rosemary");
  await guest.reads("Grandma Rosemary’s turn");
  const name = guest.page.locator("#headline bdi");
  assert.equal(await name.evaluate((box) => box.scrollWidth - box.clientWidth), 0);
});
