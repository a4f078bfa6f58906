import assert from "node:assert/strict";
import { readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Client } from "../support/client.mjs";
import { contents, sql } from "../support/database.mjs";
import { bytesRead, health } from "../support/gauges.mjs";
import { refusal, serverFor } from "../support/server.mjs";
import { until } from "../support/until.mjs";

const fileIn = (data) => join(data, "crownhead.db");
const serve = (data) => ["serve", "--port", "0", "--data", data];

/** A stopped server's folder, with two games of one player's. */
async function stored(t) {
  const server = await serverFor(t);
  const player = await Client.hello(server);
  const play = async () => (await player.move(await player.create("same-screen"))).game;
  const games = [await play(), await play()];
  await server.stop();
  return { data: server.data, games, token: player.token };
}

function overwrite(data, start, end) {
  writeFileSync(fileIn(data), readFileSync(fileIn(data)).fill("?", start, end));
}

for (const [what, damage, cause] of [
  ["with a damaged header", (data) => overwrite(data, 0, 100), /not a database/],
  ["with a damaged schema", (data) => overwrite(data, 100, 4096), /malformed/],
  ["that is cut short", (data) => truncateSync(fileIn(data), 10_000), /malformed/],
  ["from a newer version", (data) => sql(data, "PRAGMA user_version = 999"), /newer version/],
  [
    "of another application",
    (data) => sql(data, "PRAGMA application_id = 7"),
    /another application/,
  ],
]) {
  test(`a database ${what} is refused and left untouched`, async (t) => {
    const { data } = await stored(t);
    damage(data);
    const before = contents(data);
    const line = await refusal(serve(data));
    assert.match(line, cause);
    assert(line.includes(fileIn(data)));
    assert.deepEqual(contents(data), before);
  });
}

test("a database in use is refused, and its server plays on", async (t) => {
  const server = await serverFor(t);
  const player = await Client.hello(server);
  const state = await player.create("same-screen");
  assert.match(await refusal(serve(server.data)), /in use by another server/);
  await player.move(state);
});

for (const [what, change] of [
  ["an event that is not JSON", "UPDATE events SET body = 'oops' || char(10) || 'error: forged'"],
  ["an event from a later version", `UPDATE events SET body = replace(body, '"v":1', '"v":99')`],
  ["a lost event", "DELETE FROM events"],
]) {
  test(`a game with ${what} is refused, and takes no other down`, async (t) => {
    const { data, games, token } = await stored(t);
    sql(
      data,
      `${change} WHERE number = 1; UPDATE games SET wake_at = 0, wake_from = 0, card = '?' WHERE number = 1`,
    );

    const server = await serverFor(t, { data });
    const player = await Client.hello(server, { token });
    assert.equal((await player.ask({ type: "open", game: games[0] })).code, "unavailable");
    assert.equal((await fetch(`${server.url}/g/${games[0]}.pdn`)).status, 503);
    await server.logged(new RegExp(`error: .*${games[0]}`));
    assert.doesNotMatch(server.output.stderr, /^error: forged/m);

    await player.move(await player.open(games[1]));
    assert.equal((await player.must({ type: "games" })).games[0].game, games[1]);
    assert.equal((await health(server)).status, 200);
  });
}

test("starting, and then playing, reads almost none of a large database", async (t) => {
  const { data, games, token } = await stored(t);
  sql(
    data,
    `INSERT INTO games SELECT value, 'filler' || value, 1, value, created, changed,
       iif(value % 2, 'over', 'playing'), iif(value % 2, NULL, 1e12), 'a', 'b', card,
       iif(value % 2, NULL, 1e12)
       FROM games, generate_series(100, 100000) WHERE number = 1;
     INSERT INTO events SELECT number, number, NULL, card FROM games WHERE number >= 100;
     INSERT INTO listings SELECT 'a', status = 'over', number FROM games WHERE number >= 100;`,
  );
  assert(statSync(fileIn(data)).size > 30_000_000);

  const server = await serverFor(t, { data, args: ["--keep-finished-days", "30"] });
  const player = await Client.hello(server, { token });
  await player.move(await player.open(games[0]));
  await player.create("friend");
  assert.equal((await player.must({ type: "games" })).games.length, 3);
  assert(bytesRead(server) < 1_000_000, `it read ${bytesRead(server)} bytes`);
});

test("old invitations are deleted, and other games only if the operator sets a period", async (t) => {
  const server = await serverFor(t);
  const player = await Client.hello(server);
  await player.create("friend");
  await player.must({ type: "resign", game: (await player.create("computer")).game });
  await player.create("same-screen");
  await server.stop();
  const { data } = server;
  sql(data, "UPDATE games SET changed = changed - 10 * 86400000");

  for (const [period, left] of [
    ["--keep-invitation-days", ["playing", "over"]],
    ["--keep-abandoned-days", ["over"]],
    ["--keep-finished-days", []],
  ]) {
    const again = await serverFor(t, { data, args: [period, "9"] });
    const back = await Client.hello(again, { token: player.token });
    const statuses = async () =>
      (await back.must({ type: "games" })).games.map((game) => game.status);
    await until(async () => (await statuses()).join() === left.join());
    await again.stop();
  }
});
