import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Client } from "../support/client.mjs";
import { startServer } from "../support/server.mjs";

const server = await startServer({ args: ["--public-url", "https://checkers.example/play"] });
after(server.stop);

const { token } = await Client.hello(server);
const name = `crownhead-${server.port}`;

function post({ body = "", query = "", ...headers } = {}) {
  return fetch(`${server.url}/api/token${query}`, {
    method: "POST",
    body,
    headers: { origin: server.url, ...headers },
  });
}

test("the page's token is kept in a cookie that no script reads, and given back", async () => {
  assert.equal((await post()).status, 204);
  const set = (await post({ body: token })).headers.get("set-cookie");
  assert.equal(set, `${name}=${token}; Max-Age=34560000; HttpOnly; SameSite=Strict`);
  const back = await post({ cookie: `${name}=${token}; other=${"x".repeat(3000)}` });
  assert.equal(await back.text(), token);
  assert.equal(back.headers.get("cache-control"), "no-store");
  assert.match((await post({ query: "?forget" })).headers.get("set-cookie"), /=; Max-Age=0;/);
});

test("over HTTPS only this host can set the cookie, and no other is believed", async () => {
  const origin = "https://checkers.example";
  const set = (await post({ origin, body: token })).headers.get("set-cookie");
  assert.match(set, /^__Host-crownhead=.*; Secure; Path=\/$/);
  assert.equal((await post({ origin, cookie: `crownhead=${token}` })).status, 204);
});

test("another site can neither read, plant nor clear the cookie", async () => {
  const cookie = `${name}=${token}`;
  for (const origin of ["https://elsewhere.example", "http://127.0.0.1:1", "null", ""]) {
    for (const request of [{}, { body: token }, { query: "?forget" }]) {
      const answer = await post({ origin, cookie, ...request });
      assert.deepEqual([answer.status, answer.headers.get("set-cookie")], [403, null]);
    }
  }
  assert.equal((await fetch(`${server.url}/api/token`, { headers: { cookie } })).status, 404);
  assert.equal((await post({ cookie: `${name}=planted; ${cookie}` })).status, 204);
});

test("nothing but a token goes into the cookie", async () => {
  for (const body of ["a; Domain=example", "a\r\nX: y", "a".repeat(65)]) {
    assert.equal((await post({ body })).status, 400);
  }
});
