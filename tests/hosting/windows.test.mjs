// Git for Windows sets core.autocrlf, and the image is built from what it checks out.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { scratchFolder } from "../support/server.mjs";
import { checkout } from "./support/checkout.mjs";

function git(args, input) {
  const options = { cwd: checkout, encoding: "utf8", input };
  return execFileSync("git", ["-c", "core.autocrlf=true", ...args], options).trim();
}

test("a checkout on Windows has the very bytes that were committed", () => {
  const folder = scratchFolder();
  git(["checkout-index", "--all", `--prefix=${folder}/`]);
  const files = [...git(["ls-files", "--stage", "-z"]).matchAll(/(\w+) 0\t([^\0]+)/g)];
  assert(files.some(([, , path]) => path === "scripts/provide"));

  const paths = files.map(([, , path]) => `${folder}/${path}\n`).join("");
  const hashes = git(["hash-object", "--no-filters", "--stdin-paths"], paths).split("\n");
  const changed = files.filter(([, hash], at) => hash !== hashes[at]).map(([, , path]) => path);
  assert.deepEqual(changed, []);
});

test("CRLF is committed as it is in test data, and as LF in a script", () => {
  const committed = (path, text) => git(["hash-object", "--stdin", `--path=${path}`], text);
  for (const path of ["tests/engine/data/new.pdn", "tests/fuzz/seeds/pdn/new"]) {
    assert.notEqual(committed(path, "a\r\n"), committed(path, "a\n"), path);
  }
  assert.equal(committed("scripts/new", "a\r\n"), committed("scripts/new", "a\n"));
});
