import assert from "node:assert/strict";
import { test } from "node:test";
import { routesNamed } from "../../web-client/src/board/notation.ts";
import { Attempt } from "../../web-client/src/features/guides/attempt.ts";
import { guides } from "../../web-client/src/features/guides/contents.ts";
import { rules } from "../../web-client/src/features/guides/exercises/rules.ts";
import { tactics } from "../../web-client/src/features/guides/exercises/tactics.ts";
import { until } from "../support/until.mjs";
import { useReferee } from "./support/referee.mjs";

const referee = useReferee();

async function begin(exercise) {
  const channel = {
    down: false,
    ask: async (request) => (channel.down ? { type: "error" } : referee.client.ask(request)),
  };
  const played = [];
  const events = { onSound() {}, onPlayed: (move) => played.push(move) };
  const attempt = new Attempt(exercise, referee.variants[exercise.variant], channel, events);
  await attempt.restart();
  return { attempt, channel, played, model: attempt.model.value };
}

async function solve(exercise, line) {
  const { attempt, model } = await begin(exercise);
  for (const move of line.split(" ").filter((_, index) => index % 2 === 0)) {
    await until(() => attempt.stage.value !== "board");
    assert.ok(model.type(move), `${move} in ${exercise.fen}`);
  }
  assert.equal(attempt.stage.value, "solved", `${line} in ${exercise.fen}`);
}

test("every solution of every guide can be played to its end", async () => {
  const exercises = guides.flatMap(({ sections }) =>
    sections.flatMap(({ exercise }) => exercise ?? []),
  );
  await Promise.all(exercises.flatMap((each) => each.solutions.map((line) => solve(each, line))));
});

test("starting again drops a chain that is half done", async () => {
  const { attempt, model } = await begin(rules.chains);
  const before = model.pieces.value.map(({ cell }) => cell).sort();
  const [{ path }] = routesNamed("6x15x22", model.position.value.moves, model.view);
  for (const cell of path.slice(0, 2)) model.tap(cell);
  await attempt.restart();
  assert.deepEqual(model.path.value, []);
  const standing = model.pieces.value.filter(({ fate }) => !fate);
  assert.deepEqual(standing.map(({ cell }) => cell).sort(), before);
});

test("starting again stops an answer that is being shown", async () => {
  const { attempt, model, played } = await begin(tactics.shot);
  const showing = attempt.showSolution();
  await until(() => attempt.stage.value === "board");
  await attempt.restart();
  const playedByThen = played.length;
  await showing;
  assert.equal(played.length, playedByThen);
  assert.equal(attempt.stage.value, "fresh");
  assert.ok(model.type("14-18"));
  attempt.stop();
});

test("a silent server is owned up to, and starting again recovers", async () => {
  const { attempt, model, channel } = await begin(tactics.shot);
  channel.down = true;
  model.type("14-18");
  await until(() => attempt.stage.value === "unreachable");
  channel.down = false;
  await attempt.restart();
  model.type("14-18");
  await until(() => attempt.stage.value === "reader");
  model.type("10x28");
  assert.equal(attempt.stage.value, "solved");
});
