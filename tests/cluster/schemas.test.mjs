// schemas/1.sql is the sample of storage format 2, as release 0.1 copied it into PostgreSQL.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gamesOf } from "../faults/formats/record.mjs";
import { Client } from "../support/client.mjs";
import { servicesFor, siteFor } from "./support/cluster.mjs";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

test("a database of schema 1 opens whole, and its players can take names", async (t) => {
  const site = siteFor(t, await servicesFor(t), ["--keep-invitation-days", "36500"]);
  site.database.sql(read("schemas/1.sql"));
  assert.equal(site.database.sql("SELECT number FROM crownhead.version"), "1");

  const server = await site.node();
  const { players, forgotten } = JSON.parse(read("../faults/formats/2/expected.json"));
  for (const { token, games } of players) assert.deepEqual(await gamesOf(server, token), games);
  assert.notEqual((await Client.hello(server, { token: forgotten })).token, forgotten);

  const [{ token, games }] = players;
  const player = await Client.hello(server, { token });
  await player.must({ type: "name", name: "Zoë" });
  const state = await player.open(games.find(({ turn, seat }) => turn && turn === seat).game);
  assert.deepEqual((await player.move(state)).names, ["Zoë", null]);
});
