import assert from "node:assert/strict";
import { test } from "node:test";
import { languageOf } from "../../web-client/build/language.mjs";
import { serverFor } from "../support/server.mjs";
import { pseudoLanguage } from "./support/pseudo-language.mjs";
import { phone, useStage } from "./support/stage.mjs";
import { compiled, siteIn } from "./support/touring.mjs";

const other = pseudoLanguage({ variant: "international" });
const w = await compiled(other);
const site = await siteIn([languageOf("en"), other]);
const stage = useStage([], { buildSite: () => site });
const foreign = { ...phone, locale: "el-CY" };

const languageOfPage = ({ page }) => page.locator("html").getAttribute("lang");

test("the browser's language chooses, no other is loaded, and two players can differ", async () => {
  const host = await stage.inGame({ mode: "friend" });
  const guest = await stage.visitor(foreign);
  const loaded = [];
  guest.page.on("response", (answer) => loaded.push(answer.text().catch(() => "")));
  await guest.page.goto(host.page.url());
  const preview = guest.page.locator('meta[property="og:title"]');
  assert.equal(await preview.getAttribute("content"), w.site.invitationTitle);
  await guest.press(w.invitation.join);
  await host.reads("Your turn");
  await guest.reads(w.game.turnOf({ player: "friend" }));
  assert.deepEqual([await languageOfPage(host), await languageOfPage(guest)], ["en", "el"]);
  const all = (await Promise.all(loaded)).join();
  assert.ok(all.includes(w.game.yourTurn));
  assert.doesNotMatch(all, /Your turn|Play checkers/);
});

test("an invitation's preview is in its sender's language, and it opens in its reader's", async () => {
  const host = await stage.inGame({ mode: "friend" }, foreign);
  const link = await host.page.getByLabel(w.invitation.inviteLink).inputValue();
  const guest = await stage.player(link);
  const preview = guest.page.locator('meta[property="og:title"]');
  assert.equal(await preview.getAttribute("content"), w.site.invitationTitle);
  await guest.button("Join").waitFor();
  assert.equal(guest.page.url(), host.page.url());
});

test("a missing game's PDN and too many requests are explained in the visitor's language", async (t) => {
  const { url } = await serverFor(t, { site, args: ["--max-requests-per-address", "2"] });
  const visitor = await stage.visitor({ ...foreign, javaScriptEnabled: false });
  const { page } = visitor;
  assert.equal((await page.goto(`${url}/g/aaaaaaaaaaaaaa.pdn`)).status(), 404);
  assert.equal(await page.title(), w.site.missingTitle);
  do await Promise.all(Array.from({ length: 20 }, () => fetch(url, { method: "HEAD" })));
  while ((await page.goto(url)).status() !== 429);
  await visitor.sees(w.site.busyText);
});

test("Settings changes the language in mid-game, for the page, later visits and the worker", async () => {
  const player = await stage.inGame({ mode: "same-screen" });
  const { page } = player;
  const address = page.url();
  await player.play("11-15");
  await player.press("Settings");
  await player.sees("not yet checked by native speakers");
  await page.getByRole("combobox", { name: "Language" }).selectOption({ label: "Ψευδο" });
  await player.reads(w.game.turnOf({ player: "player2" }));
  assert.equal(page.url(), address);
  await player.hasWorker("el");
  await page.goto(`${stage.server.url}/guides`);
  await player.sees(w.guides.summary);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.scriptURL.includes(".el."));
  const manifest = await page.locator("link[rel=manifest]").getAttribute("href");
  assert.equal((await (await page.request.get(manifest)).json()).description, w.site.description);
});

test("a first visit offers the country's game beside English, and a choice or a link wins", async () => {
  const player = await stage.player(stage.server.url, foreign);
  const rules = (variant) => player.sees(w.variants.sentences[variant]);
  await rules("international");
  await player.page.goto(`${stage.server.url}/setup?variant=turkish`);
  await rules("turkish");
  await player.page.goto(stage.server.url);
  await player.press(w.home.switchTo({ variant: "english" }));
  await player.page.reload();
  await rules("english");
  await player.press(w.home.backTo({ variant: "international" }));
  await rules("international");
});

test("a variant that was played without being chosen outlasts a change of language", async () => {
  const player = await stage.player(stage.server.url, foreign);
  await player.choose("same-screen");
  await player.reads(w.game.turnOf({ player: "player1" }));
  await player.page.goto(`${stage.server.url}/?language=en`);
  await player.sees("International rules");
});
