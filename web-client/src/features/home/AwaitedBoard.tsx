import type { JSX } from "preact";
import { Diagram } from "../../board/Diagram.tsx";
import { sideNames } from "../../board/sides.ts";
import { Link } from "../../kit/Link.tsx";
import type { Summary } from "../../net/protocol.ts";
import { variantNamed } from "../../net/variants.ts";
import { opponentName } from "../game/status.ts";
import { home as words } from "./words.ts";

/** A game that waits for the player's move. An opening board here would be taken for that game. */
export function AwaitedBoard({ game }: { game: Summary }): JSX.Element {
  const label = words.awaitedBoardLabel(opponentName(game, sideNames.value));
  return (
    <div class="showpiece" style={{ "--size": game.board.length }}>
      <Link key={game.game} to={`g/${game.game}`} aria-label={label}>
        <Diagram variant={variantNamed(game.variant)} board={game.board} />
      </Link>
    </div>
  );
}
