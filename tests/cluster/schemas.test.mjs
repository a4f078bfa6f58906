// schemas/N.sql was written by the version that released schema N.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gamesOf, tournamentsOf } from "../faults/formats/record.mjs";
import { Client } from "../support/client.mjs";
import { until } from "../support/until.mjs";
import { servicesFor, siteFor } from "./support/cluster.mjs";

/** The storage format whose sample each schema's was copied from. */
const formatOf = { 1: 2, 2: 3 };

const samples = new URL("schemas/", import.meta.url);
const read = (name) => readFileSync(new URL(name, samples), "utf8");
const schemas = readdirSync(samples).flatMap((name) => name.match(/^\d+(?=\.sql$)/) ?? []);
const schemaOf = ({ database }) => database.sql("SELECT number FROM crownhead.version");

test("released schemas", async (t) => {
  const services = await servicesFor(t);
  function siteAt(t, schema) {
    const site = siteFor(t, services, ["--keep-invitation-days", "36500"]);
    site.database.sql(read(`${schema}.sql`));
    assert.equal(schemaOf(site), schema);
    return site;
  }

  for (const schema of schemas) {
    await t.test(`a database of schema ${schema} opens whole, and goes on`, async (t) => {
      const site = siteAt(t, schema);
      const server = await site.node();
      assert.ok(schemas.includes(schemaOf(site)), "Make the new sample with schemas/make.mjs.");
      const { players, forgotten } = JSON.parse(
        read(`../../faults/formats/${formatOf[schema]}/expected.json`),
      );
      for (const { token, games, tournaments = [] } of players) {
        assert.deepEqual(await tournamentsOf(server, token), tournaments);
        assert.deepEqual(await gamesOf(server, token), games);
      }
      assert.notEqual((await Client.hello(server, { token: forgotten })).token, forgotten);

      const [{ token, games }] = players;
      const player = await Client.hello(server, { token });
      await player.must({ type: "name", name: "Zoë" });
      const state = await player.open(games.find(({ turn, seat }) => turn && turn === seat).game);
      assert.deepEqual((await player.move(state)).names, ["Zoë", null]);
    });
  }

  for (const table of ["forgotten", "links", "tickets"]) {
    await t.test(`a migration that waits for ${table} lets old nodes' queries pass`, async (t) => {
      const site = siteAt(t, "1");
      const { url, sql } = site.database;
      // A reader that has one table and will want the others, as a hello or a dump does.
      const reader = spawn(`${services.postgres.programs}psql`, ["-XqAtv", "ON_ERROR_STOP=1", url]);
      reader.stdin.write(`BEGIN; SELECT count(*) FROM crownhead.${table};\n`);
      await once(reader.stdout, "data");
      const starting = site.node();
      // After a failure, the node starts only once the reader has gone.
      t.after(async () => {
        reader.kill();
        await (await starting).kill();
      });
      await until(() => sql("SELECT count(*) FROM pg_locks WHERE NOT granted") !== "0");

      // A node gives a statement three seconds.
      const query = `SET statement_timeout = '3s'; SET search_path = crownhead;
        SELECT EXISTS (SELECT FROM forgotten, links, tickets);`;
      assert.equal(sql(query), "f");
      reader.stdin.end(`${query} COMMIT;\n`);
      const [[status]] = await Promise.all([once(reader, "close"), starting]);
      assert.equal(status, 0);
      assert.notEqual(schemaOf(site), "1");
    });
  }
});
