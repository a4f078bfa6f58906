// What docs/cluster.md says of two releases that serve one site.
import assert from "node:assert/strict";
import { test } from "node:test";
import { friendsOn, moveAcross, servicesFor, siteFor } from "../cluster/support/cluster.mjs";
import { Client, playOut } from "../support/client.mjs";
import { standingsWhen, tournamentOn } from "../support/tournament.mjs";
import { quickMatch } from "./support/archive.mjs";
import { previous } from "./support/previous.mjs";

const listOf = async (player) =>
  (await player.must({ type: "games" })).games.map(({ game }) => game);

async function acrossNodes(t, here, there) {
  await t.test("a game of days, with a watcher, phrases, offers and a rematch", async () => {
    const clock = { seconds: 3 * 86_400, increment: 86_400 };
    const { game, ann, bob, state } = await friendsOn(here, there, { clock });
    const watcher = await Client.hello(there);
    await watcher.open(game);
    await ann.state(({ present, watchers }) => present[1] && watchers === 1);
    await ann.must({ type: "say", game, phrase: "hello" });
    assert.equal((await bob.next(({ type }) => type === "said")).phrase, "hello");

    const agree = async (what) => {
      await ann.must({ type: "offer", game, what });
      await bob.state(({ offer }) => offer?.what === what);
      return bob.must({ type: "accept", game, what });
    };
    await moveAcross(ann, state, bob);
    await agree("takeback");
    const ends = await Promise.all(
      [ann, bob].map(async (one) => playOut(one, await one.open(game))),
    );
    assert.deepEqual(ends[0].result, ends[1].result);
    assert.equal((await watcher.state(({ result }) => result)).fen, ends[0].fen);

    const { next } = await agree("rematch");
    assert.equal((await ann.state(({ game }) => game === next)).seat, 2);
    await moveAcross(bob, await bob.state(({ game }) => game === next), ann);
  });

  await t.test("a Quick match", async () => {
    const players = [await Client.hello(here), await Client.hello(there)];
    const { game, seats } = await quickMatch(players, "russian");
    const reply = await moveAcross(seats[0], await seats[0].open(game), seats[1]);
    await moveAcross(seats[1], reply, seats[0]);
  });

  await t.test("a seat is handed over and reclaimed", async () => {
    const { game, ann, bob } = await friendsOn(here, there);
    await ann.state(({ present }) => present[1]);
    await bob.close();
    const visitor = await Client.hello(there);
    await visitor.must({ type: "ask-seat", game, seat: 2 });
    const { seatRequest } = await ann.state(({ seatRequest }) => seatRequest);
    await ann.must({ type: "answer-seat", game, request: seatRequest.number, allow: true });
    await visitor.state(({ seat }) => seat === 2);
    await (await Client.hello(here, { token: bob.token })).must({ type: "reclaim-seat", game });
    await visitor.state(({ seat, rev }) => !seat && rev > 4);
  });

  await t.test("a transfer is redeemed, and Forget me reaches the other node", async () => {
    const [phone, laptop] = [await Client.hello(here), await Client.hello(there)];
    const { game } = await phone.create("same-screen");
    const tab = await Client.hello(there, { token: phone.token });
    await laptop.must({ type: "redeem", secret: (await phone.must({ type: "transfer" })).secret });
    await phone.must({ type: "forget" });
    await tab.next(({ type }) => type === "forgotten");
    assert.deepEqual(await listOf(await Client.hello(here, { token: laptop.token })), [game]);
  });
}

/** By what is new in it, how a player of the new node comes by a game. */
const newGames = {
  variant: (player) => player.create("same-screen", { variant: "italian" }),
  level: (player) => player.create("computer", { level: "5" }),
  seat: (player) => player.create("friend", { seat: 2 }),
  opening: (player) => player.create("same-screen", { opening: "drawn" }),
  async "takeback of a resignation"(player) {
    const { game } = await player.move(await player.create("same-screen"));
    await player.must({ type: "resign", game });
    return player.must({ type: "offer", game, what: "takeback" });
  },
  async "phrase for an absent player"(player, node) {
    const { game } = await player.create("friend");
    const guest = await Client.hello(node);
    await guest.must({ type: "join", game });
    await guest.close();
    await player.state(({ status, present }) => status === "playing" && !present[1]);
    await player.must({ type: "say", game, phrase: "hello" });
    return player.open(game);
  },
};

test("an old node beside a new one", async (t) => {
  const { node } = siteFor(t, await servicesFor(t));
  let old = await node(previous);
  const current = await node();

  /** The old node refuses the game, leaves it as it is, and serves the player otherwise. */
  async function assertRefused(player, game) {
    const { rev } = await player.open(game);
    const tab = await Client.hello(old, { token: player.token });
    for (const type of ["open", "join", "resign"]) {
      assert.equal((await tab.ask({ type, game })).code, "unavailable");
    }
    const { game: other } = await tab.create("same-screen");
    assert.equal((await listOf(tab))[0], other);
    assert.equal((await player.open(game)).rev, rev);
  }

  await t.test("from the old to the new", (t) => acrossNodes(t, old, current));
  await t.test("from the new to the old", (t) => acrossNodes(t, current, old));

  for (const [novelty, make] of Object.entries(newGames)) {
    await t.test(`it refuses a game with a new ${novelty}`, async () => {
      const player = await Client.hello(current);
      await assertRefused(player, (await make(player, current)).game);
    });
  }

  await t.test("it refuses a tournament, and its games", async () => {
    const { tournament, organiser, players, does } = await tournamentOn([current], ["Ann", "Bob"]);
    await does(organiser, "start-round", { round: 1 });
    const { game } = await standingsWhen(players[0], ({ game }) => game);
    await assertRefused(players[0], game);
    const tab = await Client.hello(old, { token: players[0].token });
    assert.equal((await tab.ask({ type: "open-tournament", tournament })).code, "bad-message");

    await players[1].must({ type: "resign", game });
    await tab.must({ type: "forget" });
    const { standings } = await standingsWhen(organiser, ({ standings }) => standings[0]?.points);
    assert.equal(standings[0].name, "Ann");
  });

  await t.test("it shows no names, and its Forget me leaves them", async () => {
    const { game, ann, bob } = await friendsOn(current, old);
    await ann.must({ type: "name", name: "Zoë" });
    assert.equal((await moveAcross(ann, await ann.open(game), bob)).names, undefined);
    await (await Client.hello(old, { token: ann.token })).must({ type: "forget" });
    await ann.next(({ type }) => type === "forgotten");
    assert.deepEqual((await (await Client.hello(current)).open(game)).names, ["Zoë", null]);
  });

  await t.test("it starts again on the new schema, and can serve alone", async () => {
    await old.stop();
    old = await node(previous);
    const { game, ann, bob, state } = await friendsOn(current, old);
    const reply = await moveAcross(ann, state, bob);
    await current.stop();
    const back = await Client.hello(old, { token: ann.token });
    await back.open(game);
    await moveAcross(bob, reply, back);
    await quickMatch([back, await Client.hello(old)], "english");
  });
});
