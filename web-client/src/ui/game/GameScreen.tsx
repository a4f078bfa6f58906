import type { JSX } from "preact";
import { frame as words } from "../../words/frame.ts";
import { Missing } from "../frame/Missing.tsx";
import { Game } from "./Game.tsx";
import { Invitation } from "./Invitation.tsx";
import { useVisit } from "./useVisit.ts";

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
