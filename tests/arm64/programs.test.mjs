// The programs that ./build leaves, under QEMU.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";
import { checkout } from "../hosting/support/checkout.mjs";
import { output } from "../hosting/support/commands.mjs";
import { Client, playOut } from "../support/client.mjs";
import { program, serverFor } from "../support/server.mjs";

const emulated = `${checkout}/build/arm64/bin`;
const native = dirname(program);

test("both programs are for arm64", () => {
  const [machineOffset, aarch64] = [18, 183];
  for (const name of ["crownhead", "crownhead-engine"]) {
    assert.equal(readFileSync(`${emulated}/${name}.arm64`).readUInt16LE(machineOffset), aarch64);
  }
});

test("bench counts the same nodes as on this machine, in every variant", async (t) => {
  const bench = async (folder) =>
    (await output(`${folder}/crownhead-engine`, ["bench"])).replace(/ +\d+ nodes\/s +/g, " ");
  const expected = await bench(native);
  assert.match(expected, /^all [1-9]\d* nodes$/m);
  assert.equal(await bench(emulated), expected);
  t.diagnostic(expected.split("\n").at(-1));
});

test("Expert beats random moves, and this machine's server reads the stored game", async (t) => {
  const server = await serverFor(t, { command: `${emulated}/crownhead` });
  assert.match(await (await fetch(server.url)).text(), /<title>/);
  const player = await Client.hello(server);
  const end = await playOut(player, await player.create("computer", { level: "expert" }));
  t.diagnostic(`${end.ply} plies, ${end.result.reason}`);
  assert.equal(end.result.winner, 2);
  assert.equal((await server.stop()).code, 0);

  const moved = await serverFor(t, { data: server.data });
  const { fen, seat } = await (await Client.hello(moved, { token: player.token })).open(end.game);
  assert.deepEqual([fen, seat], [end.fen, 1]);
});
