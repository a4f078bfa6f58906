import assert from "node:assert/strict";
import { test } from "node:test";
import { useStage } from "./support/stage.mjs";

const stage = useStage();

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

test("a game shows only the controls that can act, and one that goes leaves the focus nearby", async () => {
  const player = await stage.inGame({ mode: "same-screen" });
  const controls = () =>
    player.page
      .locator(".aside :is(a, button)")
      .filter({ visible: true })
      .evaluateAll((all) => all.map((each) => each.ariaLabel ?? each.textContent).join(", "));
  await player.button("Flip").waitFor();
  assert.equal(await controls(), "Hint, Draw, Resign, Flip, Share game");

  await player.play("11-15");
  await player.button("Undo").press("Enter");
  await player.page.locator(".actions:focus").waitFor();

  await player.play("11-15");
  await player.confirm("Resign");
  await player.reads("wins");
  assert.equal(
    await controls(),
    "Play again, New game, Undo, Flip, Go to the start, Previous move, 11-15, Download PDN, Share game",
  );
});

test("unknown addresses and games get a helpful page", async () => {
  const player = await stage.player(new URL("/no/such/page", stage.server.url).href);
  await player.sees("There is no such page");
  await player.page.goto(new URL("/g/aaaaaaaaaaaaaa", stage.server.url).href);
  await player.sees("There is no such game");
  await player.follow("Play checkers");
  await player.sees("Quick match");
});
