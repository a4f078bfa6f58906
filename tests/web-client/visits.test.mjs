import assert from "node:assert/strict";
import { test } from "node:test";
import { Session } from "../../web-client/src/game/session.ts";
import { Visit } from "../../web-client/src/game/visit.ts";
import { Visits } from "../../web-client/src/game/visits.ts";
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
  return { server, visits, enter, lookInOn, closed };
}

test("a game with a person stays open behind other screens, and comes back as it stands", async (t) => {
  const { server, visits, enter, lookInOn, closed } = await player(t);
  const visit = await lookInOn("g1", { clock, turn: 2 });
  await server.push(state({ clock, turn: 1 }));
  assert.equal(visits.kept.value.turn, 1);
  assert.equal(enter("g1"), visit);
  assert.deepEqual([visits.kept.value, closed(), server.sent("open").length], [undefined, [], 1]);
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

test("another game ends the stay in a timed one, so that its opponent can claim", async (t) => {
  const { enter, lookInOn, closed } = await player(t);
  await lookInOn("timed", { clock });
  enter("other");
  assert.deepEqual(closed(), ["timed"]);
});

test("an invitation and an untimed game wait behind the computer, until a later one", async (t) => {
  const { visits, lookInOn, closed } = await player(t);
  await lookInOn("invitation", { status: "waiting", clock });
  await lookInOn("first", { mode: "computer" });
  assert.equal(visits.kept.value.game, "invitation");
  await lookInOn("untimed");
  await lookInOn("second", { mode: "computer" });
  assert.equal(visits.kept.value.game, "untimed");
  assert.deepEqual(closed(), ["first", "invitation", "second"]);
});

test("a kept game is no longer offered once the seat or the game is gone", async (t) => {
  const { server, visits, lookInOn } = await player(t);
  await lookInOn("g1");
  await server.push(state({ seat: null }));
  assert.equal(visits.kept.value, undefined);
  await lookInOn("g2");
  await server.push({ type: "error", code: "no-such-game", game: "g2" });
  assert.equal(visits.kept.value, undefined);
});
