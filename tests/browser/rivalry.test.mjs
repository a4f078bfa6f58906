import assert from "node:assert/strict";
import { test } from "node:test";
import { useStage } from "./support/stage.mjs";

const stage = useStage();

async function playerWhoChose(seat) {
  const player = await stage.player();
  await player.press("Settings");
  await player.page.getByLabel("Who moves first").selectOption(seat);
  await player.press("Close");
  return player;
}

test("the computer can open, and hints, Undo, review and the home board still work", async () => {
  const player = await playerWhoChose("They do");
  await player.sees("You move second");
  await player.choose("computer");
  await player.reads("Your turn");
  assert.ok(await player.isAbove("1", "32"));
  assert.match(await player.page.locator(".player").last().textContent(), /Computer.*Black.*Easy/);
  await player.button("Hint").waitFor();
  assert.equal(await player.button("Undo").count(), 0);
  await player.press("Hint");
  await player.sees("Try the piece on");
  await player.play("24-20");
  await player.page.locator(".moves li").nth(1).waitFor();
  await player.press("Undo");
  await player.finds("24", "white man");
  await player.play("24-20");
  await player.page.locator(".moves li").nth(1).waitFor();
  await player.confirm("Resign");
  await player.reads("Computer wins");
  await player.press("Review");
  await player.button("To the game").waitFor();
  assert.ok(await player.isAbove("1", "32"));

  await player.follow("Crownhead, home");
  await player.sees("You move second");
  assert.equal(await player.page.getByLabel("Who moves first").count(), 0);
  await player.play("11-15");
  await player.page.locator(".moves li").first().getByText("11-15").waitFor();
});

test("a host who moves second keeps their own time, and both are told their side", async () => {
  const host = await playerWhoChose("They do");
  await host.activate(host.page.getByRole("button", { name: "No clock" }));
  await host.page.getByLabel("Your minutes").fill("2");
  await host.press("Use these times");
  await host.choose("friend");
  await host.sees("2 min for you, 10 min for your friend");
  await host.sees("You play White, and your friend moves first.");
  const guest = await stage.player(host.page.url());
  await guest.sees("10 min for you, 2 min for your friend");
  await guest.sees("You play Black, and move first.");
  await guest.press("Join");
  await host.sees("Your friend is here.");
  await guest.play("11-15");
  await host.reads("Your turn");
});

test("a lot gives the host one seat and the guest the other", async () => {
  const host = await playerWhoChose("Draw lots");
  await host.choose("friend");
  const first = /Black/.test(await host.page.getByText("You play").textContent());
  const guest = await stage.player(host.page.url());
  await guest.press("Join");
  await (first ? host : guest).reads("Your turn");
});

test("a run of rematches shows its score to each player", async () => {
  const [host, guest] = await stage.friends();
  await host.play("11-15");
  await guest.play("24-20");
  await guest.confirm("Resign");
  await guest.press("Rematch");
  await host.press("Accept");
  await host.sees("You lead 1–\u20600.");
  await guest.sees("Friend leads 1–\u20600.");
  await guest.press("Draw");
  await host.press("Accept");
  await host.sees("You lead 1½–\u2060½.");
});

test("a phrase said while a player was away is there when they return, until they move", async () => {
  const [host, guest] = await stage.friends();
  const link = guest.page.url();
  await guest.page.goto("about:blank");
  await host.sees("away");
  await host.play("11-15");
  await host.press("Say");
  await host.press("Good luck!");
  await host.hears("You: Good luck!");
  await guest.page.goto(link);
  await guest.sees("Friend said: “Good luck!”");
  await guest.play("24-20");
  await guest.page.getByText("Friend said").waitFor({ state: "detached" });
});
