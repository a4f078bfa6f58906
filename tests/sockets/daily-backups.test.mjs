import assert from "node:assert/strict";
import { mkdirSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Client } from "../support/client.mjs";
import { assertKept } from "../support/crowd.mjs";
import { sql } from "../support/database.mjs";
import { scratchFolder, serverFor } from "../support/server.mjs";
import { until } from "../support/until.mjs";

const backingUp = (t, shelf, data) =>
  serverFor(t, { data, args: ["--backup-to", shelf, "--backup-keep", "2", "--metrics-port", "0"] });

const metric = async (server, name) =>
  Number((await (await fetch(server.metricsUrl)).text()).match(`\ncrownhead_${name} (.*)`)[1]);

/** Makes the newest backup as old as that, and gives its new name. */
function age(shelf, seconds) {
  const newest = readdirSync(shelf).findLast((name) => /^\d/.test(name));
  const moment = new Date(Date.now() - seconds * 1000).toISOString().replace(/:|\.\d+/g, "");
  const name = newest.replace(/^.*Z/, moment);
  renameSync(join(shelf, newest), join(shelf, name));
  return name;
}

const day = 86_400;

test("a backup is made at the start and when the newest is a day old, and the oldest go", async (t) => {
  const shelf = join(scratchFolder(), "new/backups");
  const first = await backingUp(t, shelf);
  await first.logged(/Backed up/);
  const player = await Client.hello(first);
  const state = await player.move(await player.create("same-screen"));
  await first.stop();
  mkdirSync(join(shelf, "mine"));

  const oldest = age(shelf, 2 * day);
  const second = await backingUp(t, shelf, first.data);
  await second.logged(/Backed up/);
  await second.stop();
  const older = age(shelf, day - 2);
  assert.deepEqual(readdirSync(shelf), [oldest, older, "mine"]);

  const third = await backingUp(t, shelf, first.data);
  const [, newest] = await third.logged(/Backed up the games to (.*)\n/);
  const { code } = await third.stop();
  assert.equal(code, 0);
  assert.deepEqual(
    readdirSync(shelf).map((name) => join(shelf, name)),
    [join(shelf, older), newest, join(shelf, "mine")],
  );
  await assertKept(await serverFor(t, { data: newest }), [{ state, token: player.token }]);
});

test("a restart makes no backup while the newest is fresh, and the metrics date that", async (t) => {
  const shelf = scratchFolder();
  const first = await backingUp(t, shelf);
  await first.logged(/Backed up/);
  await first.stop();
  const name = age(shelf, day / 2);
  const again = await backingUp(t, shelf, first.data);
  const made = await until(() => metric(again, "backup_timestamp_seconds"));
  assert.equal(Math.round((Date.now() / 1000 - made) / 3600), 12);
  assert.deepEqual(readdirSync(shelf), [name]);
});

test("a backup that fails is logged and counted, and play goes on", async (t) => {
  const shelf = join(scratchFolder(), "file");
  writeFileSync(shelf, "");
  const server = await backingUp(t, shelf);
  await server.logged(/error: The backup failed, and is tried again in 1 min: .*Not a directory/);
  assert.equal(await metric(server, "backup_failures_total"), 1);
  assert.equal(await metric(server, "backup_timestamp_seconds"), 0);
  const player = await Client.hello(server);
  await player.move(await player.create("same-screen"));
  assert.equal((await server.stop()).code, 0);
});

const skip = !process.env.CROWNHEAD_SLOW && "writes 400 MB";

test("stopping gives up a backup that is under way, and leaves nothing of it", {
  skip,
}, async (t) => {
  const first = await serverFor(t);
  await first.stop();
  sql(first.data, "UPDATE padding SET bytes = zeroblob(400000000)");
  const shelf = scratchFolder();
  const server = await backingUp(t, shelf, first.data);
  await until(() => readdirSync(shelf).length > 0);
  const { code, stderr } = await server.stop();
  assert.deepEqual([code, readdirSync(shelf)], [0, []]);
  assert.doesNotMatch(stderr, /Backed up|failed/);
});
