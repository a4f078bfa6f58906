import { test } from "node:test";
import { assertAccessible } from "./support/axe.mjs";
import { desktop, phone, useStage } from "./support/stage.mjs";

const stage = useStage();
const smallPhone = { ...phone, viewport: { width: 320, height: 568 } };

async function check(player, text) {
  await player.sees(text);
  await assertAccessible(player.page);
}

test("axe finds nothing on the home page, in its dialogs, or while searching", async () => {
  const player = await stage.inGame({ mode: "computer" }, smallPhone);
  await player.follow("Crownhead, home");
  await check(player, "My games");
  for (const [opener, text] of [
    ["English rules", "Choose the rules"],
    ["No clock", "Your own times"],
    ["Settings", "Square numbers"],
    ["Continue on another device", "This is not an invitation"],
    ["Forget me", "Forget this browser?"],
  ]) {
    await player.activate(player.page.getByRole("button", { name: opener }));
    await check(player, text);
    await player.press("Close");
  }
  await player.choose("quick");
  await check(player, "Looking for an opponent");
});

test("axe finds nothing from an invitation to the end of its game", async () => {
  const clock = { seconds: [15, 600], increment: 0 };
  const host = await stage.inGame({ mode: "friend", variant: "canadian", clock }, smallPhone);
  await host.press("QR code");
  await check(host, "This is your own invitation");
  const guest = await stage.player(host.page.url(), desktop);
  await check(guest, "You’re invited");
  await guest.press("Join");
  await host.play("43-37");
  await host.press("Draw");
  await check(guest, "offers a draw");
  await check(host, "You offered a draw");
  await guest.press("Call off");
  await check(guest, "Call this game off?");
  await guest.press("Keep playing");
  await guest.play("25-31");
  await host.reads("Your turn");
  for (const [opener, text] of [
    ["Say", "Say something"],
    ["Resign", "Resign this game?"],
  ]) {
    await host.page.keyboard.press("Escape");
    await host.press(opener);
    await check(host, text);
  }
  await host.press("Resign");
  await check(host, "You resigned.");
  await check(await stage.player(host.page.url()), "White resigned.");
});

test("axe finds nothing in the dialogs for sharing a game and for a draw on one screen", async () => {
  const player = await stage.inGame({ mode: "same-screen" }, smallPhone);
  for (const [opener, text] of [
    ["Share game", "Let others watch"],
    ["Draw", "Agree to a draw?"],
  ]) {
    await player.press(opener);
    await check(player, text);
    await player.press("Close");
  }
});

test("a notice raised while a dialog is open is shown and spoken from within it", async () => {
  const [host, guest] = await stage.friends();
  await host.press("Draw");
  await host.press("Settings");
  await guest.press("Decline");
  const dialog = host.page.getByRole("dialog");
  await dialog.getByRole("status").getByText("was declined").waitFor();
  await guest.press("Say");
  await guest.press("Thanks!");
  await dialog.getByRole("log").getByText("Friend: Thanks!").waitFor({ state: "attached" });
});

test("unknown addresses and games get a helpful page, on which axe finds nothing", async () => {
  const player = await stage.player(new URL("/no/such/page", stage.server.url).href);
  await check(player, "There is no such page");
  await player.page.goto(new URL("/g/aaaaaaaaaaaaaa", stage.server.url).href);
  await check(player, "There is no such game");
  await player.follow("Play checkers");
  await player.sees("Quick match");
});
