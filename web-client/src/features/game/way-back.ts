import type { State, Summary } from "../../net/protocol.ts";
import { isTimedMatch } from "./open-games.ts";
import { isAwaited, mustAnswerVisitor } from "./seats.ts";

export interface WayBack {
  game: string;
  /** What another person is waiting for the player to do there. */
  due?: "move" | "answer" | undefined;
}

const isInPlay = ({ status }: Summary): boolean => status === "playing";

/**
 * The game to which the header should lead from `screen`. `kept` are open behind it, the latest
 * first; the server's list may be older.
 */
export function wayBack(
  kept: State[],
  listed: Summary[],
  screen: "home" | "game" | "other",
): WayBack | undefined {
  const asked = kept.find(mustAnswerVisitor);
  if (asked) return { game: asked.game, due: "answer" };
  const others = listed.filter(({ game }) => !kept.some((each) => each.game === game));
  const pressing = [...kept.filter(isTimedMatch), ...kept.filter(isAwaited)];
  const rest = [
    // A reader of a guide wants the game that they came from.
    ...(screen === "home" ? others.filter(isAwaited) : []),
    ...kept.filter(isInPlay),
    ...others.filter(isAwaited),
    ...kept.filter(({ status }) => status === "over"),
    ...others.filter(isInPlay),
  ];
  // Over another game's board, only one that needs the player is worth the distraction.
  const chosen = pressing[0] ?? (screen === "game" ? undefined : rest[0]);
  return chosen && { game: chosen.game, due: isAwaited(chosen) ? "move" : undefined };
}
