import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { emptyBoard, fenOf } from "../../web-client/src/board/fen.ts";
import { sameOutcome } from "../../web-client/src/board/outcome.ts";
import { dateOf } from "../../web-client/src/features/analysis/pdn/date.ts";
import { Listing } from "../../web-client/src/features/analysis/pdn/listing.ts";
import { Review } from "../../web-client/src/features/analysis/review/review.ts";
import { lessonText } from "../../web-client/src/features/analysis/review/sentences.ts";
import { Editor } from "../../web-client/src/features/analysis/setup/editor.ts";
import { english, route, rows, russian } from "./support/boards.mjs";
import { wire } from "./support/wire.mjs";

test("the two ways round a ring of jumps are one move", () => {
  assert.ok(sameOutcome(route([1, 2, 3, 1], [7, 8, 9]), route([1, 3, 2, 1], [9, 8, 7])));
  assert.ok(!sameOutcome(route([1, 3], [7]), { ...route([1, 3], [7]), crowns: true }));
  assert.ok(!sameOutcome(route([1, 2, 3], [7, 8]), route([1, 4, 3], [7, 9])));
});

test("a FEN names the squares in diagram order, whichever side is at the bottom", () => {
  const board = rows({ 1: "B", 3: "b", 62: "w" });
  assert.equal(fenOf(board, { variant: english, bottom: "white" }, "black"), "B:W32:BK1,2");
  assert.equal(fenOf(board, { variant: english, bottom: "black" }, "white"), "W:W1:B31,K32");
  assert.equal(fenOf(board, { variant: russian, bottom: "white" }, "white"), "W:Wg1:BKb8,d8");
});

test("a review ignores another's news, and is asked for again after a reconnection", async (t) => {
  const server = wire(t);
  const done = [];
  const review = new Review(server.channel, { type: "review", game: "g1" }, () =>
    done.push(review.news.value.mistakes),
  );
  review.start();
  await server.welcome();
  const finished = (key) => ({ type: "review", key, scores: [0], mistakes: [key] });
  await server.push(finished("older"));
  await server.answer("review", { type: "review", key: "ours", done: 0, total: 9 });
  server.drop();
  await server.reconnect();
  assert.equal(server.sent("review").length, 2);
  await server.answer("review", { type: "review", key: "ours", done: 5, total: 9 });
  await server.push(finished("older"));
  await server.push(finished("ours"));
  assert.deepEqual(done, [["ours"]]);
});

test("a review that the server gives up says so", async (t) => {
  const server = wire(t);
  const review = new Review(server.channel, { type: "review", game: "g1" }, assert.fail);
  review.start();
  await server.welcome();
  await server.answer("review", { type: "review", key: "ours", done: 0, total: 9 });
  await server.push({ type: "error", code: "unavailable", game: "g1" });
  assert.equal(review.news.value.code, "unavailable");
});

test("each lesson is a sentence drawn from its line, and an unknown one still reads", () => {
  const line = {
    played: "9-13",
    better: "11-15",
    reply: "22-17",
    player: "black",
    otherPlayer: "white",
  };
  const sentence = (lesson, gives, takes) => lessonText(lesson, { ...line, gives, takes }, english);
  assert.equal(
    sentence("allowed-shot", 1, 2),
    "Black’s 9-13 allowed a two-for-one, starting with 22-17. 11-15 was better.",
  );
  assert.equal(
    sentence("missed-shot", 0, 1),
    "Black’s 9-13 missed a chance to win a piece, starting with 11-15.",
  );
  assert.equal(sentence("new", 0, 0), "Black’s 9-13 let White gain ground. 11-15 was better.");
  assert.match(lessonText("new", { ...line, player: "you" }, english), /^Your 9-13 let White gain/);
  assert.match(
    lessonText("new", { ...line, otherPlayer: "you" }, english),
    /^Black’s 9-13 let you gain/,
  );
  assert.equal(sentence("allowed-shot", 1, 1), sentence("lost-ground", 1, 1));
  for (const lesson of ["allowed-win", "missed-win", "lost-ground"]) {
    assert.match(lessonText(lesson, line, { noMoveWins: true }), /run out of moves/);
  }
});

test("a man that is placed on the row that crowns it is a king", (t) => {
  const editor = new Editor({ ...english, board: emptyBoard(8) }, wire(t).channel);
  for (const cell of [1, 62]) editor.tap(cell);
  editor.brush.value = "w";
  for (const cell of [3, 60, 58, 58]) editor.tap(cell);
  assert.equal(editor.fen, "B:WK2,31:B1,K32");
});

test("a late ruling does not undo the taps made since", async (t) => {
  const server = wire(t);
  await server.welcome();
  const editor = new Editor({ ...english, board: emptyBoard(8) }, server.channel);
  editor.tap(62);
  server.tick(1000);
  await settled();
  editor.tap(60);
  await server.answer("position", { type: "position", board: rows({ 62: "b" }), turn: "black" });
  server.tick(1);
  await settled();
  assert.equal(editor.fen, "B:W:B1,2");
});

test("a search among games ignores case and accents, and starts from its first page", () => {
  const games = Array.from({ length: 50 }, () => ({ white: "Kuperman", date: "1967" }));
  const listing = new Listing([...games, { black: "Andreïko", date: "1967" }, { error: "Line 9" }]);
  listing.turnTo(40);
  assert.equal(listing.page.value[0], 41);
  listing.sought.value = "1967 ANDREIKO";
  assert.deepEqual(listing.page.value, [51]);
  listing.sought.value = "23";
  assert.deepEqual(listing.page.value, [23]);
  listing.sought.value = "";
  listing.onlyUnreadable.value = true;
  assert.deepEqual(listing.page.value, [52]);
});

test("a game's date is in the reader's language, as far as it is known", () => {
  for (const [tag, shown] of [
    ["1955.03.01", "1. März 1955"],
    ["1955.03.??", "März 1955"],
    ["1955.??.??", "1955"],
    ["1955.02.30", "1955.02.30"],
    ["1955.31.12", "1955.31.12"],
    ["3/1/1955", "3/1/1955"],
  ]) {
    assert.equal(dateOf(tag, "de"), shown);
  }
});

test("a name is found however it is written, and the likeliest come first", () => {
  const names = ["Hellman", "W Hellman", "Hellman, Walter", "K. Hellman", "Hellman,W.F.", "W Ryan"];
  const listing = new Listing(
    names.map((black) => ({ black, white: "Tom Wiswell", date: "1955.03.01" })),
  );
  const find = (sought) => {
    listing.sought.value = sought;
    return listing.found.value;
  };
  assert.deepEqual(find("Hellman, W"), [2, 3, 5, 1]);
  assert.deepEqual(find("w. hellman 1955.03"), [2, 3, 5, 1]);
  assert.deepEqual(find("Walter Hellman"), [3, 2, 5]);
  assert.deepEqual(find("y"), [6]);
  assert.deepEqual(find("Hellman, X"), [1]);
});
