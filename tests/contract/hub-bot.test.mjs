import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Client, playOut } from "../support/client.mjs";
import { program, run, serverFor } from "../support/server.mjs";

const source = fileURLToPath(new URL("../../examples/hub-bot.mjs", import.meta.url));
const engine = `'${program}-engine' hub --level 4`;
const bot = (...args) =>
  run([source, ...args], {
    command: process.execPath,
    env: { MOVE_SECONDS: "0.01" },
    timeout: 120_000,
  });
const unlimited = { args: ["--no-rate-limits"] };

// Between them they have every way of numbering squares, seen from both sides.
const games = [
  { variant: "international", seat: 2, opening: "drawn", clock: { seconds: 600, increment: 1 } },
  { variant: "spanish", seat: 1 },
  { variant: "russian", seat: 1 },
  { variant: "italian", seat: 1 },
  { variant: "spanish", seat: 2 },
  { variant: "turkish", seat: 2 },
].slice(0, process.env.CROWNHEAD_SLOW ? undefined : 2);

test("a Hub engine joins by a link, and plays to the end", async (t) => {
  const server = await serverFor(t, unlimited);
  for (const settings of games) {
    await t.test(`${settings.variant}, against seat ${settings.seat}`, async () => {
      const host = await Client.hello(server);
      const waiting = await host.create("friend", settings);
      const playing = bot(engine, `${server.url}/g/${waiting.game}`);
      const [{ code, stdout }, end] = await Promise.all([playing, playOut(host, waiting)]);
      assert.deepEqual([code, stdout.split(": ")[1]], [0, `${end.result.reason}\n`]);
      assert.equal(end.bots[2 - settings.seat], true);
    });
  }
});

const skip = !process.env.CROWNHEAD_SLOW && "the hosting suite has one play a Quick match";

test("two Hub engines meet in a Quick match, and finish it", { skip }, async (t) => {
  const { url } = await serverFor(t, unlimited);
  const ends = await Promise.all([bot(engine, url, "english"), bot(engine, `${url}/`, "english")]);
  const said = ends.map(({ stdout }) => stdout).sort();
  assert.match(said.join(""), /^(I lost: (\S+)\nI won: \2\n|Nobody won: (\S+)\nNobody won: \3\n)$/);
});

test("an engine that cannot play says why, and leaves the seat free", async (t) => {
  const server = await serverFor(t);
  const host = await Client.hello(server);
  const { game } = await host.create("friend");
  const link = `${server.url}/g/${game}`;
  const onlyInternational = `printf 'param name=variant value=normal type=enum values="normal bt"\\nwait\\n'; cat >/dev/null`;
  assert.equal((await bot(onlyInternational, link)).stdout, "The engine does not play english\n");
  assert.equal((await bot("exit 3", link)).stdout, "The engine ended with status 3\n");
  assert.equal((await host.open(game)).status, "waiting");
});
