import assert from "node:assert/strict";
import { test } from "node:test";
import { listGames } from "../../web-client/src/features/home/my-games.ts";
import { state } from "./support/wire.mjs";

function serverWith(games) {
  return {
    async ask({ status, limit, before = 0 }) {
      const fitting = games.filter((game) => (game.status === "over") === (status === "finished"));
      const end = before + limit;
      return { games: fitting.slice(before, end), more: end < fitting.length ? end : null };
    },
  };
}

test("games where a person waits come first, and finished ones last", async () => {
  const server = serverWith([
    state({ game: "finished", status: "over" }),
    state({ game: "theirs", turn: 2 }),
    state({ game: "computer", mode: "computer" }),
    state({ game: "awaited" }),
  ]);
  const { games, more, awaited } = await listGames(server, 4);
  assert.deepEqual(
    games.map(({ game }) => game),
    ["awaited", "computer", "theirs", "finished"],
  );
  assert.deepEqual([more, awaited], [false, [games[0]]]);
});

test("an old game that waits for the player is found beyond the server's first page", async () => {
  const server = serverWith([...Array(150).fill(state({ turn: 2 })), state({ game: "old" })]);
  const { games, more } = await listGames(server, 6);
  assert.deepEqual([games.length, games[0].game, more], [6, "old", true]);
});
