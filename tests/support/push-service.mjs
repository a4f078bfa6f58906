// A push service on loopback, with the browsers that subscribe to it.
import assert from "node:assert/strict";
import { createECDH, createPublicKey, randomBytes, verify } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import ece from "http_ece";
import { until } from "./until.mjs";

/** A push's VAPID key and claims. Throws unless that key has signed them. */
function verifiedSender(authorization) {
  const [, header, claims, signature, key] = authorization.match(
    /^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), k=([\w-]+)$/,
  );
  const [x, y] = [1, 33].map((from) =>
    Buffer.from(key, "base64url").toString("base64url", from, from + 32),
  );
  const signer = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const signed = Buffer.from(`${header}.${claims}`);
  const options = { key: signer, dsaEncoding: "ieee-p1363" };
  assert(verify("sha256", signed, options, Buffer.from(signature, "base64url")));
  const read = (part) => JSON.parse(Buffer.from(part, "base64url"));
  assert.deepEqual(read(header), { typ: "JWT", alg: "ES256" });
  return { key, claims: read(claims) };
}

class Browser {
  /** What has been posted to it, and not yet taken. */
  posts = [];
  /** Answers a post, or leaves it hanging. */
  answer = (response) => response.writeHead(201).end();
  #privateKey = createECDH("prime256v1");

  constructor(endpoint) {
    const p256dh = this.#privateKey.generateKeys("base64url");
    this.subscription = { endpoint, keys: { p256dh, auth: randomBytes(16).toString("base64url") } };
  }

  /** The next push, verified and decrypted. */
  async next() {
    const { body, ...post } = await until(() => this.posts.shift());
    const plaintext = ece.decrypt(body, {
      version: "aes128gcm",
      privateKey: this.#privateKey,
      authSecret: this.subscription.keys.auth,
    });
    const sender = verifiedSender(post.headers.authorization);
    return { ...post, ...sender, notification: JSON.parse(plaintext) };
  }
}

/** A service that is ended with the test `t`. `args` let a server post to it. */
export async function pushServiceFor(t) {
  const browsers = new Map();
  const server = createServer(async (request, response) => {
    const { method, headers, url } = request;
    const browser = browsers.get(url);
    const body = await buffer(request);
    browser.posts.push({ method, headers, body, at: Date.now() });
    browser.answer(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${server.address().port}`;

  function newBrowser() {
    const path = `/push?token=${randomBytes(12).toString("hex")}%2b`;
    browsers.set(path, new Browser(origin + path));
    return browsers.get(path);
  }

  async function subscribe(client) {
    const browser = newBrowser();
    await client.must({ type: "subscribe", ...browser.subscription });
    return browser;
  }

  return { origin, args: ["--push-origins", origin], newBrowser, subscribe };
}

/** Tells the server that a game is out of view, and waits until it knows. */
export function lookAway(client, game) {
  client.send({ type: "look", game, inView: false });
  return client.must({ type: "ping" });
}
