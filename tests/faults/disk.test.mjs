import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { Client, moveIn } from "../support/client.mjs";
import { assertKept } from "../support/crowd.mjs";
import { health } from "../support/gauges.mjs";
import { refusal, scratchFolder, serverFor } from "../support/server.mjs";
import { until } from "../support/until.mjs";

const args = ["--no-rate-limits"];

/** Runs the program with `folder` on a disk of its own, which needs no privileges. */
const onOwnDisk = (folder, options) => [
  ...["unshare", "--map-root-user", "--mount", "sh", "-c"],
  `mount -t tmpfs -o ${options} none "$0" && exec "$@"`,
  folder,
];
const [unshare, ...trial] = onOwnDisk(scratchFolder(), "ro");
const hasOwnDisk = spawnSync(unshare, [...trial, "true"]).status === 0;
// In CI these tests run regardless, so that they fail if they cannot.
const needsDisk = {
  skip: !hasOwnDisk && !process.env.CI && "user namespaces are not allowed here",
};

const limitFiles = ({ pid }, bytes) =>
  execFileSync("prlimit", [`--pid=${pid}`, `--fsize=${bytes}:`]);

/** Plays a timed game until the disk refuses a move, and on again once it is mended. */
async function rideOut(server, { fail, mend }) {
  const player = await Client.hello(server);
  const clock = { seconds: 600, increment: 0 };
  let state = await player.create("same-screen", { variant: "canadian", clock });
  state = await player.move(await player.move(state));

  fail();
  let answer = await player.ask(moveIn(state));
  while (answer.type === "state") {
    state = answer;
    answer = await player.ask(moveIn(state));
  }
  assert.equal(answer.code, "unavailable");
  assert.match(
    await refusal(["health", "--port", `${server.port}`]),
    /503: Moves cannot be stored/,
  );
  await server.logged(/error: The database failed: .*(full|I\/O)/);

  // The server tries the disk each second, and none of those tries may start the clocks.
  const before = await player.open(state.game);
  await pause(2200);
  const later = await player.open(state.game);
  assert.deepEqual([later.rev, later.clock.ms], [state.rev, before.clock.ms]);
  assert.equal((await health(server)).status, 503);

  mend();
  await until(async () => (await health(server)).status === 200);
  state = await player.move(state);
  await until(
    async () => (await player.open(state.game)).clock.ms.join() !== state.clock.ms.join(),
  );
  return [{ state, token: player.token }];
}

for (const [disk, room] of [
  ["takes no writes at all", () => 0],
  ["has room for a page but not a move", (log) => statSync(log).size + 6000],
]) {
  test(`while the disk ${disk}, moves are refused and clocks stand, and then play resumes`, async (t) => {
    const server = await serverFor(t, { args });
    const shown = await rideOut(server, {
      fail: () => limitFiles(server, room(join(server.data, "crownhead.db-wal"))),
      mend: () => limitFiles(server, "unlimited"),
    });
    await server.kill();
    await assertKept(await serverFor(t, { data: server.data }), shown);
  });
}

test("a disk that is really full is ridden out in the same way", needsDisk, async (t) => {
  const data = scratchFolder();
  const server = await serverFor(t, { args, data, wrapper: onOwnDisk(data, "size=2m") });
  const ballast = `/proc/${server.pid}/root${data}/ballast`;
  await rideOut(server, {
    fail: () => assert.throws(() => writeFileSync(ballast, Buffer.alloc(3_000_000)), /ENOSPC/),
    mend: () => rmSync(ballast),
  });
});

test("a read-only disk is refused at the start", needsDisk, async () => {
  const data = scratchFolder();
  const line = await refusal(["serve", "--port", "0", "--data", data], {
    wrapper: onOwnDisk(data, "ro"),
  });
  assert.match(line, /cannot write to .*: Read-only file system/);
});

test("SIGTERM is obeyed while the disk fails", async (t) => {
  const server = await serverFor(t);
  const player = await Client.hello(server);
  limitFiles(server, 0);
  assert.equal((await player.ask({ type: "create", mode: "friend" })).code, "unavailable");
  assert.equal((await server.stop()).code, 0);
  assert.equal(await player.closed, 1012);
});

test("a backup that runs out of room leaves nothing", async (t) => {
  const { data } = await serverFor(t);
  const shelf = scratchFolder();
  const wrapper = ["prlimit", "--fsize=40000"];
  await refusal(["backup", "--data", data, "--to", join(shelf, "copy")], { wrapper });
  assert.deepEqual(readdirSync(shelf), []);
});
