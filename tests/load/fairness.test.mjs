// That the benchmark of fairness runs, and that its loads reach the server. No time is checked.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { program, run } from "../support/server.mjs";

const benchmark = fileURLToPath(new URL("fairness/main.mjs", import.meta.url));

test("a short run reports a load's refusals, the bystander's waits and an input's cost", async () => {
  const briefly = ["--size", "0.02", "--seconds", "2", "--only", "^explosive positions|history"];
  const { stdout, stderr } = await run([benchmark, program, ...briefly], {
    command: process.execPath,
  });
  assert.equal(stderr, "");
  assert.match(stdout, /^\| explosive positions (\| \**\d+\** ){8}\| rate-limited \|$/m);
  assert.match(stdout, /^\| its history \| \d+ → \d+ \| .* \| ok → ok \|$/m);
});
