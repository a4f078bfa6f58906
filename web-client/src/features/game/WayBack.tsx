import type { JSX } from "preact";
import { classes } from "../../kit/classes.ts";
import { Icon } from "../../kit/Icon.tsx";
import { Link } from "../../kit/Link.tsx";
import type { Summary } from "../../net/protocol.ts";
import { path } from "../../platform/address.ts";
import { awaitedGame, openGames } from "./current.ts";
import { isMyTurn } from "./seats.ts";
import { game as words } from "./words.ts";

/** Over another game's board, only one that needs the player is worth the distraction. */
function mostPressing(inGame: boolean): Summary | undefined {
  const begun = openGames.kept.value.filter(({ status }) => status !== "waiting");
  const timed = begun.find(({ clock, status }) => clock && status === "playing");
  return timed ?? begun.find(isMyTurn) ?? (inGame ? undefined : (awaitedGame.value ?? begun[0]));
}

/** Leads from any other screen to the game in which a person is waiting. */
export function WayBack(): JSX.Element | null {
  const inGame = path.value.startsWith("g/");
  const game = mostPressing(inGame);
  if (!game) return null;
  const due = isMyTurn(game);
  const label = due ? words.yourTurn : words.backToGame;
  return (
    <Link to={`g/${game.game}`} class={classes("button way-back", { primary: due })}>
      {inGame ? words.otherGame : label}
      <Icon name="forward" />
    </Link>
  );
}
