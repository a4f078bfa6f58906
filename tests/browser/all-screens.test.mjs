// Files run in the order of their names, and this one, the longest, must begin early.
import assert from "node:assert/strict";
import { test } from "node:test";
import { languageOf } from "../../web-client/build/language.mjs";
import { violations } from "./support/axe.mjs";
import { misfits } from "./support/misfits.mjs";
import { useStage } from "./support/stage.mjs";
import { everyView, smallPhone, sweep, usualViews } from "./support/sweep.mjs";
import { compiled, walk } from "./support/touring.mjs";
import { tours } from "./support/tours.mjs";

const stage = useStage();
const views = process.env.CROWNHEAD_SLOW ? everyView : usualViews;

async function faultsOf(page) {
  const original = page.viewportSize();
  const faults = await violations(page, "dark");
  // Here targets are smallest.
  await page.setViewportSize(smallPhone);
  faults.push(...(await violations(page, "light")));
  for (const [place, found] of await sweep(page, misfits, views, original)) {
    faults.push(...found.map((each) => `${place}: ${each}`));
  }
  return faults;
}

for (const [name, tour] of Object.entries(tours)) {
  test(`text fits, and axe finds nothing: ${name}`, async () => {
    const faults = [];
    await walk(stage, await compiled(languageOf("en")), tour, async (page, screen) => {
      faults.push(...(await faultsOf(page)).map((fault) => `${screen}: ${fault}`));
    });
    assert.ok(!faults.length, faults.join("\n"));
  });
}
