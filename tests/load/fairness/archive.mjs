// The stored games that the loads use. They are played beforehand, with the rates lifted.
import { moveIn, randomFrom } from "../../support/client.mjs";
import { positions } from "../../support/explosive.mjs";
import { startServer } from "../../support/server.mjs";
import { many, Visitor } from "./visitor.mjs";

const [variant, pieces] = positions.at(-1);
export const explosive = { variant, fen: `W:${pieces}` };

/** Turkish men may step sideways for ever, so long as no position comes up three times. */
const shuffling = { variant: "turkish", fen: "W:Wa2,c2,e2,g2,a3,c3,e3:Ba7,c7,e7,g7,a6,c6,e6" };

async function shuffle(player, plies) {
  const random = randomFrom(plies);
  const seen = new Set();
  const paths = [];
  let state = await player.create("same-screen", shuffling);
  const squares = state.board.join("").split("");
  const after = ({ path: [from, to] }) =>
    squares.map((piece, at) => squares[{ [from]: to, [to]: from }[at]] ?? piece).join("");
  while (state.ply < plies) {
    const sideways = state.moves.filter(({ path }) => Math.abs(path[0] - path[1]) === 1);
    const fresh = sideways.filter((move) => !seen.has(after(move)));
    const move = fresh[random() % fresh.length] ?? sideways[random() % sideways.length];
    seen.add(after(move));
    squares.splice(0, squares.length, ...after(move));
    paths.push(move.path);
    state = await player.must({
      type: "move",
      game: state.game,
      step: state.step,
      path: move.path,
    });
  }
  return { game: state.game, paths };
}

async function repeat(player, paths) {
  const { game } = await player.create("same-screen", shuffling);
  await Promise.all(paths.map((path, step) => player.send({ type: "move", game, step, path })));
  return game;
}

async function playAtRandom(player, seed) {
  const random = randomFrom(seed);
  let state = await player.create("same-screen", { variant: "canadian" });
  while (state.status !== "over") state = await player.must(moveIn(state, random()));
  return state.game;
}

/** `size` is 1 for the whole benchmark, and less for a shorter one. */
export async function makeArchive(command, size) {
  const scaled = (count) => Math.ceil(count * size);
  const server = await startServer({ command, args: ["--no-rate-limits"] });
  const visitor = new Visitor(server.port, "127.0.0.1");
  const player = await visitor.connect();
  const { token } = player;
  const again = () => visitor.connect(token);

  const { game, paths } = await shuffle(player, scaled(9900));
  const [copies, tenth, canadian, composed] = await Promise.all([
    many(scaled(7), async () => repeat(await again(), paths)),
    repeat(player, paths.slice(0, paths.length / 10)),
    many(scaled(60), async (seed) => playAtRandom(await again(), seed)),
    many(scaled(240), async () => (await player.create("same-screen", explosive)).game),
  ]);
  visitor.hangUp();
  await server.stop();
  return { data: server.data, token, long: [game, ...copies], tenth, canadian, composed };
}
