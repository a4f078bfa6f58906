import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.mjs";
import { desktop, useStage } from "./support/stage.mjs";

const stage = useStage();

/** Black's man on 14 is lost if it moves, and safe if it stays. */
const loose = "B:W22,29,30,31:B1,2,3,14";

test("a hint rings the piece, then shows its move, and goes once a move is made", async () => {
  const player = await stage.inGame({ mode: "computer", fen: loose });
  const { page } = player;
  await player.press("Hint");
  const ringed = await page.locator("#subline[aria-live]", { hasText: "piece on" }).innerText();
  assert.equal(await page.locator(".marks .ring").count(), 1);
  assert.equal(await page.locator(".marks .shaft").count(), 0);
  await page.locator(".numbers").waitFor();

  await player.press("Hint");
  const shown = await page.locator("#subline", { hasText: /Try \d/ }).innerText();
  const [from, to] = shown.match(/\d+/g);
  assert.equal(from, ringed.match(/\d+/)[0]);
  assert.notEqual(from, "14");
  assert.ok(await player.button("Hint").isDisabled());
  const ring = await page.locator(".marks .ring").boundingBox();
  const [x, y] = await player.centreOf(from);
  assert.ok(Math.hypot(ring.x + ring.width / 2 - x, ring.y + ring.height / 2 - y) < 3);
  await player.play(`${from}-${to}`);
  await page.locator(".marks").waitFor({ state: "detached" });
});

test("a warned move can be taken back or played anyway, and its review teaches why", async () => {
  const player = await stage.inGame({ mode: "same-screen", fen: loose });
  const { page } = player;
  await player.press("Settings");
  await page.getByLabel("Warn me").check();
  await player.press("Close");
  // A warning needs the same answer as a hint, and a move does not wait for that.
  await player.press("Hint");
  await player.sees("Try the piece");

  await player.play("14-18");
  await player.sees("That gives a piece away");
  await assertAccessible(page);
  await player.press("Think again");
  await player.finds("14", "black man, can move");
  await player.play("14-18");
  await player.press("Play it anyway");
  await player.play("22x15");
  await player.reads("Player 1’s turn");
  await player.press("Resign");
  await player.press("Resign");

  await player.press("Review");
  const lesson = page.getByText(/Black’s 14-18 gave away a piece for nothing/);
  const [better] = (await lesson.innerText()).match(/\S+(?= was better)/);
  await assertAccessible(page);
  await player.play(better);
  await player.sees("The better move, and what follows");
  await page.evaluate(() => scrollTo(0, 300));
  await player.press("Played move");
  await player.finds("15", "white man");
  assert.equal((await page.locator(".board").boundingBox()).y, 0);

  const graph = page.getByRole("slider", { name: "Who stood better" });
  const { width } = await graph.boundingBox();
  await graph.tap({ position: { x: width - 2, y: 20 } });
  await player.sees("The end.");
  assert.match(await graph.getAttribute("aria-valuetext"), /^White/);
  await graph.press("ArrowLeft");
  await player.finds("18", "black man");

  await player.press("Try again from here");
  await player.reads("Your turn");
  await player.finds("14", "black man, can move");
});

test("a game between two people has no hints, and no review until it is over", async () => {
  const [host] = await stage.friends();
  assert.equal(await host.button("Hint").count(), 0);
  await host.page.goto(host.page.url().replace("/g/", "/review?game="));
  await host.page.getByRole("alert").waitFor();
  assert.deepEqual(await host.page.locator("main :is(a, button, .board)").allInnerTexts(), [
    "To the game",
  ]);
});

test("a position is set up by tapping, explained while impossible, and played", async () => {
  const player = await stage.player();
  const { page } = player;
  await player.follow("Analysis board");
  await player.press("Set up a position");
  await player.press("Clear");
  await player.square("30").tap();
  await page.locator(".board-heading", { hasText: "White needs at least one piece" }).waitFor();
  assert.equal(await page.locator("[data-way]").count(), 0);
  await page.getByLabel("white man", { exact: true }).check();
  await player.square("20").tap();
  await page.getByLabel("White to move").check();
  await page.waitForURL(/fen=W:W20:BK30$/);
  await assertAccessible(page);

  await player.choose("computer");
  await player.reads("Your turn");
  await player.finds("20", "white man, can move");
  await page.goBack();
  await player.reads("Set up a position");
  await player.finds("30", "black king");
});

test("a pasted FEN is played with a friend, by keyboard", async () => {
  const host = await stage.player(`${stage.server.url}/setup?variant=russian`, desktop);
  const fen = host.page.getByLabel("Paste a FEN");
  await fen.fill("W:Wc3,c3:Bf6");
  await host.sees("Square c3 is used twice");
  await fen.fill('[FEN "b:wc3:bKf8"]');
  await host.finds("f8", "black king");
  await host.square("f8").focus();
  await host.page.keyboard.press("ArrowLeft");
  await host.page.keyboard.press("Enter");
  await host.finds("d8", "white king");
  await host.page.keyboard.press("Enter");
  await host.page.locator("[data-way=friend]").press("Enter");
  await host.sees("Invite a friend");

  const guest = await stage.player(host.page.url());
  await guest.press("Join");
  await guest.finds("c3", "white man");
  await host.finds("f8", "black king, can move");
});
