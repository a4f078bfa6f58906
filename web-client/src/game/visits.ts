import { computed, effect, signal } from "@preact/signals";
import type { State } from "../net/messages.ts";
import { isRemote } from "./seats.ts";
import type { Visit } from "./visit.ts";

/** The server lets a connection have only so many games open. */
export const mostKept = 8;

const stateOf = (visit: Visit): State | undefined => visit.session.value?.state.value;

/** Another person has yet to join, to move, or to answer this player's offer of a rematch. */
function expectsNews(state: State): boolean {
  if (!state.seat || !isRemote(state)) return false;
  return state.status !== "over" || (state.offer?.by === state.seat && !state.next);
}

/** It costs the other person nothing if this player plays elsewhere meanwhile. */
const canWait = (state: State): boolean =>
  state.status === "waiting" || (state.status === "playing" && !state.clock);

function hasLapsed(visit: Visit): boolean {
  const state = stateOf(visit);
  return visit.missing.value || Boolean(state && (!state.seat || state.next));
}

/**
 * Keeps games with other people open behind the screen, so that reading the rules or pressing Back
 * is not taken for leaving them.
 */
export class Visits {
  private readonly behind = signal<Visit[]>([]);
  private shown: Visit | undefined;

  /** The games that are open behind the screen, the latest first. */
  readonly kept = computed(() => this.behind.value.flatMap((visit) => stateOf(visit) ?? []));

  constructor() {
    effect(() => this.drop(hasLapsed));
  }

  isKept(game: string): boolean {
    return this.behind.peek().some((visit) => visit.game === game);
  }

  isOpen(game: string): boolean {
    return this.shown?.game === game || this.isKept(game);
  }

  /** The visit to `game`, which is coming on screen: the one that was kept, or else a new one. */
  enter(game: string, begin: () => Visit): Visit {
    const behind = this.behind.peek();
    const visit = behind.find((each) => each.game === game) ?? begin();
    this.behind.value = behind.filter((each) => each !== visit);
    this.shown = visit;
    return visit;
  }

  /** `visit` has gone from the screen. */
  exit(visit: Visit): void {
    if (this.shown === visit) this.shown = undefined;
    const state = stateOf(visit);
    if (state && expectsNews(state)) this.keep(visit);
    else visit.leave();
  }

  keep(visit: Visit): void {
    visit.remark.value = undefined;
    visit.session.peek()?.lookAt(Infinity);
    this.drop((_, place) => place >= mostKept - 1);
    this.behind.value = [visit, ...this.behind.peek()];
  }

  /** The player wants a new game, so those that cannot wait for them are left for good. */
  turnAway(): void {
    this.drop((visit) => {
      const state = stateOf(visit);
      return Boolean(state && !canWait(state));
    });
  }

  /** Leaves the kept visits that are `unwanted`. */
  drop(unwanted: (visit: Visit, place: number) => boolean): void {
    const dropped = this.behind.value.filter(unwanted);
    if (!dropped.length) return;
    this.behind.value = this.behind.peek().filter((visit) => !dropped.includes(visit));
    for (const visit of dropped) visit.leave();
  }
}
