import type { Move } from "../net/protocol.ts";
import { endOf, startOf } from "./squares.ts";

/** Whether two routes leave the same position, as the two ways round a ring of jumps do. */
export function sameOutcome(a: Move, b: Move): boolean {
  return (
    startOf(a) === startOf(b) &&
    endOf(a) === endOf(b) &&
    !a.crowns === !b.crowns &&
    a.takes.length === b.takes.length &&
    a.takes.every((cell) => b.takes.includes(cell))
  );
}
