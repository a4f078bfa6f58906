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

test("a double tap does not reach the squares of a new board, or those beneath a dialog", async () => {
  const player = await hasty();
  const { page } = player;
  await player.stopClock();
  await player.choose("computer");
  await player.reads("Your turn");
  await player.tapAt(player.square("11", ".movable"));
  await page.clock.runFor(600);
  assert.deepEqual(await player.names(".held"), []);

  await player.tap("11");
  const target = await player.centreOf("15", ".target");
  await player.press("Resign");
  await page.clock.runFor(600);
  // Where the button falls depends on the screen, so it is put over the square.
  await player.button("Keep playing").evaluate((button, [x, y]) => {
    const { left, top, width, height } = button.getBoundingClientRect();
    button.closest("dialog").style.translate =
      `${x - left - width / 2}px ${y - top - height / 2}px`;
  }, target);
  await page.touchscreen.tap(...target);
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.touchscreen.tap(...target);
  await page.clock.runFor(600);
  assert.deepEqual(await player.names(".held"), ["11"]);
  await page.touchscreen.tap(...target);
  await player.sees("11-15");
});

test("a double tap on Undo takes back no move with the hops or a resignation, and two moves otherwise", async () => {
  const player = await hasty();
  const { page } = player;
  await player.create({ mode: "same-screen", fen: "B:W14,23,32:B1,9" });
  const undo = player.button("Undo");
  const doubleTap = async (between) => {
    await page.clock.runFor(600);
    await player.tapAt(undo);
    await between();
    await player.tapAt(undo);
    await page.clock.runFor(600);
  };
  await player.play("9x18x27");
  await player.play("32x23");
  await player.play("1-6");
  await player.confirm("Resign");
  await player.sees("resigned");
  await player.stopClock();
  await doubleTap(() => player.reads("turn"));
  const client = await player.client();
  const game = page.url().split("/").at(-1);
  assert.equal((await client.must({ type: "open", game })).ply, 3);
  await doubleTap(() => page.locator(".moves", { hasText: "1-6" }).waitFor({ state: "detached" }));
  await page.locator(".moves", { hasText: "32x23" }).waitFor({ state: "detached" });

  await page.clock.resume();
  await player.create({ mode: "same-screen", fen: "W:W17,23,32:B1,9" });
  await player.play("17-14");
  await player.play("9x18");
  await player.square("27", ".target").waitFor();
  await player.stopClock();
  await doubleTap(() => player.square("27", ".target").waitFor({ state: "detached" }));
  const chained = page.url().split("/").at(-1);
  assert.equal((await client.must({ type: "open", game: chained })).ply, 1);
  await client.close();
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
