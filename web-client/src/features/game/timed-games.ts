/**
 * Remembers which games have a clock, from one visit to the next. The server's list does not say,
 * and opening a game to find out would tell the opponent that the player is back.
 */
import type { State } from "../../net/protocol.ts";
import { server } from "../../net/server.ts";
import { browserStorage } from "../../platform/storage.ts";
import { isRemote } from "./seats.ts";

const most = 100;

const remembered = (): string[] => browserStorage.read<string[]>("timed") ?? [];

export function rememberIfTimed(state: State): void {
  if (!isRemote(state) || !state.clock || state.status === "over") return;
  browserStorage.write("timed", [...new Set([state.game, ...remembered()])].slice(0, most));
}

export function forgetTimed(games: string[]): void {
  const rest = remembered().filter((game) => !games.includes(game));
  browserStorage.write("timed", rest);
}

/** The remembered games that the player has in play, whether or not this tab has them open. */
export async function timedInPlay(): Promise<string[]> {
  const timed = remembered();
  if (!timed.length) return [];
  const answer = await server.ask({ type: "games", status: "unfinished", limit: most });
  if (answer.type === "error") return [];
  const unfinished = answer.games.filter(({ game }) => timed.includes(game));
  forgetTimed(timed.filter((id) => !unfinished.some(({ game }) => game === id)));
  return unfinished.filter(({ status }) => status === "playing").map(({ game }) => game);
}
