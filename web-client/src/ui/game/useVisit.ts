import { effect } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { server, tabDouble } from "../../app/server.ts";
import { takeArrival } from "../../app/start.ts";
import { variantNamed } from "../../app/variants.ts";
import { visits } from "../../app/visits.ts";
import { Session } from "../../game/session.ts";
import { Visit } from "../../game/visit.ts";
import type { Link } from "../../net/connection.ts";
import { marks, wasReloaded } from "../../platform/address.ts";
import { tabShelf } from "../../platform/storage.ts";
import { narrator } from "./narrator.ts";

function beginVisit(link: Link, game: string): Visit {
  const visit = new Visit(
    link,
    game,
    (first) => new Session(link, variantNamed(first.variant), first, narrator),
  );
  const arrival = takeArrival(game);
  if (arrival) visit.receive(arrival);
  return visit;
}

/** The visit to the game on screen. */
export function useVisit(game: string): Visit {
  const [visit, end] = useMemo((): [Visit, () => void] => {
    if (marks.peek().double) {
      // The tab now speaks for the other seat alone.
      visits.drop((kept) => kept.game === game);
      const passing = beginVisit(tabDouble(), game);
      return [passing, () => passing.leave()];
    }
    const own = visits.enter(game, () => beginVisit(server, game));
    return [own, () => visits.exit(own)];
  }, [game]);
  useLayoutEffect(() => end, [end]);
  return visit;
}

/** Carries the games behind the screen through a reload. The variants must have come. */
export function resumeVisits(): void {
  const games = (wasReloaded && tabShelf.read<string[]>("kept")) || [];
  for (const game of games.reverse()) {
    if (!visits.isOpen(game)) visits.keep(beginVisit(server, game));
  }
  effect(() =>
    tabShelf.write(
      "kept",
      visits.kept.value.map(({ game }) => game),
    ),
  );
}
