import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { Client, moveIn, playOut } from "../support/client.mjs";
import { game as explosiveGame, positions } from "../support/explosive.mjs";
import { cpuTicks } from "../support/gauges.mjs";
import { serverFor } from "../support/server.mjs";
import { until } from "../support/until.mjs";
import { responseTo, Wire } from "../support/wire.mjs";

/** Makes a move for either side in each position, and gives each game once the computer has replied. */
function explode(server) {
  const game = async (variant, fen) => {
    const player = await Client.hello(server);
    const moved = await player.move(
      await player.create("computer", { variant, fen, level: "hard" }),
    );
    return moved.status === "over" ? moved : player.state(({ step }) => step === 2);
  };
  return positions.flatMap(([variant, pieces]) => [
    game(variant, `W:${pieces}`),
    game(variant, `B:${pieces}`),
  ]);
}

test("explosive positions are created, searched and replayed while another game goes on", async (t) => {
  const server = await serverFor(t, { args: ["--no-rate-limits", "--search-threads", "1"] });
  const bystander = await Client.hello(server);
  const start = await bystander.create("computer", { level: "medium" });
  const [, ...games] = await Promise.all([playOut(bystander, start), ...explode(server)]);
  assert(games.some(({ step }) => step === 2));
  await server.kill();

  const visitor = await Client.hello(await serverFor(t, { data: server.data }));
  for (const { game, fen } of games) assert.equal((await visitor.open(game)).fen, fen);
});

test("thousands of routes are listed as one for each outcome", async (t) => {
  const player = await Client.hello(await serverFor(t));
  const [variant, pieces] = positions[0];
  assert.equal(
    (await player.create("same-screen", { variant, fen: `W:${pieces}` })).moves.length,
    62,
  );
});

const upload = (file) =>
  `POST /api/pdn HTTP/1.1\r\nHost: x\r\nContent-Length: ${file.length}\r\n\r\n${file}`;

test("a long file holds up no other, and is not read for someone who has hung up", async (t) => {
  const server = await serverFor(t, { args: ["--search-threads", "1"] });
  const sender = await Wire.connect(server);
  const idle = cpuTicks(server);
  sender.write(upload(explosiveGame.repeat(5000)));
  await until(() => cpuTicks(server) > idle + 20);
  assert.equal((await responseTo(server, upload("1. 11-15 *"))).status, 200);

  sender.socket.destroy();
  const atHangUp = cpuTicks(server);
  let before;
  await until(async () => {
    [before] = await Promise.all([cpuTicks(server), pause(500)]);
    return cpuTicks(server) <= before + 1;
  });
  assert(before - atHangUp < 500);
});

test("a move overtakes the explosive positions that its connection asked for first", async (t) => {
  const player = await Client.hello(await serverFor(t, { args: ["--search-threads", "1"] }));
  const state = await player.create("same-screen");
  const [variant, pieces] = positions.at(-1);
  for (let asked = 0; asked < 50; asked++) {
    player.send({ type: "position", variant, fen: `W:${pieces}` });
  }
  await player.must(moveIn(state));
  assert(player.inbox.length < 50);
  assert.equal((await player.next()).moves.length, 68);
});
