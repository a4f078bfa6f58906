import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { test } from "node:test";
import { Stayer } from "../cluster/support/stayer.mjs";
import { Client, friends, randomFrom } from "../support/client.mjs";
import { until } from "../support/until.mjs";
import { accountOf, assertSaysAllOf } from "./support/account.mjs";
import { Archive, quickMatch } from "./support/archive.mjs";
import { previousBot } from "./support/previous.mjs";
import { sites } from "./support/sites.mjs";

function assertHasEveryKind({ links }) {
  const kinds = (pick) =>
    [...new Set(Object.values(links).map(({ state }) => pick(state)))].filter(Boolean).sort();
  assert.equal(kinds(({ variant }) => variant).length, 8);
  assert.equal(kinds(({ mode }) => mode).length, 4);
  assert.equal(kinds(({ level }) => level).length, 4);
  assert.equal(kinds(({ status }) => status).length, 3);
  assert.equal(kinds(({ offer }) => offer?.what).length, 3);
  assert.equal(
    kinds(({ result }) => result?.reason).join(" "),
    "abandoned aborted agreed blocked ending no-pieces no-progress repetition resigned time",
  );
}

/** Does in each game whatever it waits for. */
async function carryOn(server, tokens, { lists }) {
  const players = await Promise.all(tokens.map((token) => Client.hello(server, { token })));
  const newcomer = await Client.hello(server);
  for (const [index, player] of players.entries()) {
    for (const { game } of lists[index]) {
      const state = await player.open(game);
      const { status, offer, seat, reclaim, step } = state;
      if (status === "waiting") {
        assert.equal((await newcomer.must({ type: "join", game })).status, "playing");
      } else if (reclaim) {
        assert.equal((await player.must({ type: "reclaim-seat", game })).seat, reclaim);
      } else if (offer && offer.by !== seat) {
        assert.ok(!(await player.must({ type: "accept", game, what: offer.what })).offer);
      } else if (!offer && state.moves.length > 0) {
        assert.equal((await player.move(state)).step, step + 1);
      }
    }
  }
}

/** Holds some games at a step, so that none ends before the upgrade has. */
class Pace extends EventEmitter {
  #lastStep = 6;
  #held = 0;

  constructor(games) {
    super();
    this.games = games;
  }

  think = async ({ step }) => {
    if (step < this.#lastStep) return;
    this.#held++;
    await once(this, "go");
  };

  /** Once every game is held, lets them all go on for `steps`. */
  async allow(steps) {
    await until(() => this.#held === this.games);
    this.#held = 0;
    this.#lastStep += steps;
    this.emit("go");
  }
}

/** People, a watcher and the old bot, in games that have just begun. */
async function tablesAt(servers) {
  let turns = 0;
  const anyNode = () => servers[turns++ % servers.length];
  const person = () => Client.hello(anyNode());
  const settings = { variant: "international", clock: { seconds: 3600, increment: 1 } };
  const sitters = [];

  const { game, host, guest } = await friends(anyNode(), settings);
  sitters.push([host, game], [guest, game], [await person(), game]);
  const quick = await quickMatch([await person(), await person()], "international");
  sitters.push(...quick.seats.map((player) => [player, quick.game]));
  const solo = await person();
  sitters.push([solo, (await solo.create("computer", { ...settings, level: "easy" })).game]);
  const rival = await person();
  const invitation = await rival.create("friend", settings);
  const bot = previousBot(`${servers[0].url}/g/${invitation.game}`);
  await rival.state(({ status }) => status === "playing");
  sitters.push([rival, invitation.game]);

  const stayers = [];
  for (const [client, game] of sitters) {
    stayers.push(new Stayer(client, await client.open(game), anyNode));
  }
  return { stayers, bot };
}

for (const [storage, siteFor] of Object.entries(sites)) {
  test(`an upgrade on ${storage}`, async (t) => {
    const site = await siteFor(t);
    const { servers } = site;
    const archive = new Archive();
    const hasty = await site.startOld({ CROWNHEAD_GRACE_SECONDS: "1" });
    await archive.playTimeOuts(hasty);
    await hasty.stop();
    await site.serve();
    await archive.playTheRest(servers[0]);
    const before = await accountOf(servers[0], archive.tokens);
    assertHasEveryKind(before);

    await t.test("players, a watcher and the old bot play through it", async () => {
      const { stayers, bot } = await tablesAt(servers);
      const pace = new Pace(new Set(stayers.map(({ game }) => game)).size);
      // Each server is stopped just as the games go on, so that moves are on their way.
      await Promise.all([
        ...stayers.map((stayer, index) => stayer.play(pace.think, randomFrom(index))),
        site.upgrade(() => pace.allow(10)).then(() => pace.allow(Infinity)),
      ]);
      for (const stayer of stayers) {
        assert.ok(stayer.reconnections > 0);
        await stayer.assertNothingLost();
      }
      assert.match((await bot).stdout, /^(I won|I lost|Nobody won): (?!time|aban|abort)/);
    });

    await t.test("every list, seat, state, history and PDN is as it was", async () => {
      assertSaysAllOf(before, await accountOf(servers[0], archive.tokens));
    });

    await t.test("a forgotten token stays so, and a transfer can be redeemed", async () => {
      const device = await Client.hello(servers[0], { token: archive.forgotten });
      assert.notEqual(device.token, archive.forgotten);
      await device.must({ type: "redeem", secret: archive.transfer.secret });
      assert.ok((await device.open(archive.transfer.game)).seat);
    });

    await t.test("every game goes on", () => carryOn(servers.at(-1), archive.tokens, before));

    await t.test("two old bots meet in a Quick match", async () => {
      const ends = await Promise.all(
        [servers[0], servers.at(-1)].map(({ url }) => previousBot(url)),
      );
      const said = ends.map(({ stdout }) => stdout).sort();
      assert.match(said.join(""), /^(I lost: (\S+)\nI won: \2\n|(Nobody won: (?!abort)\S+\n)\3)$/);
    });
  });
}
