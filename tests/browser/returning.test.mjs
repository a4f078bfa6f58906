import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.mjs";
import { useStage } from "./support/stage.mjs";

const stage = useStage();

test("My games follows a game that is open behind it, without waiting for the poll", async () => {
  const [host, guest] = await stage.friends();
  await guest.page.evaluate(() => {
    window.setInterval = () => 0;
  });
  await guest.follow("Crownhead, home");
  const listed = (text) => guest.page.locator(".my-games strong", { hasText: text }).waitFor();
  await listed("Friend’s turn");
  await host.play("11-15");
  await listed("Your turn");
});

test("a game that awaits the player takes the opening board's place, and leads to itself", async () => {
  const [host, guest] = await stage.friends();
  await guest.page.goto(stage.server.url);
  await guest.sees("My games");
  await guest.square("11").waitFor();
  await host.play("11-15");
  await host.reads("Friend’s turn");
  await guest.page.reload();
  const board = guest.page.getByRole("link", { name: "Go to your game against Friend" });
  const listed = guest.page.locator(".my-games .diagram");
  assert.equal(await board.locator(".diagram").innerHTML(), await listed.innerHTML());
  assert.deepEqual(await guest.names(""), []);
  await assertAccessible(guest.page);
  await guest.activate(board);
  await guest.reads("Your turn");
  assert.equal(guest.page.url(), host.page.url());
});
