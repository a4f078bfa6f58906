// What `crownhead delete` promises, of a lone server and of a cluster alike.
import assert from "node:assert/strict";
import { Client, friends, moveIn } from "./client.mjs";
import { refusal, run } from "./server.mjs";
import { totalPoints, tournamentOn } from "./tournament.mjs";
import { until } from "./until.mjs";

const skip = !process.env.CROWNHEAD_SLOW && "seats 104 players";

const toldGone = (client, game) =>
  client.next((message) => message.code === "no-such-game" && message.game === game);

/**
 * `where` are the flags that name the database of `servers`, and `count` counts a table's rows.
 * `t` should allow `concurrency`.
 */
export async function checkDeletion(t, { servers, where, count }) {
  const [first, last] = [servers[0], servers.at(-1)];
  async function remove(id) {
    const { code, stdout, stderr } = await run(["delete", id, ...where]);
    assert.equal(code, 0, stderr);
    return stdout;
  }
  const status = async (path) => (await fetch(last.url + path)).status;

  // Most of their time goes on waiting for a server's next look, so they run side by side.
  const checks = [];
  const check = (...subtest) => checks.push(t.test(...subtest));

  check("all who have a deleted game open are told, and it is in no list", async () => {
    const { game, host, guest } = await friends(first);
    const watcher = await Client.hello(last);
    await watcher.open(game);
    const link = `<https://example.org/t/club/g/${game}?language=nl>.`;
    assert.equal(await remove(link), `Deleted the game ${game}\n`);
    assert.match(await refusal(["delete", game, ...where]), /there is no game or tournament/);
    await Promise.all([host, guest, watcher].map((client) => toldGone(client, game)));
    assert.equal((await guest.ask({ type: "open", game })).code, "no-such-game");
    assert.deepEqual((await host.must({ type: "games" })).games, []);
    assert.equal(await status(`/g/${game}.pdn`), 404);
  });

  check("a move straight afterwards does not bring the game back", async () => {
    const { game, host, state } = await friends(first);
    await remove(game);
    assert.equal((await host.ask(moveIn(state))).code, "no-such-game");
  });

  check(
    "a Quick match that is deleted before its first move holds neither player back",
    async () => {
      const players = await Promise.all([first, last].map((server) => Client.hello(server)));
      for (const player of players) await player.must({ type: "queue" });
      const [{ game }] = await Promise.all(players.map((player) => player.state()));
      const held = async (player) => (await player.must({ type: "waiting", follow: false })).held;
      await until(() => held(players[0]));
      await remove(game);
      for (const player of players) await until(async () => !(await held(player)));
    },
  );

  check("a game and its rematch are deleted each by itself", async () => {
    const player = await Client.hello(first);
    const rematchOf = async (game) => {
      await player.must({ type: "resign", game });
      return (await player.must({ type: "offer", what: "rematch", game })).next;
    };
    const { game } = await player.create("same-screen");
    const second = await rematchOf(game);
    const third = await rematchOf(second);
    await remove(`${first.url}/review?game=${second}`);
    await toldGone(player, second);
    assert.equal((await player.open(game)).next, second);
    await player.move(await player.open(third));
    await Promise.all([remove(game), remove(third)]);
  });

  check("a tournament outlasts a deleted game, and goes with its games", async () => {
    const names = ["Ann", "Bob", "Eve", "Dan"];
    const { tournament, code, organiser, players, does } = await tournamentOn(servers, names);
    const { games } = await does(organiser, "start-round", { round: 1 });
    await remove(games[0].game);
    const after = await does(organiser, "set-result", { game: games[1].game, result: "first" });
    assert.equal(totalPoints(after), 2);
    assert.deepEqual(after.games.map(({ result }) => result).sort(), ["first", "void"]);
    const [{ game }] = (await does(organiser, "start-round", { round: 2 })).games;
    await organiser.open(game);

    const said = await remove(`${first.url}/t/${tournament}.csv`);
    assert.equal(said, `Deleted the tournament ${tournament} and its games: 3\n`);
    await toldGone(organiser, game);
    for (const client of [organiser, ...players]) {
      await client.next(({ cause }) => cause === "no-such-tournament");
      assert.deepEqual((await client.must({ type: "tournaments" })).tournaments, []);
    }
    assert.equal((await organiser.ask({ type: "find-tournament", code })).code, "no-such-game");
    assert.equal(await status(`/t/${tournament}.csv`), 404);
  });

  check("a tournament of more games than one step takes goes whole", { skip }, async () => {
    const names = Array.from({ length: 104 }, (_, number) => `Player ${number}`);
    const { tournament, organiser, does } = await tournamentOn(servers, names);
    await does(organiser, "start-round", { round: 1 });
    assert.match(await remove(tournament), /its games: 52\n/);
  });

  await Promise.all(checks);

  await t.test("nothing of them is left in the database", async () => {
    await until(() => count("games") === 0);
    for (const table of [
      "events",
      "listings",
      "entrants",
      "tournament_events",
      "tournament_games",
    ]) {
      assert.equal(count(table), 0, table);
    }
  });
}
