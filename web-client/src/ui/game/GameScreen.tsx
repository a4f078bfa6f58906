import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { server, tabDouble } from "../../app/server.ts";
import { takeArrival } from "../../app/start.ts";
import { variantNamed } from "../../app/variants.ts";
import { visits } from "../../app/visits.ts";
import { Session } from "../../game/session.ts";
import { Visit } from "../../game/visit.ts";
import type { Link } from "../../net/connection.ts";
import { marks } from "../../platform/address.ts";
import { frame as words } from "../../words/frame.ts";
import { Missing } from "../frame/Missing.tsx";
import { Game } from "./Game.tsx";
import { Invitation } from "./Invitation.tsx";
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

function useVisit(game: string): Visit {
  const [visit, end] = useMemo((): [Visit, () => void] => {
    if (marks.peek().double) {
      const passing = beginVisit(tabDouble(), game);
      return [passing, () => passing.leave()];
    }
    const own = visits.enter(game, () => beginVisit(server, game));
    return [own, () => visits.exit(own)];
  }, [game]);
  useLayoutEffect(() => end, [end]);
  return visit;
}

/** Whatever is at a game's address. */
export function GameScreen({ game }: { game: string }): JSX.Element {
  const visit = useVisit(game);
  const session = visit.session.value;
  if (visit.missing.value)
    return <Missing title={words.missingGame} text={words.missingGameText} />;
  if (!session) return <p class="waiting">{words.loading}</p>;
  if (session.state.value.status === "waiting") return <Invitation session={session} />;
  return <Game session={session} remark={visit.remark.value} />;
}
