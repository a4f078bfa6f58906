import assert from "node:assert/strict";
import { test } from "node:test";
import { retryDelay } from "../../web-client/src/net/connection.ts";
import { wire } from "./support/wire.mjs";

test("the token of the first welcome is offered on every later connection", async (t) => {
  const server = wire(t);
  await server.welcome();
  server.drop();
  await server.reconnect();
  assert.deepEqual(
    server.sent("hello").map(({ token }) => token),
    [undefined, "minted"],
  );
});

test("two tabs that open at once become one player", async (t) => {
  const server = wire(t);
  server.sockets[0].onopen();
  server.store.token = "the other tab's";
  await server.push({ type: "welcome", token: "minted" });
  await server.reconnect();
  assert.equal(server.sent("hello").at(-1).token, "the other tab's");
});

test("a request that the server would hang up on is refused here, and not sent", async (t) => {
  const server = wire(t);
  await server.welcome();
  const answer = await server.channel.ask({ type: "review", moves: Array(1100).fill("11-15") });
  assert.deepEqual([answer.code, server.sent("review")], ["too-long", []]);
});

test("retries back off to ten seconds, and are spread out", () => {
  assert.deepEqual(
    [0, 1, 2, 5, 2000].map((failures) => retryDelay(failures, 1)),
    [400, 800, 1600, 10_000, 10_000],
  );
  assert.equal(retryDelay(2, 0), 800);
});

test("a dropped connection is retried by itself", async (t) => {
  const server = wire(t);
  await server.welcome();
  server.drop();
  assert.equal(server.channel.status.value, "lost");
  server.tick(400);
  assert.equal(server.sockets.length, 2);
});

test("a connection that died silently is noticed", async (t) => {
  const server = wire(t);
  await server.welcome();
  server.tick(15_000);
  await server.push({ type: "pong" });
  server.tick(15_000);
  assert.deepEqual([server.sent("ping").length, server.channel.status.value], [2, "online"]);
  server.tick(8000);
  assert.equal(server.channel.status.value, "lost");
});

test("a slow answer does not cost the connection, but silence after a request does", async (t) => {
  const server = wire(t);
  await server.welcome();
  server.channel.ask({ type: "review" });
  server.tick(7999);
  assert.equal(server.sent("ping").length, 1);
  await server.push({ type: "pong" });
  server.channel.ask({ type: "move" });
  server.tick(7999);
  assert.equal(server.channel.status.value, "online");
  server.tick(1);
  assert.equal(server.channel.status.value, "lost");
});

test("a request waits for the welcome and gets its own answer", async (t) => {
  const server = wire(t);
  const answer = server.channel.ask({ type: "transfer" });
  await server.welcome();
  await server.push({ type: "transfer", secret: "another's", id: 99 });
  await server.answer("transfer", { type: "transfer", secret: "mine" });
  assert.equal((await answer).secret, "mine");
});

test("a request cut off by a drop is refused, and never sent twice", async (t) => {
  const server = wire(t);
  await server.welcome();
  const answer = server.channel.ask({ type: "create" });
  server.drop();
  await server.reconnect();
  assert.equal((await answer).code, "offline");
  assert.equal(server.sent("create").length, 1);
});

test("a request that was given up on is not sent later", async (t) => {
  const server = wire(t);
  server.channel.sleep();
  const answer = server.channel.ask({ type: "create" });
  server.tick(8000);
  await server.reconnect();
  assert.equal((await answer).code, "offline");
  assert.deepEqual(server.sent("create"), []);
});

test("a forgotten player comes back as a stranger", async (t) => {
  const server = wire(t, "old");
  await server.welcome();
  await server.push({ type: "forgotten" });
  await server.welcome();
  assert.equal(server.sent("hello").at(-1).token, undefined);
});
