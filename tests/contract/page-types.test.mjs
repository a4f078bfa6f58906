import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { compile } from "json-schema-to-typescript";
import { schema } from "../support/schema.mjs";
import { scratchFolder } from "../support/server.mjs";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** What the type checker has against the page's types, when the protocol is `protocol`. */
async function complaints(protocol) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "schema.ts"), await compile(protocol, "Protocol", { format: false }));
  copyFileSync(here("../../web-client/src/net/protocol.ts"), join(folder, "page.ts"));
  copyFileSync(here("agreement.ts"), join(folder, "agreement.ts"));
  const { stdout, error } = spawnSync(
    here("../node_modules/.bin/tsc"),
    ["--strict", "--noEmit", "--allowImportingTsExtensions", "agreement.ts"],
    { cwd: folder, encoding: "utf8" },
  );
  assert.ifError(error);
  return stdout;
}

const altered = (from, to) => JSON.parse(JSON.stringify(schema).replaceAll(from, to));

test("the page's types agree with the schema", async () => {
  assert.equal(await complaints(schema), "");
});

test("they no longer do when a field is renamed or reshaped, even an optional one", async () => {
  assert.match(await complaints(altered('"abortInMs"', '"abortIn"')), /abortInMs/);
  assert.match(await complaints(altered('"bottom"', '"below"')), /bottom/);
  assert.match(await complaints(altered('"type":"boolean"', '"type":"string"')), /forced/);
});
