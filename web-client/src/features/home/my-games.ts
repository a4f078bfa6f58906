import type { Channel } from "../../net/connection.ts";
import type { ListedGame } from "../../net/protocol.ts";
import { isAwaited, isMyTurn } from "../game/seats.ts";

export interface GameList {
  games: ListedGame[];
  more: boolean;
  unfinished: ListedGame[];
  /** The games in which a person is waiting for this player. */
  awaited: ListedGame[];
}

const largestPage = 100;

const urgency = (game: ListedGame): number => Number(isMyTurn(game)) + Number(isAwaited(game));

/** The player's first `wanted` games: their turn first, finished ones last. Undefined on failure. */
export async function listGames(channel: Channel, wanted: number): Promise<GameList | undefined> {
  const unfinished = await fetchGames(channel, "unfinished", Infinity);
  const finished =
    unfinished && (await fetchGames(channel, "finished", wanted + 1 - unfinished.length));
  if (!unfinished || !finished) return undefined;
  const games = [...unfinished.sort((a, b) => urgency(b) - urgency(a)), ...finished];
  return {
    games: games.slice(0, wanted),
    more: games.length > wanted,
    unfinished,
    awaited: unfinished.filter(isAwaited),
  };
}

async function fetchGames(
  channel: Channel,
  status: "unfinished" | "finished",
  wanted: number,
): Promise<ListedGame[] | undefined> {
  const games: ListedGame[] = [];
  let before: number | undefined;
  while (games.length < wanted) {
    const limit = Math.min(largestPage, wanted - games.length);
    const page = await channel.ask({ type: "games", status, limit, before });
    if (page.type === "error") return undefined;
    games.push(...page.games);
    before = page.more;
    if (before == null) break;
  }
  return games;
}
