import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gamesOf } from "../faults/formats/record.mjs";
import { output } from "../hosting/support/commands.mjs";
import { Client, friends } from "../support/client.mjs";
import { refusal, run, scratchFolder, serverFor } from "../support/server.mjs";
import { servicesFor, siteFor } from "./support/cluster.mjs";

const sample = (name, format = 1) =>
  new URL(`../faults/formats/${format}/${name}`, import.meta.url);
const { players, forgotten } = JSON.parse(readFileSync(sample("expected.json")));
const keep = ["--keep-invitation-days", "36500"];

test("a site on SQLite, with every kind of game and event, moves to PostgreSQL", async (t) => {
  const services = await servicesFor(t);
  const database = services.postgres.newDatabase();
  const data = scratchFolder();
  const copy = (url = database.url) => ["copy", "--data", data, "--postgres", url];
  assert.match(await refusal(copy()), /there is no database to copy/);
  assert.match(await refusal(["copy", "--data", data]), /--postgres is required/);
  copyFileSync(sample("crownhead.db"), `${data}/crownhead.db`);

  const old = await serverFor(t, { data, args: keep });
  const { game, host, guest, state } = await friends(old, { clock: { seconds: 600 } });
  await host.move(state);
  await guest.move(await guest.state(({ step }) => step === 1));
  // This one is not yet in its game's row.
  await host.move(await host.state(({ step }) => step === 2));
  const { secret } = await host.must({ type: "transfer" });
  assert.match(await refusal(copy()), /a server is using it/);
  await old.stop();

  await t.test("but not into a database that is being served", async (t) => {
    const busy = siteFor(t, services);
    await (await Client.hello(await busy.node())).must({ type: "queue" });
    assert.match(await refusal(copy(busy.database.url)), /a server is using that database/);
  });

  await t.test("and not at all if a row comes back changed", async (t) => {
    const spoiled = siteFor(t, services);
    await (await spoiled.node()).stop();
    spoiled.database.sql(`
      UPDATE crownhead.service SET advanced = NULL;
      CREATE FUNCTION spoil() RETURNS trigger LANGUAGE plpgsql
        AS 'BEGIN NEW.place := NEW.place + 100; RETURN NEW; END';
      CREATE TRIGGER spoil BEFORE INSERT ON crownhead.links FOR EACH ROW EXECUTE FUNCTION spoil()`);
    const { code, stderr } = await run(copy(spoiled.database.url));
    assert.equal(code, 1);
    assert.match(stderr, /the copy of links differs/);
    assert.equal(spoiled.database.sql("SELECT count(*) FROM crownhead.games"), "0");
  });

  const { code, stdout, stderr } = await run(copy());
  assert.equal(code, 0, stderr);
  assert.match(stderr, /^Copying games: \d+ of \d+$/m);
  const count = (table) => database.sql(`SELECT count(*) FROM crownhead.${table}`);
  assert.match(
    stdout,
    new RegExp(`^Copied ${count("games")} games with ${count("events")} events`),
  );
  assert.match(await refusal(copy()), /holds a site already/);

  // What is served is a backup of the copy, made and restored as the docs say.
  const { programs } = services.postgres;
  const restored = siteFor(t, services, keep);
  const dump = `${scratchFolder()}/crownhead.dump`;
  await output(`${programs}pg_dump`, ["--format=custom", `--file=${dump}`, database.url]);
  await output(`${programs}pg_restore`, ["--no-owner", `--dbname=${restored.database.url}`, dump]);

  const server = await restored.node();
  for (const { token, games } of players) assert.deepEqual(await gamesOf(server, token), games);
  assert.notEqual((await Client.hello(server, { token: forgotten })).token, forgotten);

  const laptop = await Client.hello(server);
  await laptop.must({ type: "redeem", secret });
  const found = await laptop.open(game);
  assert.ok(found.clock.ms[1] > 500_000 && found.clock.ms[1] < 600_000);
  assert.equal(found.step, 3);
  const opponent = await Client.hello(server, { token: guest.token });
  assert.equal((await opponent.move(await opponent.open(game))).step, 4);
  const fresh = await laptop.create("friend");
  const { games } = await laptop.must({ type: "games" });
  assert.deepEqual(
    games.map((listed) => listed.game),
    [fresh.game, game],
  );
});

test("a folder in storage format 2 is copied as it is, with no need to serve it first", async (t) => {
  const site = siteFor(t, await servicesFor(t), keep);
  const data = scratchFolder();
  copyFileSync(sample("crownhead.db", 2), `${data}/crownhead.db`);
  const { code, stderr } = await run(["copy", "--data", data, "--postgres", site.database.url]);
  assert.equal(code, 0, stderr);

  const server = await site.node();
  const { players, forgotten } = JSON.parse(readFileSync(sample("expected.json", 2)));
  for (const { token, games } of players) assert.deepEqual(await gamesOf(server, token), games);
  assert.notEqual((await Client.hello(server, { token: forgotten })).token, forgotten);
});
