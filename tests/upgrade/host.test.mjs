// What a host's scripts, and the links that people have kept, rely on.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Client } from "../support/client.mjs";
import { contents } from "../support/database.mjs";
import { metrics } from "../support/gauges.mjs";
import { refusal, run, scratchFolder, serverFor } from "../support/server.mjs";
import { previous, previousPages } from "./support/previous.mjs";

function assertKeeps(earlier, later) {
  assert.ok(earlier.length > 0);
  assert.deepEqual(
    earlier.filter((item) => !later.includes(item)),
    [],
  );
}

test("every command keeps its flags", async () => {
  for (const command of ["serve", "backup", "copy", "health"]) {
    const flags = async (options) =>
      (await run([command, "--help"], options)).stdout.match(/--[a-z-]+/g);
    assertKeeps(await flags(previous), await flags());
  }
});

test("every metric and page is still there", async (t) => {
  const args = ["--metrics-port", "0"];
  const [old, current] = [await serverFor(t, { args, ...previous }), await serverFor(t, { args })];
  assertKeeps(Object.keys(await metrics(old)), Object.keys(await metrics(current)));

  for (const file of readdirSync(previousPages, { recursive: true })) {
    const path = file.replace(/(index)?\.html$/, "");
    const status = async ({ url }) => (await fetch(`${url}/${path}`, { method: "HEAD" })).status;
    assert.equal(await status(current), await status(old), path);
  }
});

test("the old server refuses an upgraded folder untouched, and serves its backup", async (t) => {
  const old = await serverFor(t, previous);
  const { data } = old;
  const player = await Client.hello(old);
  const { game, fen } = await player.move(await player.create("same-screen"));
  const backup = join(scratchFolder(), "backup");
  assert.equal((await run(["backup", "--data", data, "--to", backup], previous)).code, 0);
  const assertServes = async (options) => {
    const server = await serverFor(t, options);
    const state = await (await Client.hello(server, { token: player.token })).open(game);
    assert.deepEqual([state.seat, state.fen], [1, fen]);
    await server.stop();
  };

  // A crash leaves the game in the write-ahead log.
  await old.kill();
  await assertServes({ data });
  const upgraded = contents(data);
  assert.match(await refusal(["serve", "--port", "0", "--data", data], previous), /newer|later/);
  assert.deepEqual(contents(data), upgraded);
  await assertServes({ ...previous, data: backup });
});
