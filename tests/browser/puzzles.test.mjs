import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.mjs";
import { useStage } from "./support/stage.mjs";

const stage = useStage();

const data = new URL("../../web-client/src/features/puzzles/data/english.json", import.meta.url);
const puzzle = JSON.parse(readFileSync(data)).find(
  ({ theme, line }) => theme === "two-for-one" && line.length === 3 && line[0].includes("-"),
);
const link = () => `${stage.server.url}/puzzles?variant=english&id=${puzzle.id}`;

async function solve(player) {
  await player.play(puzzle.line[0]);
  await player.sees("That’s right");
  await player.play(puzzle.line[2]);
  await player.sees("Solved. Well done!");
}

test("a puzzle keeps its theme secret, is solved, and stays solved with storage blocked", async () => {
  const player = await stage.visitor();
  const { page } = player;
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    }),
  );
  await page.goto(link());
  await player.sees("Find the best move");
  assert.doesNotMatch(await page.locator(".verdict").innerText(), /two-for-one/i);
  await solve(player);
  await player.sees("A two-for-one");
  await assertAccessible(page);
  await page.reload();
  await player.sees(/^1 of \d+ solved/);
  await player.press("Next puzzle");
  await page.waitForURL((url) => url.searchParams.get("id") !== puzzle.id);
});

test("a wrong move goes back, and a puzzle whose solution was shown does not count", async () => {
  const player = await stage.player(link());
  await player.square(puzzle.line[0].split("-")[0], ".movable").waitFor();
  const from = (await player.names(".movable")).find(
    (name) => !puzzle.line[0].startsWith(`${name}-`),
  );
  await player.tap(from);
  await player.page.locator(".target").first().tap();
  await player.sees("That’s not it");
  await player.finds(from, "can move");

  await player.press("Solution");
  await player.sees(`The solution: ${puzzle.line.join(", ")}.`);
  await player.square(puzzle.line[2].split("x").at(-1), ".trail").waitFor();
  await player.press("Start again");
  await solve(player);
  await player.sees(/^0 of \d+ solved/);
});

test("the home page leads to today’s puzzle, and there is one in every variant", async () => {
  const player = await stage.player();
  const { page } = player;
  await player.follow("Puzzles");
  await player.reads("Today’s puzzle");
  const { variants } = await (await fetch(`${stage.server.url}/api/variants`)).json();
  for (const { id, name } of variants.reverse()) {
    await page.getByRole("combobox", { name: "Rules" }).selectOption(id);
    await player.sees(`${name} rules`);
    await page.locator(".movable").first().waitFor();
  }
  await page.getByRole("combobox", { name: "Difficulty" }).selectOption("Medium");
  await player.sees("English rules · Medium");
  await page.goto(`${stage.server.url}/puzzles?variant=english&id=none`);
  await player.sees("There is no such puzzle");
});
