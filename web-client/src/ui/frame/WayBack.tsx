import type { JSX } from "preact";
import { awaitedGame, visits } from "../../app/visits.ts";
import { isMyTurn } from "../../game/seats.ts";
import type { Summary } from "../../net/messages.ts";
import { path } from "../../platform/address.ts";
import { frame as words } from "../../words/frame.ts";
import { game as gameWords } from "../../words/game.ts";
import { classes } from "../kit/classes.ts";
import { Icon } from "../kit/Icon.tsx";
import { Link } from "../kit/Link.tsx";

/** Over another game's board, only one that needs the player is worth the distraction. */
function mostPressing(inGame: boolean): Summary | undefined {
  const begun = visits.kept.value.filter(({ status }) => status !== "waiting");
  const timed = begun.find(({ clock, status }) => clock && status === "playing");
  return timed ?? begun.find(isMyTurn) ?? (inGame ? undefined : (awaitedGame.value ?? begun[0]));
}

/** Leads from any other screen to the game in which a person is waiting. */
export function WayBack(): JSX.Element | null {
  const inGame = path.value.startsWith("g/");
  const game = mostPressing(inGame);
  if (!game) return null;
  const due = isMyTurn(game);
  const label = due ? gameWords.yourTurn : words.backToGame;
  return (
    <Link to={`g/${game.game}`} class={classes("button way-back", { primary: due })}>
      {inGame ? words.otherGame : label}
      <Icon name="forward" />
    </Link>
  );
}
