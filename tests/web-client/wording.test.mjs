import assert from "node:assert/strict";
import { test } from "node:test";
import { clockFace, timeLeft } from "../../web-client/src/features/game/clock.ts";
import { promptFor } from "../../web-client/src/features/game/prompt.ts";
import { hasMoved } from "../../web-client/src/features/game/seats.ts";
import { headline, standing, verdict } from "../../web-client/src/features/game/status.ts";
import { variantSentence } from "../../web-client/src/features/game/variant-sentence.ts";
import { international } from "./support/boards.mjs";
import { state } from "./support/wire.mjs";

const sides = { black: "black", white: "white" };
const prompt = (changes, elapsedMs = 0) =>
  promptFor(state(changes), { elapsedMs, sides, usualVariant: "english" });
const labels = (changes, elapsedMs) =>
  prompt(changes, elapsedMs)?.choices.map(({ label }) => label);

test("the end says who won and why, to each viewer in their own terms", () => {
  const told = (changes) => {
    const game = state({ status: "over", result: { winner: 1, reason: "resigned" }, ...changes });
    return `${headline(game, sides)} / ${verdict(game, sides, international)}`;
  };
  assert.equal(told({}), "You win! / Friend resigned.");
  assert.equal(told({ seat: 2, mode: "quick" }), "Opponent wins / You resigned.");
  assert.equal(told({ seat: null }), "Black wins / White resigned.");
  assert.equal(told({ mode: "same-screen" }), "Player 1 wins / Player 2 resigned.");
  assert.equal(told({ result: { winner: 2, reason: "from-a-later-release" } }), "Friend wins / ");
});

test("a computer is never passed off as a person, even to a watcher", () => {
  const told = (changes) => headline(state({ mode: "computer", seat: null, ...changes }), sides);
  assert.equal(told({ turn: 2, emptySeat: 2 }), "Computer’s turn");
  assert.equal(told({ turn: 1, emptySeat: 1, names: [null, "Ann"] }), "Computer’s turn");
  assert.equal(told({ turn: 1, seat: 2 }), "Computer’s turn");
  assert.equal(told({ turn: 2, seat: 2 }), "Your turn");
});

test("a friend is called by name, isolated so that its direction reorders nothing else", () => {
  const names = ["Ann", "سلمى"];
  assert.equal(headline(state({ names, turn: 2 }), sides), "\u2068سلمى\u2069’s turn");
  assert.equal(headline(state({ names, seat: null }), sides), "\u2068Ann\u2069’s turn");
  assert.equal(headline(state({ names }), sides), "Your turn");
  const offer = { what: "draw", by: 2 };
  assert.equal(prompt({ names, offer }).text, "\u2068سلمى\u2069 offers a draw.");
});

test("a run of rematches is scored in wins and halves, from the viewer's side", () => {
  const told = (score, changes) => standing(state({ score, ...changes }), sides);
  assert.equal(told(undefined), "");
  assert.equal(told([2, 0]), "You lead 1–\u20600.");
  assert.equal(told([3, 1], { seat: 2 }), "Friend leads 1½–\u2060½.");
  assert.equal(told([0, 4], { seat: null }), "White leads 2–\u20600.");
  assert.equal(told([1, 1]), "Level at ½–\u2060½.");
});

test("notifications are offered once the player has moved, and then the nudge takes their place", () => {
  const offered = (changes, offersPush = true) =>
    promptFor(state({ turn: 2, ply: 1, ...changes }), { sides, offersPush })?.choices[0].label;
  const clock = { ms: [1, 1] };
  assert.equal(offered({}), "Notify me");
  assert.equal(offered({ seat: 2, turn: 1, ply: 0 }), undefined);
  assert.equal(offered({ turn: 1, ply: 2 }), undefined);
  assert.equal(offered({ mode: "computer" }), undefined);
  assert.equal(offered({ clock }), undefined);
  assert.equal(offered({ present: [true, false] }, false), "Tell them it’s their turn");
});

test("phrases said meanwhile are shown unless muted, after the end too, and unknown ones are not", () => {
  const told = (changes, showsPhrases = true) =>
    promptFor(state({ missed: ["oops", "later", "thanks"], ...changes }), { sides, showsPhrases });
  assert.equal(told({}).text, "Friend said: “Oops! Thanks!”");
  assert.equal(told({ status: "over" }).text, "Friend said: “Oops! Thanks!”");
  assert.equal(told({}, false), undefined);
});

test("phrases said meanwhile come before a question, which keeps its answers", () => {
  const offered = { status: "over", offer: { what: "rematch", by: 2 } };
  const asked = (showsPhrases) =>
    promptFor(state({ ...offered, missed: ["thanks"] }), { sides, showsPhrases });
  const question = prompt(offered);
  assert.deepEqual(asked(true), { ...question, text: `Friend said: “Thanks!” ${question.text}` });
  assert.deepEqual(asked(false), question);
});

test("the page counts down to a claim, and then offers it", () => {
  assert.match(prompt({ claimInMs: 5000 }, 2500).text, /in 3\ss/);
  assert.deepEqual(labels({ claimInMs: 5000 }, 4999), []);
  assert.deepEqual(labels({ claimInMs: 5000 }, 5000), ["Claim the win"]);
});

test("a tournament's game leads to the standings, and never to a rematch", () => {
  const game = { mode: "tournament", tournament: "t1" };
  assert.deepEqual(labels({ ...game, status: "over", ply: 9 }), ["Standings", "Review"]);
  assert.deepEqual(labels({ ...game, status: "over" }), ["Standings"]);
  assert.deepEqual(labels({ ...game, seat: null }), ["Standings"]);
  assert.match(prompt({ ...game, forfeitInMs: 60_000 }, 1500).text, /first move within 59\ss/);
  assert.equal(prompt({ ...game, forfeitInMs: 60_000, seat: 2 }), undefined);
});

test("only the other player is asked about an offer, and its maker can withdraw it", () => {
  const offer = { what: "draw", by: 2 };
  assert.deepEqual(labels({ offer }), ["Accept", "Decline"]);
  assert.deepEqual(labels({ offer, seat: 2 }), ["Withdraw"]);
  assert.equal(labels({ offer, seat: null, mode: "quick" }), undefined);
});

test("a visitor can claim a seat only in a game between friends", () => {
  assert.deepEqual(labels({ seat: null }), ["I’m Black", "I’m White"]);
  assert.equal(labels({ seat: null, mode: "quick" }), undefined);
});

test("a visitor whose seat is still connected is told what to do, and can then ask", () => {
  const told = (present) => promptFor(state({ seat: null, present }), { wantedSeat: 2, sides });
  assert.match(told([true, true]).text, /White has the game open .* close it there/);
  assert.deepEqual(told([true, false]).choices[0].does, { type: "want-seat", seat: 2 });
});

test("asker and host see the same code", () => {
  const seatRequest = { seat: 2, number: 1, code: "0417" };
  const asker = { seat: null, seatRequest: { ...seatRequest, yours: true } };
  assert.match(prompt({ seatRequest }).text, /0417/);
  assert.match(prompt(asker).text, /0417/);
  assert.match(prompt({ ...asker, present: [false, false] }).text, /open the game.*0417/);
});

test("a drawn ending of one piece each is called that", () => {
  const told = (counts) =>
    verdict(state({ counts, result: { reason: "ending" } }), sides, international);
  assert.equal(told([1, 1]), "Each side has only one piece left.");
  assert.equal(told([3, 1]), "Neither side won this ending in time.");
});

test("only the running clock falls, and it stops at zero", () => {
  const clock = { ms: [5000, 7000], running: 1 };
  assert.deepEqual(
    [timeLeft(clock, 1, 2000), timeLeft(clock, 2, 2000), timeLeft(clock, 1, 9000)],
    [3000, 7000, 0],
  );
});

test("a clock shows hours when it has them, and tenths near the end", () => {
  assert.deepEqual([3_900_000, 299_999, 10_000, 9940].map(clockFace), [
    "1:05:00",
    "4:59",
    "0:10",
    "0:09.9",
  ]);
});

test("a variant that the page has never heard of is described from its facts", () => {
  assert.equal(
    variantSentence({ ...international, id: "ninth" }),
    "On 10×10. You must take the most.",
  );
});

test("in Giveaway the end speaks of the winner, who has no pieces or no move", () => {
  const told = (winner, reason) =>
    verdict(state({ result: { winner, reason } }), sides, { noMoveWins: true });
  assert.equal(told(1, "no-pieces"), "You gave away all your pieces.");
  assert.equal(told(2, "blocked"), "Friend has no move, and here that wins.");
  assert.equal(told(1, "resigned"), "Friend resigned.");
});

test("moves that were drawn by lot are nobody's own", () => {
  const firstOwn = (changes) =>
    [0, 1, 2, 3, 4, 5].find((ply) => hasMoved(state({ ply, ...changes })));
  assert.deepEqual([{ seat: 1 }, { seat: 2 }].map(firstOwn), [1, 2]);
  const drawn = [{ seat: 1 }, { seat: 2 }, { mode: "same-screen" }];
  assert.deepEqual(
    drawn.map((changes) => firstOwn({ ...changes, drawnPlies: 3 })),
    [5, 4, 4],
  );
});

test("the countdown to your first move tells the rules, unless they are your usual ones", () => {
  const game = { mode: "quick", variant: "pool", abortInMs: 20_000 };
  assert.equal(prompt({ ...game, variant: "english" }).withRules, false);
  assert.equal(prompt({ mode: "tournament", forfeitInMs: 60_000 }).withRules, false);
  assert.equal(prompt({ ...game, seat: 1, turn: 1 }).withRules, true);
  assert.equal(prompt({ ...game, seat: 2, turn: 2, ply: 1 }).withRules, true);
  assert.equal(prompt({ ...game, seat: 2, turn: 1 }).withRules, false);
});

test("Play Casual changes the rules and nothing else", () => {
  const started = (changes) =>
    promptFor(state(changes), { sides, tellsOfCasual: true }).choices[0].does.game;
  const game = { mode: "computer", level: "hard", seat: 2 };
  assert.deepEqual(started(game), { ...game, variant: "casual" });
  assert.deepEqual(started({ ...game, drawnPlies: 3 }), {
    ...game,
    variant: "casual",
    opening: "drawn",
  });
});

test("moves drawn by lot give nothing to review", () => {
  const offered = (ply) => labels({ status: "over", drawnPlies: 3, ply }).includes("Review");
  assert.deepEqual([3, 4, 5].map(offered), [false, false, true]);
});
