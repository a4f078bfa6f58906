import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import * as words from "#words/game";
import { classes } from "../../kit/classes.ts";
import { Icon } from "../../kit/Icon.tsx";
import { Link } from "../../kit/Link.tsx";
import { server } from "../../net/server.ts";
import { path } from "../../platform/address.ts";
import { gameOnScreen, openGames, unfinishedGames } from "./current.ts";
import { attended } from "./tournaments.ts";
import { wayBack } from "./way-back.ts";

/** Lists the games in play for each new connection, and after each game, which may have ended. */
function useUnfinishedGames(inGame: boolean): void {
  const online = server.status.value === "online";
  useEffect(() => {
    if (inGame) unfinishedGames.value = [];
    if (inGame || !online) return;
    server.ask({ type: "games", status: "unfinished" }).then((answer) => {
      if (answer.type === "games" && !gameOnScreen.peek()) unfinishedGames.value = answer.games;
    });
  }, [inGame, online]);
}

/** Leads from any other screen to a game in play, or else to the tournament that the player is in. */
export function WayBackLink(): JSX.Element | null {
  const inGame = Boolean(gameOnScreen.value);
  useUnfinishedGames(inGame);
  // Over a review, "Back to game" would seem to mean the game that is being reviewed.
  const showsGame = inGame || path.value === "review";
  const screen = showsGame ? "game" : path.value ? "other" : "home";
  const way = wayBack(openGames.kept.value, unfinishedGames.value, screen);
  const standings = attended.value && `t/${attended.value}`;
  // Between rounds, an old game against the computer matters less than the standings.
  const toGame = way && (way.due || !standings || openGames.isKept(way.game));
  const to = toGame ? `g/${way.game}` : !inGame && standings;
  if (!to || to === path.value) return null;
  const label = showsGame
    ? words.otherGame
    : way?.due === "move"
      ? words.yourTurn
      : words.backToGame;
  return (
    <Link key={toGame} to={to} class={classes("button way-back", { primary: way?.due })}>
      {toGame ? label : words.standings}
      <Icon name="forward" />
    </Link>
  );
}
