import assert from "node:assert/strict";
import { test } from "node:test";
import { lanHost } from "./support/chromium.mjs";
import { desktop, phone, useStage } from "./support/stage.mjs";

const stage = useStage(["--public-url", `https://${lanHost}`]);

/** A player whose page's clock the test can stop, so that a second tap is never too late. */
async function hasty(url = stage.server.url, device = phone) {
  const player = await stage.visitor(device);
  const { page } = player;
  await page.clock.install();
  await page.goto(url);
  return Object.assign(player, {
    async stopClock() {
      await page.waitForFunction(() => document.querySelector(".square"));
      await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
    },
    async tapAt(locator) {
      const { x, y, width, height } = await locator.boundingBox();
      const point = [x + width / 2, y + height / 2];
      await (player.touch ? page.touchscreen.tap(...point) : page.mouse.click(...point));
    },
  });
}

for (const [name, device] of Object.entries({ finger: phone, mouse: desktop })) {
  test(`a ${name} that lands on a screen as it appears does nothing, and a moment later works`, async () => {
    const player = await hasty(stage.server.url, device);
    await player.stopClock();
    await player.choose("quick");
    await player.tapAt(player.button("Cancel search"));
    await player.page.clock.runFor(600);
    await player.tapAt(player.button("Cancel search"));
    await player.sees("Meet someone who is online");

    await player.page.clock.runFor(600);
    await player.choose("friend");
    await player.button("Try the other seat").scrollIntoViewIfNeeded();
    await player.tapAt(player.button("Try the other seat"));
    await player.tapAt(player.button("Cancel the game"));
    await player.page.clock.resume();
    await player.press("Try the other seat");
    await player.sees("This uses up the link.");
  });
}

test("a double tap neither shuts the dialog that it opens, nor acts beneath one that it shuts", async () => {
  const player = await hasty();
  const { page } = player;
  const settings = page.locator("button[aria-label=Settings]");
  await player.stopClock();
  await player.tapAt(settings);
  await page.getByRole("dialog").waitFor();
  await player.tapAt(settings);
  await page.clock.runFor(600);
  assert.equal(await page.getByRole("dialog").count(), 1);

  await player.tapAt(settings);
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await player.tapAt(settings);
  await page.clock.runFor(600);
  assert.equal(await page.getByRole("dialog").count(), 0);
});

test("a tap that lands just as an offer appears does nothing", async () => {
  const host = await stage.inGame({ mode: "friend" });
  const guest = await hasty(host.page.url());
  await guest.press("Join");
  await guest.reads("Friend’s turn");
  await guest.stopClock();
  await host.press("Draw");
  await guest.tapAt(guest.button("Accept"));
  await guest.page.clock.resume();
  await guest.press("Decline");
  await host.sees("Your offer of a draw was declined.");
});

test("keys work at once on a new screen, and so does each tap of a game in play", async () => {
  const player = await hasty(stage.server.url, desktop);
  await player.stopClock();
  await player.choose("quick");
  await player.button("Cancel search").press("Enter");
  await player.page.locator("[data-way=same-screen]").press("Enter");
  await player.reads("Player 1’s turn");
  await player.page.clock.runFor(600);
  for (const move of ["11-15", "22-18", "15x22", "25x18"]) await player.play(move);
  await player.sees("25x18");
});
