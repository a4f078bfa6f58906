import assert from "node:assert/strict";
import { test } from "node:test";
import { useStage } from "./support/stage.mjs";

const stage = useStage();

test("a mirrored board has a playing square at the lower right, numbered as its players do", async () => {
  const player = await stage.player();
  for (const [variant, seat, corner] of [
    ["italian", 1, "32"],
    ["italian", 2, "1"],
    ["spanish", 1, "1"],
    ["spanish", 2, "32"],
  ]) {
    await player.create({ mode: "computer", variant, seat, level: "easy" });
    await player.square(corner, '[data-cell="63"]').waitFor();
    assert.match(await player.page.locator(".board .dark-squares").getAttribute("d"), /M7 7h/);
  }
});

test("a Spanish move is listed, and typed, by the numbers on its board", async () => {
  const player = await stage.inGame({ mode: "same-screen", variant: "spanish" });
  await player.play("10-14");
  await player.reads("Player 2");
  await player.page.getByLabel("Type a move").fill("23-19");
  await player.press("Play");
  await player.finds("19", "black man");
  await player.button("23-19").waitFor();
  const listed = await player.page.locator(".moves li button").allTextContents();
  assert.deepEqual(listed, ["10-14", "23-19"]);
});

test("a refused tap in Italian names the rule", async () => {
  const player = await stage.player();
  for (const [fen, taps, rule] of [
    ["W:W22:BK18", ["22", "13"], "a man cannot jump a king"],
    ["W:W29,K32:B26,28", ["29"], "The king must capture"],
    ["W:WK30:B26,K27", ["30", "21"], "You must take the most kings"],
    ["W:WK30:BK26,18,27,K20", ["30", "23"], "take a king as early as you can"],
  ]) {
    await player.create({ mode: "same-screen", variant: "italian", fen });
    for (const square of taps) await player.tap(square);
    await player.sees(rule);
  }
});

test("someone who keeps declining a jump is told of Casual once, and may decline it there", async () => {
  const fen = "B:W15,30:B1,10";
  const tip = "With Casual rules, jumps are optional.";
  const player = await stage.inGame({ mode: "same-screen", fen });
  const decline = async (times) => {
    for (let tries = 0; tries < times; tries++) await player.tap("1");
    await player.sees("a ringed piece must jump");
  };
  await decline(2);
  assert.equal(await player.page.getByText(tip).count(), 0);
  await decline(1);
  await player.sees(tip);
  await player.press("Play Casual");
  await player.sees(/^Casual rules$/);
  for (const move of ["11-15", "22-18", "9-13"]) await player.play(move);
  await player.finds("13", "black man");

  await player.create({ mode: "same-screen", fen });
  await decline(3);
  assert.equal(await player.page.getByText(tip).count(), 0);
});

test("a Giveaway invitation gives the aim, and the player who is wiped out wins", async () => {
  const host = await stage.inGame({ mode: "friend", variant: "giveaway", fen: "B:W23,30:B14" });
  const guest = await stage.player(host.page.url());
  await guest.page.locator(".terms strong", { hasText: "The aim is to lose" }).waitFor();
  await guest.press("Join");
  await host.play("14-18");
  await guest.play("23x14");
  await host.reads("You win!");
  await host.sees("You gave away all your pieces.");
  await guest.sees("Friend gave away every piece.");
});

test("a drawn opening is in the move list, cannot be undone, and is played again from the other side", async () => {
  const player = await stage.player();
  await player.press("Settings");
  await player.page.getByLabel("Opening").selectOption("drawn");
  await player.press("Close");
  await player.choose("computer");
  await player.reads("Your turn");
  const opening = player.page.locator(".drawn-opening", { hasText: /^Drawn by lot: \S+ \S+ \S+$/ });
  const drawn = await opening.textContent();
  assert.equal(await player.page.locator(".moves li button").count(), 4);
  assert.equal(await player.button("Undo").count(), 0);

  const first = player.page.url();
  await player.confirm("Resign");
  await player.press("Play again");
  await player.page.waitForURL((url) => url.href !== first);
  await player.reads("Your turn");
  assert.equal(await opening.textContent(), drawn);
  assert.ok(await player.isAbove("1", "32"));
});

test("How to play leads to the rules on the screen, or else to the chosen ones", async () => {
  const player = await stage.player();
  const leadsTo = (guide) =>
    player.page.locator(`.masthead .help[href$="/guides/${guide}"]`).waitFor();
  await leadsTo("how-to-play");
  await player.chooseRules("Casual");
  await leadsTo("casual");
  await player.page.goto(`${stage.server.url}/setup?variant=spanish`);
  await leadsTo("spanish");
  await player.create({ mode: "same-screen", variant: "giveaway" });
  await leadsTo("giveaway");
  await player.follow("How to play");
  await player.sees("you win when you have no pieces left");
  await leadsTo("casual");
  await player.follow("English rules");
  await player.sees("Why there is no huffing");
});
