import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { inView } from "./support/in-view.mjs";
import { desktop, useStage } from "./support/stage.mjs";
import { joinAs, organised, settleRound, tapName } from "./support/tournament.mjs";

// Several games here wait for their first move while others are played.
const stage = useStage(["--grace-seconds", "600"]);

const inGame = (player) => player.page.locator(".scoreboard").waitFor();
const rowOf = ({ page }, name) => page.getByRole("row").filter({ hasText: name });
const hasPoints = (viewer, name, points) =>
  rowOf(viewer, name)
    .locator(".points", { hasText: new RegExp(`^${points}$`) })
    .waitFor();
const controlsOf = ({ page }) => page.locator(".actions button, .prompt button").allTextContents();

async function download(player, name) {
  const [file] = await Promise.all([player.page.waitForEvent("download"), player.follow(name)]);
  return readFile(await file.path(), "utf8");
}

test("an organiser and five players go from the home page to the podium", async () => {
  const organiser = await stage.player(stage.server.url, desktop);
  await organiser.press("Tournament");
  await organiser.follow("Run a tournament");
  await organiser.page.getByLabel("Title").fill("Class <4>");
  await organiser.press("Create the tournament");
  const code = await organiser.page.locator(".join-code").textContent();
  await organiser.page.getByRole("img", { name: "QR code" }).waitFor();
  assert.ok(await inView(organiser.page.locator(".notice", { hasText: "this computer only" })));
  const link = await organiser.page.getByLabel("Link to this tournament").inputValue();
  const client = await organiser.client();
  const does = (type, fields) =>
    client.must({ type, tournament: link.split("/").pop(), ...fields });

  const ann = await stage.player();
  await ann.press("Tournament");
  await ann.page.getByLabel("Code").fill("nothing");
  await ann.press("Go");
  await ann.sees("No tournament with that code");
  await ann.page.getByLabel("Code").fill(code.toLowerCase());
  await ann.press("Go");
  await ann.sees("Class <4>");
  const players = { Ann: ann };
  for (const name of ["Zoë", "سلمى", "=1+1", "<b>Eve</b>"])
    players[name] = await stage.player(link);
  await Promise.all(
    Object.entries(players).map(async ([name, player]) => {
      await joinAs(player, name);
      await player.sees(`You’re in, ${name}!`);
      await player.follow("Do a puzzle");
      await player.page.locator(".board-layout").waitFor();
    }),
  );
  await organiser.sees("5 players");
  await players.Zoë.page.reload();
  await players.Zoë.page.getByRole("link", { name: "Standings" }).waitFor();

  await organiser.press("Start round 1");
  await organiser.sees("2 games are still in play");
  const { games, standings } = await does("open-tournament");
  const [[winner, loser], slow] = games.map(({ names }) => names.map((name) => players[name]));
  await Promise.all([winner, loser, ...slow].map(inGame));
  await winner.sees("Make your first move within");
  await winner.play("11-15");
  await loser.reads("Your turn");
  assert.deepEqual(await controlsOf(loser), ["Draw", "Resign", "Say", "Flip"]);
  await loser.play("24-20");

  const idle = players[standings.find(({ bye }) => bye).name];
  await idle.follow("Standings");
  await idle.sees("You have a bye");
  await idle.press("2 games in play");
  await idle.activate(idle.page.locator(`a[href$="${games[1].game}"]`));
  await idle.sees("You are watching");

  await loser.confirm("Resign");
  await loser.sees("You resigned.");
  assert.deepEqual((await controlsOf(loser)).slice(0, 2), ["Standings", "Review"]);
  await loser.press("Standings");
  await loser.sees(`You lost to ${games[0].names[0]}`);

  await organiser.press("1 game in play");
  await organiser.activate(organiser.page.getByRole("button", { name: "End the game of" }));
  await organiser.page.getByRole("radio", { name: "A draw" }).check();
  await organiser.press("End the game");
  await slow[0].sees("The organiser decided it.");
  await organiser.press("Standings");
  await hasPoints(organiser, games[1].names[0], 1);
  await tapName(organiser, games[1].names[1]);
  await organiser.activate(
    organiser.page.getByRole("dialog").getByRole("button", { name: "Correct" }),
  );
  await organiser.page.getByRole("radio").nth(1).check();
  await organiser.press("Save the result");
  await organiser.sees("with 2 points from 1 game");
  await organiser.press("Close");
  await hasPoints(loser, games[1].names[0], 0);
  // Nobody has touched the winner's page since the end.
  await winner.sees(`You beat ${games[0].names[1]}!`);

  await organiser.follow("Projector view");
  await organiser.press("Start round 2");
  await idle.page.locator(".player", { hasText: "You" }).waitFor();
  await organiser.page.locator(".wall-boards .diagram").nth(1).waitFor();
  await organiser.sees(code);
  await settleRound(does);
  for (const round of [3, 4, 5]) {
    await organiser.press(`Start round ${round}`);
    await organiser.page.locator(".wall-boards").waitFor();
    await settleRound(does);
  }
  await organiser.sees("no round is left");
  await organiser.confirm("Finish");
  await organiser.page.locator(".podium").waitFor();
  const [best] = (await does("open-tournament")).standings;
  await organiser.page.locator(".podium [data-rank='1']", { hasText: best.name }).waitFor();

  const champion = players[best.name];
  await champion.page.goto(stage.server.url);
  await champion.follow(/Class <4>.*Finished/);
  await champion.sees("You came first!");
  const table = await download(champion, "Standings (CSV)");
  assert.ok(table.includes('"Zoë"') && table.includes(`"'=1+1"`), table);
  assert.equal((await download(champion, "Games (PDN)")).match(/^\[Result /gm).length, 10);
});

test("a player on a new device gets their place and their game back, if the organiser agrees", async () => {
  const { organiser, does, entrant } = await organised(stage, ["Ann", "Ben"]);
  await does("start-round", { round: 1 });
  const ann = await entrant();
  await joinAs(ann, "ann");
  await ann.press("That is me");
  await organiser.press("Refuse");
  await ann.sees("The organiser did not give you that place.");

  await organiser.activate(organiser.page.getByLabel("Open for joining"));
  await ann.sees("Joining is closed");
  await tapName(ann, "Ann");
  await ann.press("That is me");
  await organiser.sees(
    `Does their screen show ${await ann.page.locator(".join-code").textContent()}?`,
  );
  await organiser.press("Allow");
  await ann.page.locator(".player", { hasText: "You" }).waitFor();

  await ann.follow("Standings");
  await ann.sees("Your game is on");
  await ann.press("Leave");
  await ann.sees("You lose the game that you are playing");
  await ann.press("Leave");
  await ann.sees("You have left");
  await hasPoints(organiser, "Ben", 2);
});

test("a latecomer to an arena can pause, is found on return, and can be renamed and removed", async () => {
  const settings = { format: "arena", minutes: 30, opening: "drawn" };
  const { organiser, url, does, entrant } = await organised(stage, ["Ann", "Ben"], settings);
  await organiser.press("Start");
  await organiser.sees("30 minutes left");
  const late = await entrant();
  await joinAs(late, "Poo");
  await late.press("Take a break");
  await rowOf(organiser, "Poo").getByText("Paused").waitFor();
  await tapName(organiser, "Poo");
  await organiser.page.getByLabel("Name", { exact: true }).fill("Cy");
  await organiser.press("Rename");
  await late.press("I’m back");
  await late.sees("You’re in, Cy!");

  await late.page.goto("about:blank");
  await does("join-tournament", { name: "Teacher" });
  await inGame(organiser);
  await late.page.goto(`${stage.server.url}/guides`);
  await late.sees("drawn by lot");

  await organiser.follow("Standings");
  await tapName(organiser, "Cy");
  await organiser.confirm("Remove");
  await late.press("Standings");
  await late.sees("The organiser has removed you");
  assert.equal(late.page.url(), url);
  assert.equal(await late.page.getByLabel("Your name").count(), 0);
});

test("past 100 players the standings come in pages", async () => {
  const names = Array.from({ length: 101 }, (_, index) => `Child ${index + 1}`);
  const { organiser } = await organised(stage, names);
  await organiser.sees("1–100 of 101");
  await organiser.press("Next");
  await organiser.sees("101–101 of 101");
  assert.deepEqual(await organiser.page.locator(".standings bdi").allTextContents(), ["Child 101"]);
});
