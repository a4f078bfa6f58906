import assert from "node:assert/strict";
import { test } from "node:test";
import { wayBack } from "../../web-client/src/features/game/way-back.ts";
import { state } from "./support/wire.mjs";

const computer = state({ game: "computer", mode: "computer" });
const awaited = state({ game: "awaited" });

test("a game against the computer is led back to, but not from another game", () => {
  assert.deepEqual(wayBack([computer], [], "other"), { game: "computer", due: undefined });
  assert.equal(wayBack([], [computer], "home").game, "computer");
  assert.equal(wayBack([computer], [computer], "game"), undefined);
});

test("a guide leads back to the game just left, and the home page to a waiting friend", () => {
  assert.equal(wayBack([computer], [awaited], "other").game, "computer");
  assert.deepEqual(wayBack([computer], [awaited], "home"), { game: "awaited", due: "move" });
});

test("a request for a seat comes before all else, on every screen", () => {
  const asked = state({ game: "asked", turn: 2, seatRequest: { seat: 2, number: 1 } });
  assert.deepEqual(wayBack([awaited, asked], [], "game"), { game: "asked", due: "answer" });
});

test("what an open game says overrules the list, and an invitation is not in play", () => {
  assert.equal(wayBack([{ ...awaited, turn: 2 }], [awaited], "home").due, undefined);
  assert.equal(wayBack([], [state({ status: "waiting" })], "home"), undefined);
});
