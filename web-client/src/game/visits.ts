import { computed, signal } from "@preact/signals";
import type { State } from "../net/messages.ts";
import { isRemote } from "./seats.ts";
import type { Visit } from "./visit.ts";

/** Another person has yet to join, to move, or to answer this player's offer of a rematch. */
function expectsNews(state: State): boolean {
  if (!state.seat || !isRemote(state)) return false;
  return state.status !== "over" || (state.offer?.by === state.seat && !state.next);
}

/** It costs the other person nothing if this player plays elsewhere meanwhile. */
const canWait = (state: State): boolean =>
  state.status === "waiting" || (state.status === "playing" && !state.clock);

/**
 * Keeps the latest game with another person open behind the other screens, so that reading the
 * rules or pressing Back is not taken for leaving it.
 */
export class Visits {
  private readonly behind = signal<Visit | undefined>(undefined);

  /** The state of the game that is open behind the screen, while its player has a seat there. */
  readonly kept = computed(() => {
    const visit = this.behind.value;
    const state = visit?.session.value?.state.value;
    return state?.seat && !visit?.missing.value ? state : undefined;
  });

  /** The visit to `game`, which is coming on screen: the one that was kept, or else a new one. */
  enter(game: string, begin: () => Visit): Visit {
    const visit = this.behind.peek();
    if (visit?.game === game) {
      this.behind.value = undefined;
      return visit;
    }
    this.turnAway();
    return begin();
  }

  /** `visit` has gone from the screen. */
  exit(visit: Visit): void {
    const state = visit.session.peek()?.state.peek();
    visit.remark.value = undefined;
    if (state && expectsNews(state)) this.keep(visit);
    else visit.leave();
  }

  /** The player wants another game, so one that cannot wait for them is left for good. */
  turnAway(): void {
    const state = this.kept.peek();
    if (!state || !canWait(state)) this.keep(undefined);
  }

  private keep(visit: Visit | undefined): void {
    this.behind.peek()?.leave();
    this.behind.value = visit;
  }
}
