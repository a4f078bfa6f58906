import type { JSX } from "preact";
import { Confirm } from "../../kit/Confirm.tsx";
import { frame } from "../../kit/words.ts";
import { leaveQuestion } from "./start.ts";
import { start as words } from "./words.ts";

/** Asks before a new game, from whichever screen, abandons a timed one. */
export function LeaveWarning(): JSX.Element | null {
  const answer = leaveQuestion.value;
  if (!answer) return null;
  return (
    <Confirm
      title={words.leaveTitle}
      text={words.leaveText}
      yes={words.leave}
      no={frame.cancel}
      onConfirm={() => answer(true)}
      onClose={() => answer(false)}
    />
  );
}
