import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { chosenTags, languageTags } from "../../web-client/build/catalogues.mjs";
import { languageOf } from "../../web-client/build/language.mjs";
import { violations } from "./support/axe.mjs";
import { pageText } from "./support/page-text.mjs";
import { pseudoLanguage, strays } from "./support/pseudo-language.mjs";
import { prepareToDraw, screensIn, useSnapshotStage } from "./support/snapshots.mjs";
import { smallPhone, tightestViews } from "./support/sweep.mjs";
import { slowTours, tours } from "./support/tours.mjs";
import { lightened, longWordsOf, misfitsOn } from "./support/translated-fit.mjs";

const slow = process.env.CROWNHEAD_SLOW;
const languages = (chosenTags ?? languageTags().slice(1)).map(languageOf);
const translators = await Promise.all(languages.map(screensIn));
const inPseudoLanguage = await screensIn(pseudoLanguage());

let typed;
beforeEach(() => {
  typed = "";
});

async function noteTyping(context) {
  await context.exposeFunction("noteTyped", (text) => {
    typed += ` ${text}`;
  });
  await context.addInitScript(() =>
    addEventListener(
      "input",
      ({ target }) => target.matches(".field") && window.noteTyped(target.value),
    ),
  );
}

const stage = useSnapshotStage(["--site-name", "Λέσχη"], noteTyping);

async function blankPage() {
  const { page } = await stage.visitor({ viewport: smallPhone });
  await prepareToDraw(page);
  return page;
}

const draw = (page, screen) => page.evaluate((it) => window.draw(it), screen);

async function straysOn(page, snapshot) {
  await draw(page, inPseudoLanguage(snapshot));
  const found = strays(await page.evaluate(pageText), typed);
  return found.map((line) => `${snapshot.name}: in no catalogue: ${line}`);
}

async function violationsOn(page, screen) {
  await draw(page, screen);
  return (await violations(page, "light")).map((it) => `${screen.tag}, ${screen.name}: ${it}`);
}

for (const [name, tour] of Object.entries({ ...tours, ...(slow && slowTours) })) {
  test(`all text is from the catalogues, fits in each language and passes axe: ${name}`, async () => {
    const snapshots = await stage.snapshotsOf(tour);
    const page = await blankPage();
    const [faults, screens] = [[], []];
    for (const snapshot of snapshots) {
      faults.push(...(await straysOn(page, snapshot)));
      const [longest] = translators
        .map((translate) => translate(snapshot))
        .sort((a, b) => b.markup.length - a.markup.length);
      faults.push(...(await violationsOn(page, longest)));
      const light = await lightened(page, snapshot);
      screens.push(...translators.map((translate) => translate(light)));
    }
    faults.push(...(await misfitsOn(page, screens, tightestViews)));
    assert.ok(!faults.length, faults.join("\n"));
  });
}

test("a small phone shows a 10×10 board and all four ways to play, in each language", async () => {
  const [snapshot] = await stage.snapshotsOf(async ({ show }) => {
    const player = await stage.visitor();
    await player.page.addInitScript(() => {
      localStorage["crownhead.variant"] = '"international"';
    });
    await player.page.goto(stage.server.url);
    await player.page.locator(".movable").nth(4).waitFor();
    await show("home", player, player.page.locator(".ways"));
  });
  const page = await blankPage();
  for (const translate of translators) {
    const screen = translate(snapshot);
    await draw(page, screen);
    const { y, height } = await page.locator(".ways").boundingBox();
    assert.ok(y + height <= smallPhone.height, `in ${screen.tag} they end at ${y + height}`);
  }
});

test("no word of any message is too long for a small phone with large text", async () => {
  const views = { 200: [Object.values(smallPhone)] };
  const faults = await misfitsOn(await blankPage(), languages.map(longWordsOf), views);
  assert.ok(!faults.length, faults.join("\n"));
});

test("a word that breaks is found, unless it breaks at a soft hyphen that is in force", async () => {
  const word = "Dame".repeat(10);
  const screens = Object.entries({ whole: word, hyphenated: word.replace(/\BD/g, "\u00adD") }).map(
    ([name, text]) => ({ ...longWordsOf({ text, language: { tag: "de" } }), name }),
  );
  const size = [Object.values(smallPhone)];
  const faults = await misfitsOn(await blankPage(), screens, { 100: size, 200: size });
  assert.deepEqual(
    faults.map((fault) =>
      fault
        .match(/(\d+)%, de, (\w+): broken in two/)
        ?.slice(1)
        .join(" "),
    ),
    ["100 whole", "100 hyphenated", "200 whole"],
  );
});

test("text outside the catalogues is found, whether it is seen or only heard", async () => {
  const [snapshot] = await stage.snapshotsOf(async ({ show }) => {
    const player = await stage.player();
    await player.page.locator(".movable").first().waitFor();
    await player.page.evaluate(() => {
      document.title = "A title";
      document.querySelector("h1").append(" Seen");
      document.querySelector(".squares").ariaLabel = "Heard";
      document.querySelector(".footer").title = "Hovered";
    });
    await show("home", player, "Seen");
  });
  const found = await straysOn(await blankPage(), snapshot);
  assert.deepEqual(
    found.map((line) => line.split(" ").at(-1)),
    ["title", "Seen", "Heard", "Hovered"],
  );
});
