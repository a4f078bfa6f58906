// Each folder in formats/ was written by the version that released that storage format.
import assert from "node:assert/strict";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Client } from "../support/client.mjs";
import { sql } from "../support/database.mjs";
import { scratchFolder, serverFor } from "../support/server.mjs";
import { gamesOf, tournamentsOf } from "./formats/record.mjs";

const formats = readdirSync(new URL("formats", import.meta.url)).filter(Number);

test("the format that the server writes has a sample", async (t) => {
  const server = await serverFor(t);
  await server.stop();
  const format = sql(server.data, "PRAGMA user_version");
  assert(formats.includes(format), `Make the sample of format ${format} with formats/make.mjs.`);
});

for (const format of formats) {
  const sample = (name) => new URL(`formats/${format}/${name}`, import.meta.url);
  const { players, forgotten } = JSON.parse(readFileSync(sample("expected.json")));
  const games = players.flatMap((player) => player.games);
  const kinds = (field) => new Set(games.map((game) => game[field])).size;

  function copyOfSample() {
    const data = scratchFolder();
    copyFileSync(sample("crownhead.db"), join(data, "crownhead.db"));
    return data;
  }

  test(`the sample of format ${format} has every kind of event, variant and mode`, () => {
    const data = copyOfSample();
    assert.equal(sql(data, "PRAGMA user_version"), format);
    assert.equal(
      sql(data, "SELECT DISTINCT json_extract(body, '$.tag') FROM events ORDER BY 1").replaceAll(
        "\n",
        " ",
      ),
      `created declined ended joined moved offered rematched ${format < 3 ? "" : "said "}seat-asked seat-passed seat-refused took-back`,
    );
    assert.deepEqual(
      [kinds("variant"), kinds("mode"), kinds("status")],
      format < 3 ? [8, 4, 3] : [12, 5, 3],
    );
    assert.equal(sql(data, "SELECT count(*) FROM games"), `${kinds("game")}`);
  });

  test(`a database of format ${format} opens whole, and its games go on`, async (t) => {
    const args = ["--no-rate-limits", "--keep-invitation-days", "36500"];
    const server = await serverFor(t, { data: copyOfSample(), args });
    for (const { token, games: expected, tournaments = [] } of players) {
      assert.deepEqual(await tournamentsOf(server, token), tournaments);
      assert.deepEqual(await gamesOf(server, token), expected);
    }
    assert.notEqual((await Client.hello(server, { token: forgotten })).token, forgotten);

    for (const { token, games: theirs } of players) {
      const player = await Client.hello(server, { token });
      for (const { game, step } of theirs.filter(({ turn, seat }) => turn && turn === seat)) {
        assert.equal((await player.move(await player.open(game))).step, step + 1);
      }
    }
  });
}
