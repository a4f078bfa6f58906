import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.mjs";
import { inView } from "./support/in-view.mjs";
import { phone, useStage } from "./support/stage.mjs";

const stage = useStage();

test("reading the rules is not leaving a timed game, but starting another is, after a warning", async () => {
  const [host, guest] = await stage.friends({ clock: { seconds: 600, increment: 0 } });
  await guest.reads("Friend’s turn");
  await guest.follow("How to play");
  await guest.sees("Back to game");
  await guest.page.reload();
  await guest.sees("Back to game");
  await guest.page.getByRole("navigation").scrollIntoViewIfNeeded();
  await host.play("11-15");
  const wayBack = guest.page.getByRole("link", { name: "Your turn" });
  assert.ok(await inView(wayBack));
  assert.equal(await host.page.locator(".presence.present").count(), 1);
  await assertAccessible(guest.page);
  await guest.follow("Your turn");
  await guest.play("24-20");

  await guest.follow("Crownhead, home");
  await guest.choose("quick");
  await guest.sees("Leave your timed game?");
  await assertAccessible(guest.page);
  await guest.press("Cancel");
  await guest.choose("computer");
  assert.equal(await host.page.locator(".presence.present").count(), 1);
  await guest.press("Leave it");
  await guest.sees("Computer");
  await host.sees("away");
});

test("a home page that is loaded afresh warns of a timed game, and of no other", async () => {
  const [, guest] = await stage.friends({ clock: { seconds: 600, increment: 0 } });
  await guest.page.goto(stage.server.url);
  await guest.choose("computer");
  await guest.sees("Leave your timed game?");
  await guest.press("Leave it");
  await guest.sees("Computer");

  const [, untimed] = await stage.friends();
  await untimed.page.goto(stage.server.url);
  await untimed.choose("same-screen");
  await untimed.reads("Player 1’s turn");
});

test("Back from a pairing to the computer keeps the stranger's game, and leads to it", async () => {
  const [player, stranger] = [await stage.visitor(), await stage.player()];
  await player.page.clock.install();
  await player.page.goto(stage.server.url);
  await player.choose("quick");
  await player.page.clock.fastForward(10_000);
  await player.press("Play the computer meanwhile");
  await player.sees("Computer");
  await stranger.choose("quick");
  await player.sees("Opponent");
  await player.page.goBack();
  await player.sees("Computer");
  await stranger.press("Draw");
  await player.sees("Opponent offers a draw.");
  await player.follow("Other game");
  await player.press("Accept");
  await stranger.reads("It’s a draw");
});

test("the narrowest header holds a search and the way back to a game", async () => {
  const [, guest] = await stage.friends({}, { ...phone, viewport: { width: 320, height: 568 } });
  await guest.reads("Friend’s turn");
  await guest.follow("Crownhead, home");
  await guest.choose("quick");
  await guest.follow("How to play");
  await guest.page.getByRole("button", { name: "Searching" }).waitFor();
  const home = await guest.page.getByRole("link", { name: "Crownhead, home" }).boundingBox();
  const settings = await guest.button("Settings").boundingBox();
  assert.ok(home.width >= 24 && settings.x + settings.width <= 320);
});

test("a host who does something else meanwhile is told when the friend joins", async () => {
  const host = await stage.player();
  await host.choose("friend");
  const link = await host.page.getByLabel("Invitation link").inputValue();
  await host.follow("Crownhead, home");
  await host.follow("Puzzles");
  const guest = await stage.player(link);
  await guest.press("Join");
  await host.sees("Your friend is here.");
  await host.follow("Your turn");
  await host.play("11-15");
  await guest.reads("Your turn");
});

test("a host who has not got the invitation open is told when the friend joins", async () => {
  const host = await stage.inGame({ mode: "friend" });
  const link = host.page.url();
  await host.page.goto(stage.server.url);
  await host.sees("Waiting for a friend");
  await (await stage.player(link)).press("Join");
  await host.sees("A game of yours has begun.");
  await host.follow("Your turn");
  await host.play("11-15");
  await host.reads("Friend’s turn");
});

for (const way of ["computer", "same-screen"]) {
  test(`a ${way} game is one visible tap from a guide, and from the home page of a later visit`, async () => {
    const player = await stage.player();
    const wayBack = player.page.getByRole("link", { name: "Back to game" });
    await player.choose(way);
    await player.reads("turn");
    const game = player.page.url();
    await player.follow("How to play");
    await player.page.getByRole("navigation").scrollIntoViewIfNeeded();
    assert.ok(await inView(wayBack));
    await player.page.goto(stage.server.url);
    assert.ok(await inView(wayBack));
    await player.follow("Back to game");
    assert.equal(player.page.url(), game);

    await player.confirm("Resign");
    await player.press("New game");
    await player.sees("My games");
    assert.equal(await wayBack.count(), 0);
  });
}

test("the only way back to a game from its review leads to that game", async () => {
  const player = await stage.inGame({ mode: "computer" });
  await player.create({ mode: "same-screen" });
  const reviewed = player.page.url();
  await player.play("11-15");
  await player.play("24-20");
  await player.confirm("Resign");
  await player.follow("How to play");
  await player.sees("Back to game");
  await player.page.goBack();
  await player.press("Review");
  await player.page.getByRole("slider").waitFor();
  assert.equal(await player.page.getByRole("link", { name: "Back to game" }).count(), 0);
  await player.press("To the game");
  assert.equal(player.page.url(), reviewed);
});

test("a turned board stays turned, and a variant started from a guide stays chosen", async () => {
  const player = await stage.player(`${stage.server.url}/guides/russian`);
  await player.activate(player.page.getByRole("button", { name: "Play Russian" }));
  await player.press("Flip");
  await player.page.reload();
  const [, near] = await player.centreOf("h8");
  const [, far] = await player.centreOf("a1");
  assert.ok(near > far);
  await player.follow("Crownhead, home");
  await player.sees("Russian rules");
});

test("a rematch that is accepted during the review begins for both", async () => {
  const [host, guest] = await stage.friends();
  await host.play("11-15");
  await guest.play("24-20");
  await host.press("Resign");
  await host.press("Resign");
  await host.press("Rematch");
  await host.sees("You offered a rematch.");
  await host.press("Review");
  await host.page.getByRole("slider").waitFor();
  await guest.press("Accept");
  await host.sees("The rematch has begun.");
  await host.reads("Friend’s turn");
});

test("a search goes on after a reload, but not in a later visit", async () => {
  const player = await stage.player();
  await player.choose("quick");
  await player.page.reload();
  await player.sees("Looking for an opponent");
  await player.page.goto(`${stage.server.url}/?later`);
  await player.sees("Meet someone who is online");
});

test("a guide keeps its reader's place through a reload, and Back shuts the settings", async () => {
  const reader = await stage.player();
  const { page } = reader;
  await reader.follow("How to play");
  await page.getByRole("navigation").waitFor();
  await page.evaluate(() => scrollTo(0, 900));
  await page.waitForFunction(() => history.state.entry.scrolled === 900);
  await page.reload();
  await page.waitForFunction(() => scrollY === 900);
  await reader.press("Settings");
  await page.goBack();
  await reader.choose("same-screen");
  await reader.reads("Player 1’s turn");
});
