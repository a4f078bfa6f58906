import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as promisesSettled } from "node:timers/promises";
import { CookieBackedToken } from "../../web-client/src/net/cookie.ts";
import { wire } from "./support/wire.mjs";

const answer = (status, body = "") => ({ status, ok: status < 300, text: async () => body });

/** A connection whose requests for the cookie get `answers`, one each, and then 204. */
function visit(t, stored, ...answers) {
  const posts = [];
  const post = async (query, body) => {
    posts.push(query + body);
    const next = (await answers.shift()) ?? answer(204);
    if (next instanceof Error) throw next;
    return next;
  };
  const server = wire(t, stored, (store) => new CookieBackedToken(store, post));
  const open = async () => {
    server.sockets.at(-1).onopen?.();
    await promisesSettled();
  };
  const offered = () => server.sent("hello").map(({ token }) => token);
  return { server, posts, open, offered };
}

test("a stored token wins, and renews the cookie once a visit", async (t) => {
  const { server, posts, offered } = visit(t, "stored");
  await server.welcome();
  server.drop();
  await server.reconnect();
  assert.deepEqual([offered(), posts], [["stored", "stored"], ["stored"]]);
});

test("with no stored token, the cookie is asked while the socket opens, and its token offered", async (t) => {
  const { posts, open, offered } = visit(t, undefined, answer(200, "kept"));
  assert.deepEqual(posts, [""]);
  await open();
  assert.deepEqual(offered(), ["kept"]);
});

for (const [cause, failure] of Object.entries({
  "the network": new TypeError("Failed to fetch"),
  "a proxy's 502": answer(502),
  "a 429": answer(429),
  "a portal's page": answer(200, "<html>"),
})) {
  test(`${cause} does not make a newcomer of a player`, async (t) => {
    const { server, open, offered } = visit(t, undefined, failure, answer(200, "kept"));
    await open();
    assert.deepEqual(offered(), []);
    server.tick(400);
    await open();
    assert.deepEqual(offered(), ["kept"]);
  });
}

test("a request for the cookie that is never answered is made again", async (t) => {
  const { server, open, offered } = visit(t, undefined, new Promise(() => {}), answer(200, "kept"));
  await open();
  server.tick(8400);
  await open();
  assert.deepEqual(offered(), ["kept"]);
});

test("where the cookie is refused for good, a newcomer can still play", async (t) => {
  const { open, offered } = visit(t, undefined, answer(403, "Forbidden origin"));
  await open();
  assert.deepEqual(offered(), [undefined]);
});

test("a renewal that failed is tried again at the next welcome", async (t) => {
  const { server, posts } = visit(t, "stored", answer(503));
  await server.welcome();
  server.drop();
  await server.reconnect();
  assert.deepEqual(posts, ["stored", "stored"]);
});

test("being forgotten clears the cookie, and does not read it back", async (t) => {
  const { server, posts, open, offered } = visit(t, "old");
  await server.welcome();
  await server.push({ type: "forgotten" });
  await open();
  assert.deepEqual(offered(), ["old", undefined]);
  assert.deepEqual(posts, ["old", "?forget"]);
});
