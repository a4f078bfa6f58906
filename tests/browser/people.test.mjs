import assert from "node:assert/strict";
import { test } from "node:test";
import { Client } from "../support/client.mjs";
import { Player } from "./support/player.mjs";
import { useStage } from "./support/stage.mjs";

const stage = useStage(["--grace-seconds", "4"]);

test("someone who opens their own link is told so, and can take the other seat", async () => {
  const host = await stage.player();
  await host.choose("friend");
  await host.sees("Invite a friend");
  await host.page.goto(host.page.url());
  await host.sees("This is your own invitation");
  const tab = new Player(await host.page.context().newPage(), true);
  await tab.page.goto(host.page.url());
  await tab.sees("This is your own invitation");
  await tab.press("Take the other seat in this tab");
  await tab.sees("This uses up the link.");
  await tab.press("Use up the link");
  await host.play("11-15");
  await tab.page.reload();
  await tab.play("22-18");
  await host.sees("Jumps are forced");
});

test("a third visitor watches live, is counted, and keeps their place when looking back", async () => {
  const [host, guest] = await stage.friends();
  await host.play("11-15");
  assert.equal(await host.page.getByText("watching").count(), 0);
  const watcher = await stage.player(host.page.url());
  await host.sees("1 watching");
  await watcher.press("Previous move");
  await guest.play("22-18");
  await watcher.sees("22-18");
  await watcher.finds("11", "black man");
  await watcher.press("Back to the game");
  await watcher.finds("18", "white man");
});

test("a takeback, a declined draw and a confirmed resignation reach the other player", async () => {
  const [host, guest] = await stage.friends();
  await host.play("11-15");
  await guest.reads("Your turn");
  const board = await guest.centreOf("1");
  await host.press("Take back");
  await guest.sees("Friend asks to take a move back.");
  assert.deepEqual(await guest.centreOf("1"), board);
  await guest.press("Accept");
  await host.finds("11", "black man");

  await host.press("Draw");
  await guest.press("Decline");
  await host.sees("Your offer of a draw was declined.");

  await host.play("11-15");
  await guest.play("24-20");
  await host.confirm("Resign");
  await guest.sees("Friend resigned.");
});

test("phrases show, unless they are muted", async () => {
  const [host, guest] = await stage.friends();
  await host.press("Say");
  await host.press("Good luck!");
  await guest.hears("Friend: Good luck!");
  await host.press("Say");
  await host.page.getByLabel("Show phrases").uncheck();
  await host.press("Close");
  await guest.press("Say");
  await guest.press("Thanks!");
  await guest.hears("You: Thanks!");
  await guest.press("Draw");
  await host.sees("offers a draw");
  assert.equal(await host.page.getByText("Thanks!").count(), 0);
});

test("time odds are shown to the guest, and a flag ends the game", async () => {
  const host = await stage.player();
  await host.activate(host.page.getByRole("button", { name: "No clock" }));
  await host.page.getByLabel("Your minutes").fill("2");
  await host.press("Use these times");
  await host.choose("friend");
  const guest = await stage.player(await host.page.getByLabel("Invitation link").inputValue());
  await guest.sees("10 min for you, 2 min for your friend");

  const [hasty, patient] = await stage.friends({ clock: { seconds: [1, 600], increment: 0 } });
  await hasty.play("11-15");
  await patient.play("24-20");
  await patient.sees("Friend ran out of time.");
  assert.equal(await hasty.page.locator(".clock.low").textContent(), "0:00.0");
});

test("when an opponent leaves a timed game, the win can be claimed", async () => {
  const [host, guest] = await stage.friends({ clock: { seconds: 600, increment: 0 } });
  await host.play("11-15");
  await guest.play("24-20");
  await host.play("8-11");
  await guest.page.close();
  await host.sees("away");
  await host.press("Claim the win");
  await host.sees("Friend left the game.");
});

test("after a Quick match that they let lapse, one tap searches again", async (t) => {
  const [player, other] = [await stage.player(), await Client.hello(stage.server)];
  t.after(() => other.close());
  await other.must({ type: "queue" });
  await player.choose("quick");
  const state = await other.state();
  if (state.moves.length) await other.move(state);
  await player.reads("Game cancelled");
  await player.press("Search again");
  await player.sees("Looking for an opponent");
});

test("games move to another device by a confirming tap, once, and join those there", async () => {
  const [phone, friend] = await stage.friends();
  await phone.pressInSettings("Continue on another device");
  const link = await phone.page.getByLabel("Private link").inputValue();
  await phone.page.getByRole("img", { name: "QR code" }).waitFor();

  const laptop = await stage.inGame({ mode: "same-screen" });
  await laptop.page.goto(link);
  await laptop.press("Not now");
  assert.equal(new URL(laptop.page.url()).hash, "");
  await laptop.page.goto(link);
  await laptop.press("Bring my games");
  await laptop.sees("Player 1’s turn");
  await laptop.follow("Your turn");
  await laptop.reads("Your turn");
  await laptop.play("11-15");
  await friend.reads("Your turn");

  await friend.page.goto(link);
  await friend.press("Bring my games");
  await friend.sees("That link has been used or has expired.");
});

test("a new game on a third device reaches the first", async () => {
  const link = async (from, to) => {
    await from.pressInSettings("Continue on another device");
    await to.page.goto(await from.page.getByLabel("Private link").inputValue());
    await to.press("Bring my games");
    await to.sees("Your games are here.");
    await from.press("Close");
  };
  const devices = [await stage.player(), await stage.player(), await stage.player()];
  await link(devices[0], devices[1]);
  await link(devices[1], devices[2]);
  for (const [index, device] of devices.entries()) {
    await device.choose("same-screen");
    await device.reads("Player 1’s turn");
    await device.follow("Crownhead, home");
    for (const { page } of devices) {
      await page.reload();
      await page.locator(".my-games li").nth(index).waitFor();
    }
  }
});

test("My games puts a waiting friend first, and shows older games on request", async () => {
  const [host] = await stage.friends();
  const client = await host.client();
  for (let count = 0; count < 7; count++) await client.create("computer");
  await client.close();
  await host.page.goto(stage.server.url);
  await host.hears("Your turn in 1 game");
  await host.page.getByRole("banner").getByRole("link", { name: "Your turn" }).waitFor();
  const entries = host.page.locator(".my-games li");
  assert.equal(await entries.count(), 6);
  assert.match(await entries.first().textContent(), /Your turn Friend/);
  await host.press("Show more");
  await entries.nth(7).waitFor();
});

test("Forget me empties My games, and leaves the opponent theirs", async () => {
  const [host, guest] = await stage.friends();
  await host.follow("Crownhead, home");
  await host.sees("My games");
  await host.page.waitForFunction(() => document.title.startsWith("(1) Your turn"));
  await host.forget();
  await host.page.locator(".my-games").waitFor({ state: "detached" });
  await guest.page.reload();
  await guest.reads("Friend’s turn");
});
