import assert from "node:assert/strict";
import { test } from "node:test";
import { launchChromium } from "../browser/support/chromium.mjs";
import { fork } from "../browser/support/games.mjs";
import { Player } from "../browser/support/player.mjs";
import { phone } from "../browser/support/stage.mjs";
import { Client } from "../support/client.mjs";
import { serverFor } from "../support/server.mjs";
import { previous } from "./support/previous.mjs";

const buildOf = ({ page }) => page.locator("html").getAttribute("data-build");

test("tabs that were left open reload as the new page, and carry on", async (t) => {
  const old = await serverFor(t, previous);
  const browser = await launchChromium();
  t.after(() => browser.close());
  const faults = [];
  async function visitor() {
    const context = await browser.newContext({ reducedMotion: "reduce", ...phone });
    context.setDefaultTimeout(60_000);
    context.on("weberror", (fault) => faults.push(fault.error().stack));
    const player = new Player(await context.newPage(), true);
    await player.page.goto(old.url);
    return player;
  }

  const inGame = await visitor();
  await inGame.page.evaluate(() => localStorage.setItem("crownhead.theme", '"classic"'));
  await inGame.create({ mode: "friend" });
  const friend = await Client.hello(old);
  const link = inGame.page.url();
  const game = link.split("/").at(-1);
  await friend.must({ type: "join", game });
  await inGame.play("11-15");
  await friend.state(({ step }) => step === 1);
  const inChain = await visitor();
  await inChain.create({ mode: "same-screen", fen: fork });
  await inChain.play("10x19");
  await inChain.sees("Keep jumping");
  const searching = await visitor();
  await searching.choose("quick");
  await searching.sees("Looking for an opponent");
  const oldBuild = await buildOf(inGame);

  const reloaded = inGame.page.waitForEvent("load");
  await old.stop();
  await inChain.sees("Reconnecting…");
  const current = await serverFor(t, { data: old.data, port: old.port });
  await reloaded;

  await t.test("a game, with its player's seat and theme", async () => {
    assert.notEqual(await buildOf(inGame), oldBuild);
    assert.equal(inGame.page.url(), link);
    await inGame.page.locator("[data-theme=classic]").waitFor();
    const back = await Client.hello(current, { token: friend.token });
    await back.must({ type: "move", game, step: 1, path: [40, 33] });
    await inGame.play("9-13");
    await back.state(({ step }) => step === 3);
  });

  await t.test("a search, which the old page keeps until it is paired", async () => {
    assert.equal(await buildOf(searching), oldBuild);
    const rival = await Client.hello(current);
    await Promise.all([searching.page.waitForEvent("load"), rival.must({ type: "queue" })]);
    const paired = await rival.state();
    // Release 0.1 reloads before it has gone to the game, which the home page then lists.
    await searching.activate(searching.page.locator(`a[href$="/g/${paired.game}"]`).first());
    if (paired.seat === 1) await rival.move(paired);
    await searching.page.locator(".square.movable").first().waitFor();
    assert.notEqual(await buildOf(searching), oldBuild);
  });

  await t.test("half a chain, which the old page finishes first", async () => {
    await inChain.page.locator(".reconnecting").waitFor({ state: "detached" });
    assert.equal(await buildOf(inChain), oldBuild);
    await Promise.all([inChain.page.waitForEvent("load"), inChain.tap("26", ".target")]);
    await inChain.play("12-8");
    await inChain.sees("12-8");
  });

  assert.deepEqual(faults, []);
});
