// That the benchmark plays real games and notices wrong ones. No figure of time is checked.
import assert from "node:assert/strict";
import { once } from "node:events";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { WebSocketServer } from "ws";
import { program, run, scratchFolder, serverFor } from "../support/server.mjs";

const command = join(dirname(program), "load-benchmark");
const relay = `'${process.execPath}' '${fileURLToPath(new URL("peers/relay.mjs", import.meta.url))}'`;
const briefly = ["--warm-up", "0.1", "--for", "0.5"];

async function reports(...args) {
  const { code, stdout, stderr } = await run(args, { command });
  assert.equal(code, 0, stderr);
  return stdout.trim().split("\n").map(JSON.parse);
}

test("Crownhead and a peer play whole games in one run", async () => {
  const both = await reports(
    "play",
    "--games",
    "50",
    "--connections",
    "60",
    "--relay",
    relay,
    ...briefly,
  );
  assert.deepEqual(
    both.map(({ server }) => server),
    ["crownhead", "relay"],
  );
  for (const report of both) {
    assert.equal(report.connections, 60);
    assert.ok(report.games_finished > 0 && report.cpu_us_a_move > 0, JSON.stringify(report));
  }
});

test("a running server is measured at its addresses, and stores each move that is counted", async (t) => {
  const server = await serverFor(t, { args: ["--no-rate-limits", "--metrics-port", "0"] });
  const nodes = `127.0.0.1:${server.port}@${server.pid},127.0.0.1:${server.port}`;
  const load = ["--games", "20", "--every", "0.05", "--computer-games", "2", "--level", "easy"];
  const [report] = await reports("play", "--crownhead", nodes, ...load, ...briefly);
  const metrics = await (await fetch(server.metricsUrl)).text();
  assert.ok(Number(metrics.match(/^crownhead_move_seconds_count (\d+)/m)[1]) >= report.moves);
  assert.ok(report.computer_moves > 0);
});

test("a position that is not the script's fails the run", async (t) => {
  const wrong = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  t.after(() => wrong.close());
  const state = (status) => ({ type: "state", game: "g", status, step: 0, fen: "B:W1:B2" });
  const answers = { hello: { type: "welcome" }, create: state("waiting"), join: state("playing") };
  wrong.on("connection", (socket) => {
    socket.on("error", () => socket.terminate());
    socket.on("message", (text) =>
      socket.send(JSON.stringify(answers[JSON.parse(text).type] ?? {})),
    );
  });
  await once(wrong, "listening");
  const args = ["play", "--games", "1", "--crownhead", `127.0.0.1:${wrong.address().port}`];
  const { code, stderr } = await run(args, { command });
  assert.equal(code, 1);
  assert.match(stderr, /g is playing at B:W1:B2, and should be playing at B:/);
});

test("idle connections are seated and weighed", async () => {
  const [report] = await reports("idle", "--games", "100", "--warm-up", "0");
  assert.equal(report.connections, 200);
  assert.ok(report.kb_a_connection > 0);
});

test("every watcher sees the last move", async () => {
  const [report] = await reports("watch", "--watchers", "30", "--for", "0.5");
  assert.ok(report.moves > 0);
});

test("after a restart everyone is back at their move, and plays on", async () => {
  const [report] = await reports("restart", "--games", "30", "--warm-up", "0.2");
  assert.equal(report.clients, 60);
  assert.ok(report.moves_afterwards > 0);
});

test("an archive's games are listed and opened", async () => {
  const [report] = await reports("stored", "--games", "600", "--folder", scratchFolder());
  assert.equal(report.stored_games, 600);
});
