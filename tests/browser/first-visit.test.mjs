import assert from "node:assert/strict";
import { test } from "node:test";
import { lanHost } from "./support/chromium.mjs";
import { firstVisit } from "./support/first-visit.mjs";
import { useStage } from "./support/stage.mjs";

const stage = useStage();

// Over plain http a browser takes gzip and not Brotli, so this is the heavier case.
test("the first visit, up to a playable board, transfers under 60 KB", async () => {
  const { page } = await stage.visitor();
  const { bytes, total } = await firstVisit(page, `http://${lanHost}:${stage.server.port}/`);
  assert.ok(total > 10_000 && total < 60_000, `${total} bytes`);
  assert.deepEqual(
    [...bytes.keys()].filter((path) => /analysis|coaching|guides|puzzles|qrcode/i.test(path)),
    [],
  );
});

test("an invitation unfurls with a title and a picture, and the manifest's icons exist", async () => {
  const { page } = await stage.inGame({ mode: "friend" });
  const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  assert.equal(await tag("title"), "Play checkers with me");
  const manifest = `${stage.server.url}/manifest.webmanifest`;
  const { icons } = await (await page.request.get(manifest)).json();
  for (const picture of [
    await tag("image"),
    ...icons.map(({ src }) => new URL(src, manifest).href),
  ]) {
    assert.match((await page.request.get(picture)).headers()["content-type"], /^image\//);
  }
});
