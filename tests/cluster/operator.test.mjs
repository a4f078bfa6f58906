import assert from "node:assert/strict";
import { test } from "node:test";
import { checkDeletion } from "../support/deletion.mjs";
import { refusal, scratchFolder } from "../support/server.mjs";
import { joining, servicesFor, siteFor } from "./support/cluster.mjs";

test("an operator's commands on a cluster", async (t) => {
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

  await checkDeletion(t, {
    servers: [await node(), await node()],
    where,
    count: (table) => Number(database.sql(`SELECT count(*) FROM crownhead.${table}`)),
  });
});
