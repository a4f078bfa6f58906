import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { pageText } from "./support/page-text.mjs";
import { pseudoLanguage, strays } from "./support/pseudo-language.mjs";
import { useStage } from "./support/stage.mjs";
import { onEachScreen, siteIn } from "./support/touring.mjs";

const language = pseudoLanguage();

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

const stage = useStage(["--site-name", "Λέσχη"], {
  buildSite: () => siteIn([language]),
  prepare: noteTyping,
});

onEachScreen(stage, language, "all text comes from the catalogues", async (page) =>
  strays(await page.evaluate(pageText), typed),
);

test("text outside the catalogues is found, whether it is seen or only heard", async () => {
  const { page } = await stage.player();
  await page.locator(".movable").first().waitFor();
  await page.evaluate(() => {
    document.title = "A title";
    document.querySelector("h1").append(" Seen");
    document.querySelector(".squares").ariaLabel = "Heard";
    document.querySelector(".footer").title = "Hovered";
  });
  const found = strays(await page.evaluate(pageText));
  assert.deepEqual(
    found.map((line) => line.split(" ").at(-1)),
    ["title", "Seen", "Heard", "Hovered"],
  );
});
