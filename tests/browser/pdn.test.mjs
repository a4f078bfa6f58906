import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "../support/until.mjs";
import { assertAccessible } from "./support/axe.mjs";
import { inView } from "./support/in-view.mjs";
import { desktop, phone, useStage } from "./support/stage.mjs";
import { smallPhone } from "./support/sweep.mjs";

const stage = useStage();

const name = "<b>Zoë</b>";
const comment = "<i>Careless</i> &amp; lost";
const games = [
  `[Black "${name}"] [White "<u>Ann</u>"] [FEN "B:W22,29,30,31:B1,2,3,14"]
   1. 14-18 {${comment}} 22x15 0-1`,
  '[GameType "21"] 1. 11-15 22-10 *',
  ...Array.from({ length: 2000 }, (_, index) => `[Black "Player no${index}z"] 1. 11-15 23-19 *`),
];

test("a file's games are listed, read, reviewed and played on, and its text stays text", async () => {
  const player = await stage.player();
  const { page } = player;
  const markup = () => page.locator("main :is(b, i, u)").count();
  await player.follow("Analysis board");
  await player.follow("Open a PDN file");
  const buffer = Buffer.from(games.join("\n\n"), "latin1");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    player.press("Choose a file"),
  ]);
  await chooser.setFiles({ name: "<b>club.pdn", mimeType: "text/plain", buffer });
  await player.sees("2,002 games, of which 1 cannot be read");
  await player.sees(/Cannot be read.*22-10/);
  assert.equal(await page.locator(".games li").count(), 20);
  assert.equal(await markup(), 0);
  await assertAccessible(page);

  await page.getByRole("searchbox").fill("no1999z");
  await player.follow("Player no1999z");
  await player.press("Go to the latest move");
  await player.finds("19", "white man");
  await player.press("All games");
  await page.getByRole("searchbox").fill("zoe");
  await player.follow(name);
  await player.reads(`${name} – <u>Ann</u>`);
  await player.press("Next move");
  await player.sees(comment);
  await player.press("Review");
  await player.sees("Black’s 14-18 gave away a piece");
  await assertAccessible(page);
  await player.press("Details");
  assert.equal(await markup(), 0);
  await player.press("Close");

  await player.press("Next move");
  await player.press("Play on");
  await player.choose("same-screen");
  await player.finds("22", "white man, can jump");
  await page.goBack();
  await player.reads(name);
});

test("pasted text opens at once, and a file that is too long is refused with the cause", async () => {
  const player = await stage.player(`${stage.server.url}/pdn`, desktop);
  const { page } = player;
  await page.locator("[type=file]").evaluate((input) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File([new Uint8Array(9 * 2 ** 20)], "long.pdn"));
    input.files = chosen.files;
    input.dispatchEvent(new Event("change"));
  });
  await player.sees("more than 8 MB");
  await player.press("Paste text");
  await page.getByLabel("Games in PDN").fill("1. 32-28 19-23 2. 28x19 14x23");
  await player.press("Read the text");
  await player.reads("Game 1");
  await player.finds("50", "white man");
  await player.button("Next move").press("End");
  await player.sees("Move 2: 14x23. White to move.");
});

test("on a small phone, the games in pasted text come into view", async () => {
  const player = await stage.player(`${stage.server.url}/pdn`, { ...phone, viewport: smallPhone });
  await player.press("Paste text");
  await player.page.getByLabel("Games in PDN").fill(games.slice(0, 5).join("\n\n"));
  await player.press("Read the text");
  const first = player.page.locator(".games li").first();
  await until(() => inView(first));
});

test("a file's game keeps its place and its flip over a reload, and shows no commands", async () => {
  const player = await stage.player(`${stage.server.url}/pdn`);
  const { page } = player;
  await player.press("Paste text");
  await page
    .getByLabel("Games in PDN")
    .fill('[GameType "20"] 1. 33-29 {[%clock w0:04:58 B0:05:00] Bold} 17-22 *');
  await player.press("Read the text");
  await player.press("Next move");
  await player.press("Flip");
  await page.reload();
  await player.sees("Move 1: 33-29");
  assert.ok(await player.isAbove("50", "1"));
  assert.equal(await page.locator(".comments").innerText(), "Bold");
});
