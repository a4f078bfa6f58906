import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as frame from "#words/frame";
import * as refusals from "#words/refusals";
import * as words from "#words/review";
import { Link } from "../../../kit/Link.tsx";
import { Missing } from "../../../kit/Missing.tsx";
import { refusalText } from "../../../kit/refusal.ts";
import { Tool } from "../../../kit/Tool.tsx";
import { useTitle } from "../../../kit/useTitle.ts";
import type { Refusal } from "../../../net/protocol.ts";
import { server } from "../../../net/server.ts";
import { variantNamed } from "../../../net/variants.ts";
import { go } from "../../../platform/address.ts";
import { openGames } from "../../game/current.ts";
import { bottomColor, ofSeat, otherSeat } from "../../game/seats.ts";
import { StudyView } from "../study/StudyView.tsx";
import type { Subject } from "../study/subject.ts";

type Found = Subject | Refusal | "in-play";

async function find(game: string): Promise<Found> {
  const state = await server.ask({ type: "open", game });
  if (state.type === "error") return state;
  if (!openGames.isOpen(game)) server.tell({ type: "close", game });
  const isAlone = state.mode === "computer" || state.mode === "same-screen";
  if (!isAlone && state.status !== "over") return "in-play";
  const history = await server.ask({ type: "history", game });
  if (history.type === "error") return history;
  const { board, moves, step } = history;
  const variant = variantNamed(state.variant);
  const bottom = bottomColor(state);
  const winner = state.result?.winner;
  return {
    key: `${game} ${step} ${bottom}`,
    title: words.title,
    start: { variant, board, bottom, first: state.colors[0], pliesBefore: 0 },
    line: { moves },
    mainLine: "fixed",
    game,
    own: state.seat && state.mode !== "same-screen" ? bottom : undefined,
    loser: winner ? ofSeat(state.colors, otherSeat(winner)) : undefined,
  };
}

/** It has no board, since every tool of one would be a way to advice on the game. */
function InPlay({ game }: { game: string }): JSX.Element {
  useTitle(words.title);
  return (
    <div class="missing stack">
      <h1 id="headline">{words.title}</h1>
      <p role="alert">{refusals.causes["review-before-end"]}</p>
      <Link to={`g/${game}`} class="button primary">
        {words.toGame}
      </Link>
    </div>
  );
}

/** A game that this server holds, on the analysis board with its review. */
export function GameReview({ game }: { game: string }): JSX.Element {
  const [found, setFound] = useState<Found>();
  const isSettled = found === "in-play" || (found && "key" in found);
  const wanted = !isSettled && server.status.value === "online";
  useEffect(() => {
    if (wanted) find(game).then(setFound);
  }, [game, wanted]);

  if (found === "in-play") return <InPlay game={game} />;
  if (found && "key" in found) {
    const back = <Tool icon="undo" label={words.toGame} onUse={() => go(`g/${game}`)} />;
    return <StudyView subject={found} back={back} />;
  }
  if (found?.code === "no-such-game" || found?.code === "bad-message") {
    return <Missing title={frame.missingGame} text={frame.missingGameText} />;
  }
  return <p class="waiting">{found ? refusalText(found) : frame.loading}</p>;
}
