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

test("a guest's seat is the one that the host lacks, and is never guessed", () => {
  const free = (changes) =>
    emptySeat(state({ status: "waiting", seat: null, present: [false, false], ...changes }));
  assert.equal(free({ present: [false, true] }), 1);
  assert.equal(free({ names: ["Ann", null] }), 2);
  assert.equal(free({}), undefined);
});
