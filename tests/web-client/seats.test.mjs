import assert from "node:assert/strict";
import { test } from "node:test";
import { emptySeat, friendTerms } from "../../web-client/src/features/game/seats.ts";
import { state } from "./support/wire.mjs";

test("time odds stay with the host, whichever seat they take", () => {
  const odds = { seconds: [60, 600], increment: 0 };
  const terms = (wanted, lot) => {
    const { seat, clock } = friendTerms(wanted, odds, lot);
    return [seat, ...clock.seconds];
  };
  assert.deepEqual(terms(1), [1, 60, 600]);
  assert.deepEqual(terms(2), [2, 600, 60]);
  assert.deepEqual([terms("random", 0.2), terms("random", 0.7)], [terms(1), terms(2)]);
  assert.deepEqual(friendTerms("random", null), { seat: "random" });
});

test("the empty seat is the one that its host lacks, and a visitor is told which", () => {
  assert.equal(emptySeat(state({ status: "waiting", seat: 2 })), 1);
  assert.equal(emptySeat(state({ status: "waiting", seat: null, emptySeat: 1 })), 1);
  assert.equal(emptySeat(state({ mode: "friend", status: "playing", seat: 2 })), undefined);
});
