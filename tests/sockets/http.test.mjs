import assert from "node:assert/strict";
import { after, test } from "node:test";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { Client } from "../support/client.mjs";
import { serverFor, startServer } from "../support/server.mjs";
import { handshake, responseTo, Wire } from "../support/wire.mjs";

const server = await startServer();
after(server.stop);

const get = (path, headers = "") => `GET ${path} HTTP/1.1\r\nHost: pi:8080\r\n${headers}\r\n`;

/** The path of each script and style sheet that the page at `url` loads. */
async function assetsOf(url) {
  const page = await (await fetch(url)).text();
  assert.doesNotMatch(page, /\{\{\w+\}\}/);
  const base = new URL(page.match(/<base href="([^"]*)"/)?.[1] ?? "", url);
  const links = [...page.matchAll(/"([^":]*assets\/[^"]+\.(?:js|css))"/g)];
  assert(links.length > 0);
  return links.map(([, link]) => new URL(link, base).pathname);
}

test("every answer forbids sniffing and foreign content, and keeps its address private", async () => {
  for (const [path, status] of [
    ["/?from=chat", 200],
    ["/g/abc", 200],
    ["/g/abc]?fen=[100%|", 200],
    ["/healthz", 200],
    ["/api/variants", 200],
    ["/nothing", 404],
    ["/metrics", 404],
    ["/ws", 426],
  ]) {
    const response = await responseTo(server, get(path));
    assert.equal(response.status, status, path);
    assert.equal(response.headers["x-content-type-options"], "nosniff");
    assert.equal(response.headers["referrer-policy"], "same-origin");
    assert.match(response.headers["content-security-policy"], /^default-src '(self|none)'/);
    assert.doesNotMatch(response.headers["content-security-policy"], /unsafe|\*/);
  }
});

test("the page's files are built in, and are the same in each encoding", async () => {
  for (const path of await assetsOf(`${server.url}/g/abc`)) {
    const [plain, gzip, brotli] = await Promise.all(
      ["identity", "gzip", "br"].map((as) =>
        responseTo(server, get(path, `Accept-Encoding: ${as}\r\n`)),
      ),
    );
    assert.match(plain.headers["content-type"], /^text\/(javascript|css)/);
    assert.deepEqual(gunzipSync(gzip.body), plain.body);
    assert.deepEqual(brotliDecompressSync(brotli.body), plain.body);
  }
});

test("HEAD and a revalidation send no body, so the connection serves the next request", async () => {
  const wire = await Wire.connect(server);
  const head = await wire.ask(get("/").replace("GET", "HEAD"));
  assert.equal((await wire.ask(get("/", `If-None-Match: ${head.headers.etag}\r\n`))).status, 304);
  wire.write(get("/") + get("/healthz"));
  assert.deepEqual((await wire.response()).headers, head.headers);
  assert.equal(String((await wire.response()).body), "ok\n");
  wire.socket.destroy();
});

test("a request that cannot be served is told why, and its connection is closed", async () => {
  for (const [status, request] of [
    [400, "What is this?\r\n\r\n"],
    [431, get("/", `Cookie: ${"x".repeat(40_000)}\r\n`)],
    [431, get("/", "A: b\r\n".repeat(100))],
    [405, `PUT / HTTP/1.1\r\nContent-Length: 3000000\r\n\r\n${"x".repeat(3_000_000)}`],
  ]) {
    const wire = await Wire.connect(server);
    assert.equal((await wire.ask(request)).status, status);
    await wire.closed;
  }
});

test("headers are too long however they are cut into packets", async () => {
  const wire = await Wire.connect(server);
  wire.write("GET / HTTP/1.1\r\nA");
  for (let i = 0; i < 50; i++) {
    wire.write(`: ${"x".repeat(1000)}\r\nA`);
    // A round trip on another connection lets the server read each part by itself.
    await responseTo(server, get("/healthz"));
  }
  assert.equal((await wire.ask(": x\r\n\r\n")).status, 431);
  wire.socket.destroy();
});

test("under a sub-path everything is served, whether or not the proxy takes it off", async (t) => {
  const inner = await serverFor(t, { args: ["--public-url", "https://club.example/play"] });
  for (const prefix of ["", "/play"]) {
    const player = await Client.hello(inner, {
      path: `${prefix}/ws`,
      origin: "https://club.example",
    });
    const { game } = await player.create("friend");
    const page = `${inner.url}${prefix}/g/${game}`;
    assert.match(await (await fetch(page)).text(), /"https:\/\/club\.example\/play\/"/);
    const routes = [`/g/${game}.pdn`, "/healthz", "/api/variants"].map((path) => prefix + path);
    for (const path of [...routes, ...(await assetsOf(page))]) {
      assert(path.startsWith(prefix));
      assert.equal((await responseTo(inner, get(path))).status, 200, path);
    }
  }
});

test("a foreign origin is refused, and the log names the setting that would let it in", async (t) => {
  const strict = await serverFor(t, { args: ["--allowed-origins", "https://friend.example"] });
  const status = async (Origin) => (await responseTo(strict, handshake({ Origin }))).status;
  assert.equal(await status("http://localhost"), 101);
  assert.equal(await status("https://friend.example"), 101);
  for (const origin of ["https://other.example", "http://localhost:81", "null", ""]) {
    assert.equal(await status(origin), 403);
  }
  await strict.logged(/warning: .*--public-url https:\/\/other\.example .*--allowed-origins/);
});

test("a proxy's word for the host and the scheme is taken only if it is trusted", async (t) => {
  const proxied = await serverFor(t, { args: ["--trusted-proxies", "127.0.0.0/8"] });
  const forwarded = { "X-Forwarded-Host": "club.example", Origin: "https://club.example" };
  assert.equal((await responseTo(proxied, handshake(forwarded))).status, 101);
  assert.equal((await responseTo(server, handshake(forwarded))).status, 403);

  const request = get("/", "X-Forwarded-Proto: https\r\n");
  assert.match(String((await responseTo(proxied, request)).body), /https:\/\/pi:8080\//);
  assert.match(String((await responseTo(server, request)).body), /http:\/\/pi:8080\//);
});
