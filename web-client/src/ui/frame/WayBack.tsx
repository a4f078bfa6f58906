import type { JSX } from "preact";
import { awaitedGame, visits } from "../../app/visits.ts";
import { isMyTurn } from "../../game/seats.ts";
import { path } from "../../platform/address.ts";
import { frame as words } from "../../words/frame.ts";
import { game as gameWords } from "../../words/game.ts";
import { classes } from "../kit/classes.ts";
import { Icon } from "../kit/Icon.tsx";
import { Link } from "../kit/Link.tsx";

/** Leads from any other screen to the game in which a person is waiting. */
export function WayBack(): JSX.Element | null {
  const kept = visits.kept.value;
  const game = kept && kept.status !== "waiting" ? kept : awaitedGame.value;
  if (!game || path.value === `g/${game.game}`) return null;
  const due = isMyTurn(game);
  return (
    <Link to={`g/${game.game}`} class={classes("button way-back", { primary: due })}>
      {due ? gameWords.yourTurn : words.backToGame}
      <Icon name="forward" />
    </Link>
  );
}
