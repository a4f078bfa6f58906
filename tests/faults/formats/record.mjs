// What a stored game must still say in every later version.
import { Client } from "../../support/client.mjs";

const lasting = [
  ...["rev", "step", "ply", "variant", "mode", "level", "status", "seat", "turn", "fen"],
  ...["result", "offer", "next", "handedOver", "reclaim"],
];
/** These are newer than some samples, so they are recorded only where they say something. */
const newer = ["names", "bots", "drawnPlies", "missed"];
const says = (value) => [value].flat().some(Boolean);

/** The standings of each tournament in the list of the holder of `token`, as they see them. */
export async function tournamentsOf(server, token) {
  const player = await Client.hello(server, { token });
  const records = [];
  for (const listed of (await player.must({ type: "tournaments" })).tournaments) {
    const { tournament, title, format, status, round, organiser } = listed;
    const { standings } = await player.must({ type: "open-tournament", tournament });
    const rows = standings.map(({ name, points, status }) => `${name} ${points} ${status}`);
    records.push({ tournament, title, format, status, round, organiser, rows });
  }
  await player.close();
  return records;
}

/** Each game in the list of the holder of `token`, as they see it. */
export async function gamesOf(server, token) {
  const player = await Client.hello(server, { token });
  const records = [];
  for (const { game, created, board } of (await player.must({ type: "games", limit: 100 })).games) {
    const state = await player.open(game);
    const history = await player.must({ type: "history", game });
    records.push({
      game,
      created,
      listedBoard: board.join("/"),
      ...Object.fromEntries(
        lasting.filter((key) => state[key] != null).map((key) => [key, state[key]]),
      ),
      ...Object.fromEntries(
        newer.filter((key) => says(state[key])).map((key) => [key, state[key]]),
      ),
      ...(state.clock && { increment: state.clock.increment }),
      moves: history.moves.map(({ path, takes }) => path.join(takes.length ? "x" : "-")).join(" "),
    });
  }
  await player.close();
  return records;
}
