import assert from "node:assert/strict";
import { test } from "node:test";
import { Session } from "../../web-client/src/game/session.ts";
import { Visit } from "../../web-client/src/game/visit.ts";
import { mostKept, Visits } from "../../web-client/src/game/visits.ts";
import { english } from "./support/boards.mjs";
import { state, wire } from "./support/wire.mjs";

const clock = { ms: [60_000, 60_000], running: 1, increment: 0 };
const events = { onSound() {}, onChange() {}, onRefused() {}, onMoveLost() {} };

async function player(t) {
  const server = wire(t);
  await server.welcome();
  const visits = new Visits();
  const startSession = (first) => new Session(server.link, english, first, events);
  const enter = (game) => visits.enter(game, () => new Visit(server.link, game, startSession));
  const lookInOn = async (game, changes) => {
    const visit = enter(game);
    await server.answer("open", state({ game, ...changes }));
    visits.exit(visit);
    return visit;
  };
  const closed = () => server.sent("close").map(({ game }) => game);
  const kept = () => visits.kept.value.map(({ game }) => game);
  return { server, visits, enter, lookInOn, closed, kept };
}

test("a game with a person stays open behind other screens, and comes back as it stands", async (t) => {
  const { server, visits, enter, lookInOn, closed } = await player(t);
  const visit = await lookInOn("g1", { clock, turn: 2 });
  await server.push(state({ clock, turn: 1 }));
  assert.equal(visits.kept.value[0].turn, 1);
  assert.equal(enter("g1"), visit);
  assert.deepEqual([visits.kept.value, closed(), server.sent("open").length], [[], [], 1]);
  assert.ok(visits.isOpen("g1"));
});

test("a game in which nobody waits for the player is closed on leaving it", async (t) => {
  const { lookInOn, closed } = await player(t);
  const over = { status: "over", offer: { what: "rematch", by: 1 } };
  await lookInOn("computer", { mode: "computer" });
  await lookInOn("watched", { seat: null });
  await lookInOn("over", { status: "over" });
  await lookInOn("their offer", { ...over, seat: 2 });
  await lookInOn("rematched", { ...over, next: "g2" });
  await lookInOn("my offer", over);
  assert.deepEqual(closed(), ["computer", "watched", "over", "their offer", "rematched"]);
});

test("only a new game ends the stay in a timed one, so that its opponent can claim", async (t) => {
  const { visits, lookInOn, closed, kept } = await player(t);
  await lookInOn("timed", { clock });
  await lookInOn("invitation", { status: "waiting", clock });
  await lookInOn("untimed");
  assert.deepEqual(closed(), []);
  visits.turnAway();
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
