import assert from "node:assert/strict";
import { test } from "node:test";
import { Client, friends } from "../support/client.mjs";
import { contents } from "../support/database.mjs";
import { metrics } from "../support/gauges.mjs";
import { serverFor } from "../support/server.mjs";
import { handshake, responseTo } from "../support/wire.mjs";

const linesOf = (text) => text.trimEnd().split("\n");
const forgery = '"}\t{"level":"error\\ \x85\xe2\x80\xa8\x9b2J %v {} \xff';

test("the metrics count what happens, on their own port only", async (t) => {
  const server = await serverFor(t, { args: ["--metrics-port", "0"] });
  const { host, guest } = await friends(server);
  await host.move(await host.create("computer"));
  await host.state(({ step }) => step === 2);
  await guest.ask({ type: "dance" });
  for (const player of [host, guest]) await player.must({ type: "queue" });
  await host.state(({ mode }) => mode === "quick");
  await (await Client.hello(server)).must({ type: "queue" });

  const samples = await metrics(server);
  for (const [name, value] of Object.entries({
    connections: 3,
    'games{mode="friend"}': 1,
    'games{mode="same-screen"}': 0,
    'games_created_total{mode="quick"}': 1,
    queue_length: 1,
    queue_wait_seconds_count: 2,
    move_seconds_count: 1,
    search_seconds_count: 1,
    'refusals_total{code="bad-message"}': 1,
    'refusals_total{code="stale"}': 0,
    healthy: 1,
  })) {
    assert.equal(samples[name], value, name);
  }
  assert(samples.commit_seconds_count >= 6);
  assert.equal((await fetch(new URL("/", server.metricsUrl))).status, 404);
});

test("in JSON every line is one object, whatever a client sends", async (t) => {
  const server = await serverFor(t, { args: ["--log-format", "json"] });
  await responseTo(server, handshake({ Origin: forgery }));
  const { stdout, stderr } = await server.stop();
  const records = linesOf(stdout + stderr).map((line) => JSON.parse(line));
  assert.deepEqual(
    records.map(({ level }) => level),
    ["info", "info", "warning", "info"],
  );
  assert(records.every(({ time }) => Math.abs(Date.parse(time) - Date.now()) < 600_000));
  assert(records[2].message.includes('"}\\x09{"level":"error\\ \\x85'));
});

test("no client can forge a line of the log, or fill it", async (t) => {
  const server = await serverFor(t, { args: ["--log-level", "warning"] });
  for (let i = 0; i < 50; i++) await responseTo(server, handshake({ Origin: forgery.repeat(100) }));
  const lines = linesOf((await server.stop()).stderr);
  assert.equal(lines.length, 10);
  for (const line of lines) assert.match(line, /^\S+Z warning: Dropped [ -~]{1,999}$/);
});

test("no token or secret reaches the log, the database or the other player", async (t) => {
  const server = await serverFor(t, { args: ["--log-level", "debug"] });
  const { game, host, guest, state } = await friends(server);
  await host.move(state);
  const { secret } = await host.must({ type: "transfer" });
  host.socket.send(`{"type":"hello","token":"${host.token}"`);
  await host.next(({ type }) => type === "error");
  await responseTo(server, `GET /?${host.token} HTTP/9\r\n\r\n`);
  const seen = JSON.stringify([await guest.open(game), guest.inbox]);
  await server.logged(/debug: .*malformed/);

  const { stdout, stderr } = await server.kill();
  const stored = Buffer.concat(Object.values(contents(server.data)));
  assert(stored.includes(game));
  for (const place of [stdout, stderr, stored, seen]) {
    assert(!place.includes(host.token) && !place.includes(secret));
  }
});
