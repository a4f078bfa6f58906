// Saves the text of each screen, and how it looks on a small phone, for a translation's readers.
import { mkdir, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { languageTags } from "../../web-client/build/catalogues.mjs";
import { languageOf } from "../../web-client/build/language.mjs";
import { contactSheets } from "./support/contact-sheets.mjs";
import { pageText } from "./support/page-text.mjs";
import { prepareToDraw, screensIn, useSnapshotStage } from "./support/snapshots.mjs";
import { slowTours, tours } from "./support/tours.mjs";

const [out, ...tags] = process.argv.slice(2);
if (!out) {
  console.error("Usage: npm run screens -- FOLDER [LANGUAGE…]");
  process.exit(2);
}
const languages = (tags.length ? tags : languageTags()).map(languageOf);
const stage = useSnapshotStage();
const snapshots = [];

for (const [tourName, tour] of Object.entries({ ...tours, ...slowTours })) {
  test(`taken: ${tourName}`, async () => {
    for (const snapshot of await stage.snapshotsOf(tour)) {
      const name = `${snapshots.length + 1}. ${snapshot.name}`;
      snapshots.push({ ...snapshot, name, pictured: tourName in tours });
    }
  });
}

async function textOf(page, screen) {
  await page.evaluate((it) => window.draw(it), screen);
  // Squares that differ only in name are listed once.
  const lines = (await page.evaluate(pageText)).map((line) => line.replace(/^[a-l]?\d+,/, "…,"));
  return `== ${screen.name}\n${[...new Set(lines)].join("\n")}\n`;
}

test("saved", async () => {
  const { page } = await stage.visitor();
  await prepareToDraw(page);
  const saveSheets = await contactSheets(stage.browser);
  for (const language of languages) {
    const folder = resolve(process.env.INIT_CWD ?? "", out, language.language.tag);
    await mkdir(folder, { recursive: true });
    const screens = snapshots.map(await screensIn(language));
    const texts = [];
    for (const screen of screens) texts.push(await textOf(page, screen));
    await writeFile(join(folder, "screens.txt"), texts.join("\n"));
    const pictured = screens.filter((screen) => screen.pictured);
    await saveSheets(pictured, (number) => join(folder, `sheet-${number}.png`));
  }
});
