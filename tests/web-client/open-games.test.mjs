import assert from "node:assert/strict";
import { test } from "node:test";
import { mostKept, OpenGames } from "../../web-client/src/features/game/open-games.ts";
import { Session } from "../../web-client/src/features/game/session.ts";
import { Subscription } from "../../web-client/src/features/game/subscription.ts";
import { english } from "./support/boards.mjs";
import { state, unheard, wire } from "./support/wire.mjs";

const clock = { ms: [60_000, 60_000], running: 1, increment: 0 };

async function player(t) {
  const server = wire(t);
  await server.welcome();
  const openGames = new OpenGames();
  const startSession = (first) => new Session(server.channel, english, first, unheard);
  const enter = (game) =>
    openGames.enter(game, () => new Subscription(server.channel, game, startSession));
  const lookInOn = async (game, changes) => {
    const subscription = enter(game);
    await server.answer("open", state({ game, ...changes }));
    openGames.exit(subscription);
    return subscription;
  };
  const closed = () => server.sent("close").map(({ game }) => game);
  const kept = () => openGames.kept.value.map(({ game }) => game);
  return { server, openGames, enter, lookInOn, closed, kept };
}

test("a game with a person stays open behind other screens, and comes back as it stands", async (t) => {
  const { server, openGames, enter, lookInOn, closed } = await player(t);
  const subscription = await lookInOn("g1", { clock, turn: 2 });
  await server.push(state({ clock, turn: 1 }));
  assert.equal(openGames.kept.value[0].turn, 1);
  assert.equal(enter("g1"), subscription);
  assert.deepEqual([openGames.kept.value, closed(), server.sent("open").length], [[], [], 1]);
  assert.ok(openGames.isOpen("g1"));
});

test("a game that has nothing more for the player is closed on leaving it", async (t) => {
  const { lookInOn, closed } = await player(t);
  const over = { status: "over", offer: { what: "rematch", by: 1 } };
  await lookInOn("watched", { seat: null });
  await lookInOn("over", { status: "over" });
  await lookInOn("their offer", { ...over, seat: 2 });
  await lookInOn("rematched", { ...over, next: "g2" });
  await lookInOn("my offer", over);
  assert.deepEqual(closed(), ["watched", "over", "their offer", "rematched"]);
});

test("only a new game ends the stay in a timed one, so that its opponent can claim", async (t) => {
  const { openGames, lookInOn, closed, kept } = await player(t);
  await lookInOn("timed", { clock });
  await lookInOn("invitation", { status: "waiting", clock });
  await lookInOn("untimed");
  assert.deepEqual(closed(), []);
  openGames.leaveTimed();
  assert.deepEqual([closed(), kept()], [["timed"], ["untimed", "invitation"]]);
});

test("the oldest of too many kept games is closed", async (t) => {
  const { lookInOn, closed, kept } = await player(t);
  for (let count = 0; count <= mostKept; count++) await lookInOn(`g${count}`);
  assert.deepEqual([closed(), kept().length], [["g0"], mostKept]);
});

test("a kept game is closed once its seat or itself is gone, or its rematch has begun", async (t) => {
  const { server, lookInOn, closed, kept } = await player(t);
  for (const game of ["g1", "g2", "g3", "g4"]) await lookInOn(game);
  await server.push(state({ game: "g1", seat: null }));
  await server.push({ type: "error", code: "no-such-game", game: "g2" });
  await server.push(state({ game: "g3", status: "over", next: "g5" }));
  assert.deepEqual([closed(), kept()], [["g1", "g2", "g3"], ["g4"]]);
});

test("of the games that need no other person, the latest is kept", async (t) => {
  const { lookInOn, kept } = await player(t);
  await lookInOn("computer", { mode: "computer" });
  await lookInOn("friend");
  await lookInOn("one screen", { mode: "same-screen" });
  assert.deepEqual(kept(), ["one screen", "friend"]);
});

test("a visitor's request for a seat ends when they leave the game's screen", async (t) => {
  const { server, lookInOn, kept } = await player(t);
  await lookInOn("g1", { seat: null, seatRequest: { seat: 2, number: 1, yours: true } });
  assert.deepEqual([kept(), server.sent("close").map(({ game }) => game)], [[], ["g1"]]);
});

test("moving on withdraws the offer of a rematch, and no other", async (t) => {
  const { server, openGames, lookInOn, kept } = await player(t);
  await lookInOn("over", { status: "over", offer: { what: "rematch", by: 1 } });
  await lookInOn("in play", { offer: { what: "draw", by: 1 } });
  openGames.leaveFinished();
  assert.deepEqual(
    [server.sent("withdraw").map(({ game }) => game), kept()],
    [["over"], ["in play"]],
  );
});
