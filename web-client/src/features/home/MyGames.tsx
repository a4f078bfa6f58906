import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as words from "#words/home";
import { Diagram } from "../../board/Diagram.tsx";
import { classes } from "../../kit/classes.ts";
import { deferred } from "../../kit/deferred.tsx";
import { Link } from "../../kit/Link.tsx";
import { Named } from "../../kit/Named.tsx";
import { announce } from "../../kit/notices.ts";
import { sides } from "../../kit/sides.ts";
import { play } from "../../kit/sound.ts";
import { useTitle } from "../../kit/useTitle.ts";
import type { ListedGame } from "../../net/protocol.ts";
import { server } from "../../net/server.ts";
import { variantNamed } from "../../net/variants.ts";
import { openGames, unfinishedGames } from "../game/current.ts";
import { levelName } from "../game/levels.ts";
import { isMyTurn, isRemote, nearSeat, otherSeat } from "../game/seats.ts";
import { givenName, headline } from "../game/status.ts";
import { ownTournaments } from "../game/tournaments.ts";
import { dayOf } from "./day.ts";
import { type GameList, listGames } from "./my-games.ts";

const MyTournaments = deferred(async () => (await import("./dialogs.ts")).MyTournaments);

const pageSize = 6;
/** Opening the games would tell each opponent that the player is there, so the list is polled. */
const pollMs = 20_000;
/** Changes when a game that is open behind the screen moves on, which the header shows at once. */
const keptProgress = computed(() =>
  openGames.kept.value.map(({ step, status }) => `${step} ${status}`).join(),
);

function useGameList(wanted: number): GameList | undefined {
  const [list, setList] = useState<GameList>();
  const awaited = useRef(0);
  useLayoutEffect(() => {
    let current = true;
    let silent = true;
    const refresh = async (): Promise<void> => {
      const fresh = server.status.peek() === "online" && (await listGames(server, wanted));
      if (!fresh || !current) return;
      if (fresh.awaited.length > awaited.current) {
        announce(words.awaitedIn({ count: fresh.awaited.length }));
        if (!silent) play("call");
      }
      silent = false;
      awaited.current = fresh.awaited.length;
      unfinishedGames.value = fresh.unfinished;
      setList(fresh);
    };
    // Subscribing also makes the first call. A game that is open has made its own sound.
    const unsubscribe = keptProgress.subscribe(() => {
      silent = true;
      refresh();
    });
    const poll = setInterval(refresh, pollMs);
    const stop = server.listen(
      ({ type }) => (type === "welcome" || type === "redeemed") && refresh(),
    );
    document.addEventListener("visibilitychange", refresh);
    return () => {
      current = false;
      clearInterval(poll);
      unsubscribe();
      stop();
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [wanted]);
  return list;
}

function Entry({ game }: { game: ListedGame }): JSX.Element {
  const variant = variantNamed(game.variant);
  const friend = isRemote(game) && givenName(game, otherSeat(nearSeat(game)));
  const against = [friend || words.against[game.mode], game.level && levelName(game.level)];
  return (
    <li>
      <Link to={`g/${game.game}`} class={classes("button row", { due: isMyTurn(game) })}>
        <Diagram variant={variant} board={game.board} />
        <span>
          <strong>
            <Named text={headline(game, sides.value)} />
          </strong>{" "}
          <small>
            <Named text={against.filter(Boolean).join(" · ")} />
          </small>{" "}
          <small>
            {variant.name} · {dayOf(game.created)}
          </small>
        </span>
      </Link>
    </li>
  );
}

export function MyGames(): JSX.Element | null {
  const [wanted, setWanted] = useState(pageSize);
  const list = useGameList(wanted);
  const awaited = list?.awaited.length;
  useTitle(awaited ? words.awaited({ count: awaited }) : undefined);
  const inTournaments = ownTournaments.value.length > 0;
  if (!list || !(list.games.length || inTournaments)) return null;
  return (
    <section class="my-games stack">
      <h2>{words.myGames}</h2>
      {inTournaments && <MyTournaments />}
      <ul class="bare">
        {list.games.map((game) => (
          <Entry key={game.game} game={game} />
        ))}
      </ul>
      {list.more && (
        <button type="button" onClick={() => setWanted(wanted + pageSize)}>
          {words.moreGames}
        </button>
      )}
    </section>
  );
}
