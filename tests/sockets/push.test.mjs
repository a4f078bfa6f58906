// Every origin here is a port that the test has opened.
import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, test } from "node:test";
import { Client, friends } from "../support/client.mjs";
import { sql } from "../support/database.mjs";
import { lookAway, pushServiceFor } from "../support/push-service.mjs";
import { refusal, run, scratchFolder, serverFor } from "../support/server.mjs";
import { until } from "../support/until.mjs";

const welcomeOf = async (server) =>
  (await Client.connect(server)).must({ type: "hello", protocol: 1 });

const isEmpty = (server, table) =>
  sql(server.data, `.timeout 5000\nSELECT count(*) FROM ${table}`) === "0";

/** A game whose guest takes notifications and is looking away. The host is to move. */
async function awayGuest(server, service) {
  const table = await friends(server);
  const browser = await service.subscribe(table.guest);
  await lookAway(table.guest, table.game);
  return { ...table, browser };
}

async function setUp(t, args = []) {
  const service = await pushServiceFor(t);
  const server = await serverFor(t, { args: [...service.args, ...args] });
  return { service, server, ...(await awayGuest(server, service)) };
}

describe("Web Push", { concurrency: 4 }, () => {
  test("a turn and an ending arrive encrypted, signed, and under one topic", async (t) => {
    const site = ["--public-url", "https://checkers.example/play"];
    const { service, server, game, host, state, browser } = await setUp(t, site);
    await host.move(state);
    const { method, headers, key, claims, notification } = await browser.next();
    assert.deepEqual(notification, { kind: "turn", game });
    assert.equal(key, (await welcomeOf(server)).pushKey);
    assert.deepEqual([claims.aud, claims.sub], [service.origin, "https://checkers.example"]);
    assert.equal(Math.round((claims.exp - Date.now() / 1000) / 3600), 12);
    assert.deepEqual(
      [method, headers["content-encoding"], headers.ttl, headers.urgency],
      ["POST", "aes128gcm", "604800", "high"],
    );
    assert.match(headers.topic, /^[\w-]{32}$/);

    await host.must({ type: "name", name: "Zoë 🐢" });
    await host.must({ type: "resign", game });
    const ending = await browser.next();
    assert.deepEqual(ending.notification, { kind: "ended", game, name: "Zoë 🐢" });
    assert.equal(ending.headers.topic, headers.topic);
    assert.equal(ending.headers.authorization, headers.authorization);
  });

  test("only a listed origin can be subscribed to, and only with sound keys", async (t) => {
    const { service, guest } = await setUp(t);
    const unlisted = await pushServiceFor(t);
    const { endpoint, keys } = service.newBrowser().subscription;
    const code = async (fields) =>
      (await guest.ask({ type: "subscribe", endpoint, keys, ...fields })).code;
    const there = new URL(unlisted.origin).host;
    for (const disguise of [
      `${unlisted.origin}/`,
      `${service.origin}@${there}/`,
      `${service.origin}\\@${there}/`,
      `${unlisted.origin}#@${new URL(service.origin).host}/`,
    ]) {
      assert.equal(await code({ endpoint: disguise }), "not-allowed", disguise);
    }
    assert.equal(await code({ endpoint: endpoint + "a".repeat(2048) }), "bad-message");
    assert.equal(await code({ keys: { ...keys, auth: "short" } }), "bad-message");
    assert.equal(await code({ keys: { ...keys, p256dh: `B${"A".repeat(86)}` } }), "bad-message");
  });

  test("`none` turns notifications off, and a list must be of origins", async (t) => {
    const service = await pushServiceFor(t);
    const server = await serverFor(t, { args: ["--push-origins", "none"] });
    assert.equal((await welcomeOf(server)).pushKey, undefined);
    await assert.rejects(service.subscribe(await Client.hello(server)), /not-allowed/);
    const wrong = ["serve", "--data", scratchFolder(), "--push-origins", `${service.origin}/path`];
    assert.match(await refusal(wrong), /--push-origins/);
  });

  test("a redirect is not followed, and the log names no endpoint or key", async (t) => {
    const { service, server, host, state, browser } = await setUp(t, ["--log-level", "debug"]);
    const target = service.newBrowser();
    const { endpoint, keys } = browser.subscription;
    browser.answer = (response) =>
      response.writeHead(307, { location: target.subscription.endpoint }).end(endpoint);
    await host.move(state);
    await server.logged(/notification to http:\/\/127\.0\.0\.1:\d+ failed: it answered 307/);
    await until(() => isEmpty(server, "outbox"));
    assert.deepEqual([browser.posts.length, target.posts.length], [1, 0]);
    const secret = sql(server.data, ".timeout 5000\nSELECT secret FROM push_key");
    for (const text of [new URL(endpoint).search, keys.auth, keys.p256dh, secret]) {
      assert(!(server.output.stdout + server.output.stderr).includes(text));
    }
  });

  for (const status of [404, 410]) {
    test(`${status} drops the subscription`, async (t) => {
      const { server, host, state, browser } = await setUp(t);
      browser.answer = (response) => response.writeHead(status).end();
      assert(!isEmpty(server, "subscriptions"));
      await host.move(state);
      await until(() => isEmpty(server, "subscriptions") && isEmpty(server, "outbox"));
    });
  }

  test("429 is tried again, but no sooner than Retry-After says", async (t) => {
    const { host, state, browser } = await setUp(t);
    browser.answer = (response) => response.writeHead(429, { "retry-after": "5" }).end();
    await host.move(state);
    const [first, second] = [await browser.next(), await browser.next()];
    assert.deepEqual(second.notification, first.notification);
    assert(second.at - first.at >= 5000);
  });

  test("an answer without end is cut off, and its status counts", async (t) => {
    const { server, host, state, browser } = await setUp(t);
    browser.answer = (response) => {
      const pour = () => response.write(Buffer.alloc(1 << 16));
      response.writeHead(201).on("drain", pour);
      pour();
    };
    await host.move(state);
    await until(() => isEmpty(server, "outbox"));
    assert.equal(browser.posts.length, 1);
  });

  test("a service that hangs holds up no move and no other service, and is timed out", async (t) => {
    const [hanging, sound] = [await pushServiceFor(t), await pushServiceFor(t)];
    const args = ["--push-origins", `${hanging.origin},${sound.origin}`];
    const server = await serverFor(t, { args });
    const tables = await Promise.all(Array.from({ length: 40 }, () => awayGuest(server, hanging)));
    const other = await awayGuest(server, sound);
    for (const { browser } of tables) browser.answer = () => {};
    await Promise.all(tables.map(({ host, state }) => host.move(state)));
    const posted = () => tables.filter(({ browser }) => browser.posts.length > 0).length;
    await until(() => posted() >= 32);

    await other.host.move(other.state);
    assert.equal((await other.browser.next()).notification.game, other.game);
    assert.equal(posted(), 32);
    await server.logged(/failed: Timeout was reached/);
    await until(() => posted() === 40);
    assert.equal((await server.stop()).code, 0);
  });

  test("a kill just after a move does not lose its notification", async (t) => {
    const { service, server, game, host, state, browser } = await setUp(t);
    const { answer } = browser;
    browser.answer = () => {};
    await host.move(state);
    await server.kill();
    Object.assign(browser, { answer, posts: [] });
    await serverFor(t, { data: server.data, args: service.args });
    assert.deepEqual((await browser.next()).notification, { kind: "turn", game });
  });

  test("a backup keeps the key and the subscriptions, and another site has its own", async (t) => {
    const { service, server, host, state, browser } = await setUp(t);
    const { pushKey } = await welcomeOf(server);
    const data = join(scratchFolder(), "backup");
    assert.equal((await run(["backup", "--data", server.data, "--to", data])).code, 0);
    await server.stop();

    const restored = await serverFor(t, { data, args: service.args });
    await (await Client.hello(restored, { token: host.token })).move(state);
    assert.equal((await browser.next()).key, pushKey);
    assert.notEqual((await welcomeOf(await serverFor(t, { args: service.args }))).pushKey, pushKey);
  });
});
