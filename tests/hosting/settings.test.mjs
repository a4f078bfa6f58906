import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Client } from "../support/client.mjs";
import { run, startServer } from "../support/server.mjs";
import { checkout, documented } from "./support/checkout.mjs";

const { stdout: help } = await run(["serve", "--help"]);
const offered = [...help.matchAll(/^ +(--[a-z-]+(?: [A-Z]+)?)\s\s+.*?(?:\(([^()]+)\))?$/gm)];
const listed = [...documented("Settings").matchAll(/^\| `(--.+?)` \| (.*?) ?\|/gm)];

test("the docs list each flag of `serve --help` once, and no other", () => {
  const flags = (rows) => rows.map(([, flag]) => flag).sort();
  assert.ok(flags(offered).includes("--port PORT"));
  assert.deepEqual(flags(listed), flags(offered));
});

test("each default in the docs is the program's", () => {
  const defaults = new Map(offered.map(([, flag, value]) => [flag, value]));
  const stated = listed.filter(([, , value]) => value !== "");
  assert.ok(stated.length > 0);
  for (const [, flag, value] of stated) assert.equal(value, defaults.get(flag), flag);
});

test("each variable in the docs, the image, the compose files and the package is a setting", () => {
  const variables = offered.map(
    ([, flag]) => `CROWNHEAD_${flag.slice(2).split(" ")[0].replaceAll("-", "_").toUpperCase()}`,
  );
  for (const file of [
    "docs/hosting.md",
    "docker/Dockerfile",
    "compose.yaml",
    "compose.cluster.yaml",
    "docker/compose.https.yaml",
    "docker/compose.ports.yaml",
    "packaging/crownhead.service",
    "packaging/debian/default",
  ]) {
    for (const name of readFileSync(`${checkout}/${file}`, "utf8").match(/CROWNHEAD_\w+/g)) {
      assert.ok(variables.includes(name), `${file} names ${name}`);
    }
  }
});

test("the docs list each metric, and no other", async (t) => {
  const server = await startServer({ args: ["--metrics-port", "0"] });
  t.after(server.stop);
  // Dropped connections have no line until there has been one.
  await assert.rejects(Client.connect(server, { origin: "https://elsewhere.example" }));
  const metrics = await (await fetch(server.metricsUrl)).text();
  assert.deepEqual(
    documented("Metrics")
      .match(/crownhead_\w+/g)
      .sort(),
    metrics.match(/(?<=^# TYPE )\w+/gm).sort(),
  );
});
