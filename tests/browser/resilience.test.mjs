import assert from "node:assert/strict";
import { test } from "node:test";
import { Client } from "../support/client.mjs";
import { startServer } from "../support/server.mjs";
import { assertAccessible } from "./support/axe.mjs";
import { lanHost } from "./support/chromium.mjs";
import { fork } from "./support/games.mjs";
import { Player } from "./support/player.mjs";
import { startProxy } from "./support/proxy.mjs";
import { useStage } from "./support/stage.mjs";

const stage = useStage();

async function proxied(t, prefix = "/") {
  const proxy = await startProxy(stage.server.port, prefix);
  t.after(proxy.close);
  return proxy;
}

/** A friend game whose host is behind a proxy that the test can cut. */
async function overShakyLink(t, settings) {
  const proxy = await proxied(t);
  const host = await stage.player(`http://127.0.0.1:${proxy.port}/`);
  await host.create({ mode: "friend", ...settings });
  const guest = await stage.player(host.page.url().replace(proxy.port, stage.server.port));
  await guest.press("Join");
  await host.reads("Your turn");
  const mend = () => {
    proxy.mend();
    return host.page.evaluate(() => dispatchEvent(new Event("online")));
  };
  return { host, guest, cut: proxy.cut, mend };
}

test("a chain survives a reconnection in its middle", async (t) => {
  const { host, guest, cut, mend } = await overShakyLink(t, { fen: fork });
  await host.play("10x19");
  cut();
  await host.sees("Reconnecting…");
  await guest.sees("away");
  await mend();
  await guest.sees("here");
  await host.tap("26", ".target");
  await guest.sees("10x19x26");
});

test("a move tapped while offline is played once the connection is back", async (t) => {
  const { host, guest, cut, mend } = await overShakyLink(t);
  cut();
  await host.play("11-15");
  await host.sees("Your move will be sent when you are back online.");
  await mend();
  await guest.play("22-18");
  await host.sees("22-18");
  assert.deepEqual(await host.page.locator(".moves li button").allTextContents(), [
    "11-15",
    "22-18",
  ]);
});

test("an offline move that can no longer be played is undone, and the page says so", async (t) => {
  const { host, guest, cut, mend } = await overShakyLink(t);
  cut();
  await host.play("11-15");
  await guest.confirm("Call off");
  await guest.reads("Game cancelled");
  await mend();
  await host.sees("Your move was not played.");
  await host.finds("11", "black man");
});

test("a move tapped while offline outlasts a reload", async (t) => {
  const { host, guest, cut, mend } = await overShakyLink(t);
  await host.page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
  cut();
  await host.play("11-15");
  await host.sees("Your move will be sent");
  await host.page.reload();
  await host.sees("Your games are safe");
  await mend();
  await guest.play("22-18");
  await host.finds("18", "white man");
});

test("a move tapped while offline outlasts a first visit to the guides", async (t) => {
  const proxy = await proxied(t);
  const player = await stage.player(`http://127.0.0.1:${proxy.port}/`);
  await player.choose("same-screen");
  await player.reads("Player 1’s turn");
  proxy.cut();
  await player.play("11-15");
  await player.sees("Your move will be sent");
  await player.follow("How to play");
  await player.sees("This could not be loaded.");
  proxy.mend();
  await player.follow("Back to game");
  await player.reads("Player 2’s turn");
});

test("a search says so while the connection is down, and goes on afterwards", async (t) => {
  const proxy = await proxied(t);
  const player = await stage.visitor();
  await player.page.clock.install();
  await player.page.goto(`http://127.0.0.1:${proxy.port}/`);
  await player.square("11", ".movable").waitFor();
  proxy.cut();
  await player.choose("quick");
  await player.sees("nobody can be found");
  await player.page.clock.fastForward(10_000);
  assert.equal(await player.page.getByText("We will keep looking").count(), 0);
  proxy.mend();
  await player.sees("We will keep looking");
});

test("a hint that never comes holds up no move, with warnings on", async () => {
  const player = await stage.inGame({ mode: "same-screen" });
  const hintAsked = new Promise((asked) => {
    player.page.routeWebSocket(/ws$/, (route) => {
      const server = route.connectToServer();
      route.onMessage((text) => (JSON.parse(text).type === "hint" ? asked() : server.send(text)));
    });
  });
  await player.press("Settings");
  await player.page.getByLabel("Warn me").check();
  await player.page.reload();
  await hintAsked;
  await player.press("Hint");
  await player.play("11-15");
  await player.reads("Player 2’s turn");
});

test("players see a restart as a short reconnection, and play on", async (t) => {
  let server = await startServer();
  t.after(() => server.stop());
  const player = await stage.player(server.url);
  await player.choose("same-screen");
  await player.reads("Player 1’s turn");
  await player.play("11-15");
  await player.reads("Player 2’s turn");
  await server.stop();
  await player.sees("Reconnecting…");
  server = await startServer({ port: server.port, data: server.data });
  await player.play("22-18");
  await player.sees("22-18");
});

test("two tabs of one player stay in step", async () => {
  const first = await stage.inGame({ mode: "same-screen" });
  const second = new Player(await first.page.context().newPage(), true);
  await second.page.goto(first.page.url());
  await first.play("11-15");
  await second.play("22-18");
  await first.finds("18", "white man");
});

test("with storage blocked and no audio it plays, and a reload keeps the seat", async () => {
  const player = await stage.visitor();
  await player.page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "AudioContext"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  });
  await player.page.goto(stage.server.url);
  await player.choose("same-screen");
  await player.reads("Player 1’s turn");
  await player.play("11-15");
  await player.reads("Player 2’s turn");
  await player.page.reload();
  await player.play("22-18");
  await player.sees("22-18");
  assert.match(player.page.url(), /\/g\/[a-z0-9]+$/);
});

test("it works over plain http under a sub-path, and invites to the address in use", async (t) => {
  const root = `http://${lanHost}:${(await proxied(t, "/games/checkers/")).port}/games/checkers/`;
  const host = await stage.player(root);
  assert.equal(await host.page.evaluate(() => isSecureContext), false);
  await host.choose("friend");
  await host.press("Copy link");
  await host.button("Copied").waitFor();
  await host.press("QR code");
  await host.page.getByRole("img", { name: "QR code" }).waitFor();
  assert.equal(await host.page.getByText("this computer only").count(), 0);

  const link = await host.page.getByLabel("Invitation link").inputValue();
  assert.ok(link.startsWith(`${root}g/`), link);
  await (await stage.player(link)).press("Join");
  await host.reads("Your turn");
  await host.play("11-15");
  await host.reads("Friend’s turn");
  const pdn = await host.page
    .getByRole("link", { name: "PDN" })
    .evaluate(async ({ href }) => (await fetch(href)).text());
  assert.match(pdn, /1\. 11-15/);
});

test("an invitation holds the public URL, and without one warns of localhost", async (t) => {
  const local = await stage.inGame({ mode: "friend" });
  await local.sees("This link works on this computer only.");
  assert.equal(await local.page.locator(".notice code").textContent(), "./dev serve --lan");

  const server = await startServer({ args: ["--public-url", `https://${lanHost}/play`] });
  t.after(() => server.stop());
  const host = await stage.player(server.url);
  await host.choose("friend");
  const link = await host.page.getByLabel("Invitation link").inputValue();
  assert.ok(link.startsWith(`https://${lanHost}/play/g/`), link);
});

/** Resolves to a function after which the server seems to the player to have been upgraded. */
async function upgradable(player) {
  const { page } = player;
  let served;
  let build;
  let socket;
  await page.routeWebSocket(/ws$/, (route) => {
    socket = route;
    route.connectToServer().onMessage((text) => {
      const message = JSON.parse(text);
      served ??= message.build;
      route.send(JSON.stringify(build && message.build ? { ...message, build } : message));
    });
  });
  await page.reload();
  return async () => {
    assert.equal(served, await page.locator("html").getAttribute("data-build"));
    build = "the next release";
    await socket.close({ code: 1012 });
    await player.sees("Reconnecting…");
    await page.locator(".reconnecting").waitFor({ state: "detached" });
  };
}

test("a page left open across an upgrade reloads, once, and not in mid-chain", async () => {
  const player = await stage.inGame({ mode: "same-screen", fen: fork });
  const { page } = player;
  const upgrade = await upgradable(player);
  let loads = 0;
  page.on("load", () => loads++);

  await player.play("10x19");
  await player.sees("Keep jumping");
  await upgrade();
  await Promise.all([page.waitForEvent("load"), player.tap("26", ".target")]);
  await player.play("12-8");
  await player.sees("12-8");
  assert.equal(loads, 1);
});

test("a search that outlasts an upgrade reloads into its game", async (t) => {
  const player = await stage.player(stage.server.url);
  const upgrade = await upgradable(player);
  await player.choose("quick");
  await player.sees("Looking for an opponent");
  await upgrade();

  const other = await Client.hello(stage.server);
  t.after(() => other.close());
  await Promise.all([
    player.page.waitForEvent("load"),
    other.must({ type: "queue", variant: "english" }),
  ]);
  const { game } = await other.state();
  assert.equal(player.page.url(), new URL(`g/${game}`, stage.server.url).href);
});

test("a visit while the server is out of reach gets a kind page, which keeps trying", async (t) => {
  const proxy = await proxied(t);
  const player = await stage.player(`http://127.0.0.1:${proxy.port}/`);
  await player.page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
  proxy.cut();
  await player.page.reload();
  await player.sees("Your games are safe");
  await assertAccessible(player.page);
  proxy.mend();
  await player.sees("Quick match");
});
