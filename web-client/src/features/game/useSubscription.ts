import { effect } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Channel } from "../../net/connection.ts";
import { secondPlayer, server } from "../../net/server.ts";
import { variantNamed } from "../../net/variants.ts";
import { entryState, wasReloaded } from "../../platform/address.ts";
import { tabStorage } from "../../platform/storage.ts";
import { openGames } from "./current.ts";
import { narrator } from "./narrator.ts";
import { Session } from "./session.ts";
import { takeArrival } from "./start.ts";
import { Subscription } from "./subscription.ts";

function subscribe(channel: Channel, game: string): Subscription {
  const subscription = new Subscription(
    channel,
    game,
    (first) => new Session(channel, variantNamed(first.variant), first, narrator),
  );
  const arrival = takeArrival(game);
  if (arrival) subscription.receive(arrival);
  return subscription;
}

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

/** Carries the games behind the screen through a reload. The variants must have come. */
export function resumeOpenGames(): void {
  const games = (wasReloaded && tabStorage.read<string[]>("kept")) || [];
  for (const game of games.reverse()) {
    if (!openGames.isOpen(game)) openGames.keep(subscribe(server, game));
  }
  effect(() =>
    tabStorage.write(
      "kept",
      openGames.kept.value.map(({ game }) => game),
    ),
  );
}
