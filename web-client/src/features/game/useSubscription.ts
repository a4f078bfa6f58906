import { useLayoutEffect, useMemo } from "preact/hooks";
import { secondPlayer, server } from "../../net/server.ts";
import { entryState } from "../../platform/address.ts";
import { openGames } from "./current.ts";
import { subscribe } from "./follow.ts";
import type { Subscription } from "./subscription.ts";

/** The subscription to the game on screen. */
export function useSubscription(game: string): Subscription {
  const [subscription, end] = useMemo((): [Subscription, () => void] => {
    if (entryState.peek().double) {
      // The tab now speaks for the other seat alone.
      openGames.drop((kept) => kept.game === game);
      const passing = subscribe(secondPlayer(), game);
      return [passing, () => passing.leave()];
    }
    const own = openGames.enter(game, () => subscribe(server, game));
    return [own, () => openGames.exit(own)];
  }, [game]);
  useLayoutEffect(() => end, [end]);
  return subscription;
}
