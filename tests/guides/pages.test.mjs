import assert from "node:assert/strict";
import { test } from "node:test";
import { guidePages, guides } from "../../web-client/src/features/guides/contents.ts";
import { assertAccessible } from "../browser/support/axe.mjs";
import { desktop, phone, useStage } from "../browser/support/stage.mjs";

const stage = useStage();
const narrowest = { ...phone, viewport: { width: 320, height: 568 } };

const drawn = (page) =>
  page.waitForFunction(
    () => document.querySelector(".guide") && !document.querySelector(".trial:empty"),
  );

/** A reader at a guide, whose first board is in view. */
async function readerAt(name, device = desktop) {
  const reader = await stage.player(`${stage.server.url}/guides/${name}`, device);
  await reader.page.locator(".board").first().scrollIntoViewIfNeeded();
  return reader;
}

async function startAgain(reader) {
  await reader.press("Start again");
  await reader.page.locator(".board").evaluate((board) => board.scrollIntoView());
}

const told = ({ page }, text) => page.locator(".feedback", { hasText: text }).waitFor();

test("every guide has an address, fits 320 pixels and passes axe in both schemes", async () => {
  const { page } = await stage.player(`${stage.server.url}/guides`, narrowest);
  for (const { file, title } of guidePages) {
    const answer = await fetch(`${stage.server.url}/${file}`);
    assert.equal(answer.status, 200, file);
    assert.ok((await answer.text()).includes(`<title>${title}`), file);
    if (file !== "guides") await page.locator(`main a[href="/${file}"]`).click();
    await page.getByRole("heading", { level: 1, name: title }).waitFor();
    await drawn(page);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, file);
    await assertAccessible(page);
  }
});

test("wrong tries get a hint or a punishment, the right one praise, and nothing shifts", async () => {
  const reader = await readerAt("two-for-one", narrowest);
  const height = () => reader.page.evaluate(() => document.documentElement.scrollHeight);
  const before = await height();
  await reader.play("6-9");
  await told(reader, "Not quite. That wins nothing yet.");
  await assertAccessible(reader.page);

  await startAgain(reader);
  await reader.play("14-17");
  await told(reader, "Ouch!");
  await reader.finds("13", "white man");
  assert.equal(await height(), before);

  await startAgain(reader);
  await reader.play("14-18");
  await reader.hears("White jumped from 22 to 15, taking 18");
  await reader.play("10x19x28");
  await told(reader, "Well done! One man given and two taken.");
  await assertAccessible(reader.page);
});

test("a tap against the rules is explained, and the keyboard alone can solve", async () => {
  const reader = await readerAt("safe-landings");
  await reader.tap("6");
  await told(reader, "Jumps are forced");
  await reader.page.reload();
  await drawn(reader.page);
  await reader.page.getByRole("link", { name: "All guides" }).focus();
  for (const key of ["Tab", "Enter", "ArrowUp", "ArrowUp", "ArrowLeft", "Enter"]) {
    await reader.page.keyboard.press(key);
  }
  await told(reader, "Well done!");
});

test("Show me plays the whole answer, and Start again takes it back", async () => {
  const reader = await readerAt("from-the-rear");
  await reader.press("Show me");
  await told(reader, "Like that.");
  await reader.finds("19", "black king");
  await reader.press("Start again");
  await reader.finds("30", "black king, can move");
});

test("a variant's guide starts a game of it, and the game leads back", async () => {
  const reader = await readerAt("turkish");
  await reader.press("Play Turkish draughts");
  await reader.reads("Your turn");
  await reader.follow("How to play");
  await reader.sees("Men go forward or sideways");
});

test("with the red and black look no guide speaks of White", async () => {
  const reader = await readerAt("international");
  await reader.sees("White moves first");
  await reader.press("Settings");
  await reader.page.getByLabel("Red and black").check();
  await reader.press("Close");
  await reader.sees("Red moves first");
  const red = (_, value) => (typeof value === "function" ? value({ side: "red" }) : value);
  assert.doesNotMatch(JSON.stringify(guides, red), /\bwhite\b/i);
});

test("an unknown guide gets the helpful page", async () => {
  const reader = await stage.player(`${stage.server.url}/guides/huffing`);
  await reader.sees("There is no such page");
});
