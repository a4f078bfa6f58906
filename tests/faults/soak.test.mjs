import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { Client, friends, randomFrom } from "../support/client.mjs";
import { sql } from "../support/database.mjs";
import { allocatedMegabytes, descriptors, metrics } from "../support/gauges.mjs";
import { serverFor } from "../support/server.mjs";
import { until } from "../support/until.mjs";
import { frame, opcode, responseTo, Wire } from "../support/wire.mjs";

const minutes = 20;
const visitsAtOnce = 30;
const variants = ["english", "international", "russian", "turkish"];
const random = randomFrom(1);
const totals = { visits: 0, moves: 0 };

/** Each player makes up to `turns` moves, at a brisk human pace. */
async function playAWhile(player, start, turns) {
  let state = start;
  for (let turn = 0; turn < turns && state.status === "playing"; ) {
    const { rev } = state;
    if (state.moves?.length) {
      await pause(100 + (random() % 400));
      state = await player.move(state, random());
      turn++;
      totals.moves++;
    } else {
      state = await player.state((next) => next.rev > rev);
    }
  }
}

/** The ways to come. Each gives the clients that are then to leave. */
const visits = [
  async (server, variant, turns) => {
    const clock = { seconds: 90, increment: 1 };
    const { game, host, guest, state, guestState } = await friends(server, { variant, clock });
    const watcher = await Client.hello(server);
    await watcher.open(game);
    await Promise.all([playAWhile(host, state, turns), playAWhile(guest, guestState, turns)]);
    if (random() % 2) await guest.ask({ type: "resign", game });
    return [host, guest, watcher];
  },

  async (server, variant, turns) => {
    const player = await Client.hello(server);
    const start = await player.create("computer", { variant, level: "medium" });
    await playAWhile(player, start, turns);
    const back = await Client.hello(server, { token: player.token });
    await back.must({ type: "games" });
    await back.must({ type: "history", game: start.game });
    await responseTo(server, `GET /g/${start.game}.pdn HTTP/1.0\r\n\r\n`);
    return [player, back];
  },

  async (server, variant) => {
    const player = await Client.hello(server);
    await player.must({ type: "queue", variant });
    await pause(1000);
    return [player];
  },

  async (server) => {
    await responseTo(server, "GET / HTTP/1.0\r\n\r\n");
    const [broken, halting] = [await Wire.websocket(server), await Wire.connect(server)];
    broken.write(frame(opcode.text, "{"), frame(opcode.text, " ".repeat(9000)));
    halting.write("GET /ws HT");
    await Promise.all([broken.closed, halting.closed]);
    return [];
  },
];

async function comeAndGo(server, end) {
  while (Date.now() < end) {
    const variant = variants[random() % variants.length];
    const clients = await visits[random() % visits.length](server, variant, 1 + (random() % 30));
    for (const { socket } of clients) random() % 2 ? socket.close() : socket.terminate();
    totals.visits++;
  }
}

/**
 * The folder of a site that has had many games. Their ids and players are as scattered as real ones,
 * so new games fill SQLite's caches in minutes. On an empty site that takes most of the run.
 */
async function establishedSite(t) {
  const server = await serverFor(t);
  await (await Client.hello(server)).create("same-screen");
  await server.stop();
  const letter = "substr('0123456789abcdefghijklmnopqrstuvwxyz', 1 + abs(random() % 36), 1)";
  sql(
    server.data,
    `INSERT INTO games SELECT value, ${letter} || ${letter} || ${letter} || format('%011d', value),
       1, NULL, created, changed, 'over', NULL, lower(hex(randomblob(16))), '', card, NULL
       FROM games, generate_series(100, 500000) WHERE number = 1;
     INSERT INTO listings SELECT first_player, 1, number FROM games WHERE number >= 100;`,
  );
  return server.data;
}

const skip = !process.env.CROWNHEAD_SLOW && "set CROWNHEAD_SLOW=1";

test(`${minutes} minutes of coming and going leave memory and descriptors level`, {
  skip,
}, async (t) => {
  const data = await establishedSite(t);
  const server = await serverFor(t, { data, args: ["--no-rate-limits", "--metrics-port", "0"] });
  const descriptorsAtStart = descriptors(server);
  const megabytes = [allocatedMegabytes(server)];
  const sampler = setInterval(() => megabytes.push(allocatedMegabytes(server)), 60_000);
  t.after(() => clearInterval(sampler));

  const end = Date.now() + minutes * 60_000;
  await Promise.all(Array.from({ length: visitsAtOnce }, () => comeAndGo(server, end)));
  t.diagnostic(`${totals.visits} visits, ${totals.moves} moves`);
  t.diagnostic(`MB each minute: ${megabytes.map((size) => size.toFixed(1)).join(" ")}`);

  await until(() => descriptors(server) === descriptorsAtStart);
  const { connections, queue_length } = await metrics(server);
  assert.deepEqual([connections, queue_length], [0, 0]);
  // By half time the rooms in memory and SQLite's caches have reached their steady size.
  assert(megabytes.at(-1) < megabytes[minutes / 2] * 1.1);
});
