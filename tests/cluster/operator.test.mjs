import assert from "node:assert/strict";
import { test } from "node:test";
import { Client } from "../support/client.mjs";
import { checkDeletion } from "../support/deletion.mjs";
import { refusal, run, scratchFolder, serverFor } from "../support/server.mjs";
import { joining, servicesFor, siteFor } from "./support/cluster.mjs";

test("an operator's commands on a cluster", { concurrency: true }, async (t) => {
  const services = await servicesFor(t);
  const { database, node } = siteFor(t, services);
  const where = ["--postgres", database.url];

  await t.test("a node makes no daily backups, and says what does", async () => {
    const flags = [...joining(database.url, services.redis.url), "--backup-to", scratchFolder()];
    assert.match(await refusal(["serve", "--port", "0", ...flags]), /use pg_dump/);
  });

  await t.test("nothing is deleted from a database that holds no site", async () => {
    assert.match(await refusal(["delete", "abc", ...where]), /has used that database/);
  });

  await t.test("a game that was deleted from a stopped site is not copied with it", async (t) => {
    const old = await serverFor(t);
    const { game } = await (await Client.hello(old)).create("same-screen");
    await old.stop();
    await run(["delete", game, "--data", old.data]);
    const copy = await run(["copy", "--data", old.data, ...where]);
    assert.match(copy.stdout, /Copied 0 games/, copy.stderr);
  });

  await checkDeletion(t, {
    servers: await Promise.all([node(), node()]),
    where,
    count: (table) => Number(database.sql(`SELECT count(*) FROM crownhead.${table}`)),
  });
});
