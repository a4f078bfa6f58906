import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Client } from "../support/client.mjs";
import { contents, sql } from "../support/database.mjs";
import { checkDeletion } from "../support/deletion.mjs";
import { refusal, run, scratchFolder, serverFor } from "../support/server.mjs";
import { tournamentOn } from "../support/tournament.mjs";

test("deleting while the server runs", { concurrency: true }, async (t) => {
  const server = await serverFor(t, { args: ["--no-rate-limits"] });
  await checkDeletion(t, {
    servers: [server],
    where: ["--data", server.data],
    count: (table) => Number(sql(server.data, `SELECT count(*) FROM ${table}`)),
  });
});

test("what is deleted from a stopped server's folder cannot be read there, and the rest stays", async (t) => {
  const server = await serverFor(t);
  const { tournament, organiser, does } = await tournamentOn([server], ["Rumpelstiltskin", "Bob"]);
  const [{ game }] = (await does(organiser, "start-round", { round: 1 })).games;
  const kept = await organiser.create("same-screen");
  await server.stop();
  const { code } = await run(["delete", tournament], { env: { CROWNHEAD_DATA: server.data } });
  assert.equal(code, 0);
  assert.ok(!readFileSync(`${server.data}/crownhead.db`).includes("Rumpelstiltskin"));

  const visitor = await Client.hello(await serverFor(t, { data: server.data }));
  assert.equal((await visitor.ask({ type: "open", game })).code, "no-such-game");
  await visitor.open(kept.game);
});

test("a folder with no games, or in an earlier format, is refused and left as it is", async () => {
  const data = scratchFolder();
  assert.match(await refusal(["delete", "--data", data]), /ID is required/);
  assert.match(await refusal(["delete", "abc", "--data", data]), /holds no database/);
  assert.deepEqual(readdirSync(data), []);
  cpSync(new URL("../faults/formats/2/crownhead.db", import.meta.url), `${data}/crownhead.db`);
  const before = contents(data);
  assert.match(await refusal(["delete", "abc", "--data", data]), /earlier storage format/);
  assert.deepEqual(contents(data), before);
});
