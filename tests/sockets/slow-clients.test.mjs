import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { after, describe, test } from "node:test";
import { setTimeout as pause, setImmediate } from "node:timers/promises";
import { Client, friends, playOut } from "../support/client.mjs";
import { metrics } from "../support/gauges.mjs";
import { scratchFolder, serverFor, startServer } from "../support/server.mjs";
import { until } from "../support/until.mjs";
import { frame, handshake, opcode, responseTo, Wire } from "../support/wire.mjs";

const megabyte = 2 ** 20;
const site = scratchFolder();
mkdirSync(`${site}/pages`);
writeFileSync(`${site}/pages/index.html`, "A page");
writeFileSync(`${site}/large.txt`, "x".repeat(9 * megabyte));
const getLarge = "GET /large.txt HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n";

const args = ["--no-rate-limits", "--metrics-port", "0"];
const hurried = await startServer({
  args: [...args, "--site", site, "--request-seconds", "1", "--idle-seconds", "3"],
});
after(hurried.stop);

/** Sends `bytes` one at a time, over and over, until the server hangs up. */
async function trickle(wire, bytes) {
  let sent = 0;
  const timer = setInterval(() => wire.write(Buffer.of(bytes[sent++ % bytes.length])), 200);
  await wire.closed;
  clearInterval(timer);
  assert(sent < bytes.length);
}

describe("deadlines", { concurrency: true }, () => {
  test("a connection that sends nothing is dropped", async () => {
    const wire = await Wire.connect(hurried);
    await wire.closed;
    assert.equal(wire.socket.bytesRead, 0);
  });

  test("a trickled handshake is dropped", async () => {
    await trickle(await Wire.connect(hurried), Buffer.from(handshake()));
  });

  test("a trickled message is dropped", async () => {
    await trickle(await Wire.websocket(hurried), frame(opcode.text, " ".repeat(120)));
  });

  test("a client that ignores a close is dropped", async () => {
    const wire = await Wire.websocket(hurried);
    wire.write(frame(opcode.text, " ".repeat(9000)));
    assert.equal(await wire.closeCode(), 1009);
    await wire.closed;
  });

  test("a player who only answers pings stays, and sees one who does not leave", async () => {
    const host = await Client.hello(hurried);
    const { game } = await host.create("friend");
    const guest = await Client.hello(hurried, { autoPong: false });
    await guest.must({ type: "join", game });
    const state = await host.state(({ status, present }) => status === "playing" && !present[1]);
    assert.equal(await guest.closed, 1006);
    await once(host.socket, "ping");
    await host.move(state);
  });

  test("a steady download finishes, though it takes twice the idle time", async () => {
    const socket = connect(hurried.port, "127.0.0.1");
    socket.write(getLarge);
    let received = 0;
    for await (const bytes of socket) {
      received += bytes.length;
      await pause((700 * bytes.length) / megabyte);
    }
    assert(received > 9 * megabyte);
  });

  test("a client that asks without reading is held back, and then dropped", async () => {
    const greedy = await Client.hello(hurried);
    greedy.socket.pause();
    for (let i = 0; i < 5000; i++) {
      greedy.send({ type: "ping", id: "x".repeat(4000) });
      // The tests beside this one have only a second for their handshakes.
      await setImmediate();
    }
    await hurried.logged(/it stopped reading/);
    greedy.socket.terminate();
  });
});

test("a client that asks faster than it reads gets every answer in the end", async (t) => {
  const server = await serverFor(t, { args });
  const [player, other] = [await Client.hello(server), await Client.hello(server)];
  player.socket.pause();
  for (let id = 0; id < 6000; id++) {
    player.send({ type: "position", variant: "canadian", id });
    // Its pong must not land inside an answer that is half sent.
    if (id % 60 === 0) player.socket.ping();
  }
  await playOut(other, await other.create("same-screen"));
  player.socket.resume();
  for (let id = 0; id < 6000; id++) assert.equal((await player.next()).id, id);
});

test("an address that leaves 16 MB unread is sent nothing large, and plays on", async (t) => {
  const server = await serverFor(t, { args: ["--site", site, "--idle-seconds", "3600"] });
  const unread = [];
  while (unread.length < 2) {
    const socket = connect(server.port, "127.0.0.1");
    socket.write(getLarge);
    await once(socket, "readable");
    unread.push(socket);
  }
  const { status, body } = await responseTo(server, getLarge);
  assert.equal(status, 429);
  assert.match(String(body), /16 MB of answers/);

  const { host, state } = await friends(server);
  await host.move(state);
  // A WebSocket's backlog counts too. Alone, this one would only be held back.
  host.socket.pause();
  for (let i = 0; i < 900; i++) host.send({ type: "ping", id: "x".repeat(8000) });
  await server.logged(/stopped reading.*stopped reading/s);
  host.socket.terminate();

  for (const socket of unread) socket.destroy();
  await until(async () => (await fetch(`${server.url}/large.txt`)).ok);
});

test("a watcher who stops reading is dropped while the players go on", async (t) => {
  const server = await serverFor(t, { args: [...args, "--idle-seconds", "3600"] });
  const watcher = await Client.hello(server);
  const { game, host } = await friends(server);
  await watcher.open(game);
  watcher.socket.pause();

  // Phrases are the quickest way to send a watcher more than the buffers between hold.
  const say = () => host.must({ type: "say", game, phrase: "good-luck" });
  while (!(await metrics(server))['connections_dropped_total{cause="not-reading"}']) {
    await Promise.all(Array.from({ length: 500 }, say));
  }
  assert.equal((await host.move(await host.open(game))).watchers ?? 0, 0);
  watcher.socket.terminate();
});
