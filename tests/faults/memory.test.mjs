import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { Client } from "../support/client.mjs";
import { dataMegabytes } from "../support/gauges.mjs";
import { serverFor } from "../support/server.mjs";

const megabyte = 1 << 20;

async function playHard(server) {
  const player = await Client.hello(server);
  await player.move(await player.create("computer", { level: "hard" }));
  await player.state(({ step }) => step === 2);
}

test("a file that memory runs out on is refused and logged, and play goes on", async (t) => {
  const server = await serverFor(t);
  const file = `[Event "${"x".repeat(300)}"]\n1. 11-15 *\n`.repeat(20_000);
  const post = () => fetch(`${server.url}/api/pdn`, { method: "POST", body: file });
  const limit = (bytes) => execFileSync("prlimit", [`--pid=${server.pid}`, `--data=${bytes}:`]);
  await playHard(server);

  // Room to receive the file, and none to describe it.
  limit(Math.ceil(dataMegabytes(server) + 8) * megabyte);
  const refused = await post();
  assert.equal(refused.status, 503);
  assert.match(await refused.text(), /too little memory/);
  await server.logged(/error: Gave up work for 127\.0\.0\.1: out of memory/);
  await playHard(server);

  limit("unlimited");
  assert.equal((await post()).status, 200);
});

test("the server sizes itself to a limit on its data or on its address space", async (t) => {
  for (const [resource, megabytes] of [
    ["data", 256],
    ["as", 128],
  ]) {
    const server = await serverFor(t, { wrapper: ["prlimit", `--${resource}=${256 * megabyte}`] });
    await server.logged(new RegExp(`connections in ${megabytes} MB`));
    const player = await Client.hello(server);
    await player.move(await player.create("computer", { level: "expert" }));
    await player.state(({ step }) => step === 2);
  }
});
