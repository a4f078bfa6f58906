// node tests/load/figures.mjs FOLDER [PART...]
// Takes the figures of docs/capacity.md, or those of the parts named, in about ten minutes.
// FOLDER keeps the stored games, each part's reports and the plot; a part that is not named keeps
// its last reports. CROWNHEAD_BIN names the server, and load-benchmark is beside it.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { loadavg } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { program } from "../support/server.mjs";
import { plot } from "./plot.mjs";
import { judge } from "./targets.mjs";

const [folder, ...named] = process.argv.slice(2);
if (!folder) throw new Error("Name a folder for the stored games and the reports.");

const peer = (name) => {
  const script = fileURLToPath(new URL(`peers/${name}.mjs`, import.meta.url));
  return [`--${name}`, `'${process.execPath}' '${script}'`];
};
const peers = [...peer("relay"), ...peer("colyseus")];

function run(line, ...more) {
  const command = join(dirname(program), "load-benchmark");
  const output = execFileSync(command, [...line.split(" "), ...more], { encoding: "utf8" });
  process.stderr.write(output);
  return output.trim().split("\n").map(JSON.parse);
}

/** The sides of a comparison take turns, so that a slow minute is not charged to one of them. */
const rounds = (count, round) => Array.from({ length: count }, round).flat();

function atRate(offered) {
  const line = `play --games 4000 --every ${4000 / offered} --warm-up 1.5 --for 3`;
  return run(line, ...peer("relay")).map((report) => ({ ...report, offered }));
}

const parts = {
  cost: () => rounds(5, () => run("play --games 1000 --for 3", ...peer("relay"))),
  busy: () => rounds(3, () => atRate(12_000)),
  live: () => rounds(3, () => run("play --games 20000 --connections 19800 --every 2 --for 10")),
  expert: () => run("play --games 9000 --every 2 --for 20 --warm-up 4 --computer-games 100"),
  scale: () => rounds(3, () => [900, 9000].flatMap((n) => run(`play --games ${n} --for 3`))),
  memory: () => run("idle --games 4000", ...peers),
  watchers: () => [0, 2000].flatMap((n) => run(`watch --watchers ${n} --for 8`)),
  restart: () => run("restart --games 9000 --every 2"),
  stored: () =>
    rounds(3, () => [1e4, 1e6].flatMap((n) => run(`stored --games ${n} --folder`, folder))),
  curve: () => [1000, 4000, 8000, 12_000, 16_000].flatMap(atRate),
};

const unknown = named.find((name) => !parts[name]);
if (unknown) throw new Error(`There is no part "${unknown}": ${Object.keys(parts).join(", ")}.`);

mkdirSync(folder, { recursive: true });
console.log(`Load average beforehand: ${loadavg()[0].toFixed(1)}\n`);
const reports = {};
for (const [name, measure] of Object.entries(parts)) {
  const file = join(folder, `${name}.json`);
  try {
    if (named.length === 0 || named.includes(name)) writeFileSync(file, JSON.stringify(measure()));
    if (existsSync(file)) reports[name] = JSON.parse(readFileSync(file));
  } catch (error) {
    console.error(`The part "${name}" failed: ${error.message}`);
    process.exitCode = 1;
  }
}
console.log(judge(reports));
if (reports.curve) writeFileSync(join(folder, "latency.svg"), plot(reports.curve));
