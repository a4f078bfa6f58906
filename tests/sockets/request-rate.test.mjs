import assert from "node:assert/strict";
import { test } from "node:test";
import { serverFor } from "../support/server.mjs";
import { until } from "../support/until.mjs";
import { handshake, responseTo, Wire } from "../support/wire.mjs";

const scarce = ["--max-requests-per-address", "1"];
const get = (path, headers = "") => `GET ${path} HTTP/1.1\r\nHost: school\r\n${headers}\r\n`;

/** The answers to a request that is sent `count` times without waiting. */
async function pipelined(server, request, count, options) {
  const wire = await Wire.connect(server, options);
  wire.write(request.repeat(count));
  const responses = [];
  while (responses.length < count) responses.push(await wire.response());
  wire.socket.destroy();
  return responses;
}

const statuses = (responses) => [...new Set(responses.map(({ status }) => status))];

test("an address that asks too often is told the limit, and nobody else is", async (t) => {
  const server = await serverFor(t, { args: scarce });
  const responses = await pipelined(server, get("/"), 200);
  assert.deepEqual(statuses(responses.slice(0, 20)), [200]);
  const { headers, body } = responses.find(({ status }) => status === 429);
  assert.equal(headers["retry-after"], "1");
  assert.match(String(body), /20 at once, then 1 a second/);
  await server.logged(/127\.0\.0\.1.*--max-requests-per-address/);

  await until(async () => (await responseTo(server, handshake())).status === 429);
  assert.deepEqual(statuses(await pipelined(server, get("/healthz"), 200)), [200]);
  assert.equal((await responseTo(server, get("/"), { localAddress: "127.0.0.2" })).status, 200);
  await until(async () => (await responseTo(server, get("/"))).status === 200);
});

test("behind a trusted proxy each visitor has their own rate, and the proxy none", async (t) => {
  const server = await serverFor(t, { args: [...scarce, "--trusted-proxies", "127.0.0.1"] });
  const from = (address) => get("/", `X-Forwarded-For: ${address}\r\n`);
  assert.deepEqual(statuses(await pipelined(server, from("192.0.2.1"), 200)), [200, 429]);
  assert.deepEqual(statuses(await pipelined(server, from("192.0.2.2"), 20)), [200]);
  assert.deepEqual(statuses(await pipelined(server, get("/"), 200)), [200]);
});

test("--no-rate-limits lifts the rate", async (t) => {
  const server = await serverFor(t, { args: [...scarce, "--no-rate-limits"] });
  assert.deepEqual(statuses(await pipelined(server, get("/"), 200)), [200]);
});

test("a class of 40 behind one address each load 240 files at once", async (t) => {
  const server = await serverFor(t);
  // A browser has six connections.
  const loads = Array.from({ length: 40 * 6 }, () => pipelined(server, get("/icon.svg"), 40));
  assert.deepEqual(statuses((await Promise.all(loads)).flat()), [200]);
});
