// node tests/load/fairness/main.mjs PROGRAM [--seconds 4] [--size 1] [--only PATTERN] [--cap data|as]
// Puts each load on a fresh server that has 256 MB, and prints what a bystander meets meanwhile.
// It exits with 1 if a target is missed.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { loadavg } from "node:os";
import { setTimeout as pause } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Worker } from "node:worker_threads";
import { cpuMilliseconds, peakMegabytes } from "../../support/gauges.mjs";
import { scratchFolder, startServer } from "../../support/server.mjs";
import { makeArchive } from "./archive.mjs";
import { Bystander } from "./bystander.mjs";
import { loads } from "./loads.mjs";
import { costOf, inputs } from "./scaling.mjs";

const text = (value) => ({ type: "string", default: value });
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seconds: text("4"), size: text("1"), only: text(""), cap: text("data") },
});
const [command] = positionals;
const size = Number(values.size);
const chosen = (table) => Object.keys(table).filter((name) => name.match(values.only));

/** In milliseconds: for a move at the 99th percentile, and for the others at worst. */
const targets = { move: 50, position: 500, hint: 500, file: 500, review: 1000, reply: 3000 };

const archive = await makeArchive(command, size);

function freshServer() {
  const data = scratchFolder();
  cpSync(archive.data, data, { recursive: true });
  // Or the server's first sync would write out the whole copy, while moves wait for it.
  execFileSync("sync", ["--file-system", data]);
  return startServer({ command, data, wrapper: ["prlimit", `--${values.cap}=${256 << 20}`] });
}

const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);

function printHead(...cells) {
  console.log(`\n| ${cells.join(" | ")} |\n|${"---|".repeat(cells.length)}`);
}

function judge(kind, waits) {
  const sorted = waits.toSorted((one, other) => one - other);
  const wait = sorted[Math.ceil(sorted.length * (kind === "move" ? 0.99 : 1)) - 1] ?? Infinity;
  if (wait < targets[kind]) return wait.toFixed(0);
  process.exitCode = 1;
  return `**${wait === Infinity ? "none" : wait.toFixed(0)}**`;
}

/** Its peak of memory, and the percentage of a CPU that it still uses once everyone has gone. */
async function aftermath(server) {
  try {
    await pause(300);
    const before = cpuMilliseconds(server);
    await pause(500);
    return [peakMegabytes(server).toFixed(0), ((cpuMilliseconds(server) - before) / 5).toFixed(0)];
  } catch {
    process.exitCode = 1;
    return ["**died**", ""];
  }
}

async function measureLoad(name) {
  const server = await freshServer();
  const bystander = await Bystander.arrive(server);
  const workerData = { name, port: server.port, archive, size };
  const load = new Worker(new URL("load-thread.mjs", import.meta.url), { workerData });
  await once(load, "message");
  const waits = await bystander.measure(values.seconds * 1000);
  load.postMessage("stop");
  const [answers] = await once(load, "message");
  await load.terminate();

  const refusals = Object.keys(answers).filter((kind) => kind !== "ok");
  const times = Object.keys(targets).map((kind) => judge(kind, waits[kind]));
  printRow(name, ...times, ...(await aftermath(server)), refusals.sort().join(", "));
  await server.kill();
}

async function measureInput(name) {
  const costs = [];
  for (const part of [0.1, 1]) {
    const server = await freshServer();
    const request = inputs[name](part * size, part === 1 ? archive.long[0] : archive.tenth);
    costs.push(await costOf(request, server, archive).catch(() => ({ answer: "died" })));
    await server.kill();
  }
  const both = (show) => costs.map(show).join(" → ");
  printRow(
    name,
    both(({ cpu }) => cpu?.toFixed(0)),
    both(({ memory }) => memory?.toFixed(1)),
    both(({ answer }) => answer),
  );
}

printHead("load", ...Object.keys(targets), "peak MB", "CPU after, %", "refusals");
for (const name of chosen(loads)) await measureLoad(name);
printHead("a tenth → the whole of", "CPU, ms", "memory, MB", "answer");
for (const name of chosen(inputs)) await measureInput(name);
console.log(`\nLoad average: ${loadavg()[0].toFixed(1)}`);
process.exit();
