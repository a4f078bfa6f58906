import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { checkout } from "./support/checkout.mjs";

// Compose falls back on that builder when the buildx plugin is missing.
test("the Dockerfile uses nothing that Docker's classic builder lacks", () => {
  const file = readFileSync(`${checkout}/docker/Dockerfile`, "utf8");
  const flags = [...file.matchAll(/^(?:FROM|RUN|COPY|ADD)((?: +--\S+)+)/gm)].flatMap(([, list]) =>
    list.match(/--[a-z-]+/g),
  );
  assert.deepEqual([...new Set(flags)].sort(), ["--chown", "--from"]);
  assert.doesNotMatch(file, /^# *syntax=|<<|\$\{?(BUILD|TARGET)(PLATFORM|OS|ARCH)/m);
});
