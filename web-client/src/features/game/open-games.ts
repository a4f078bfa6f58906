import { computed, effect, signal } from "@preact/signals";
import type { State } from "../../net/protocol.ts";
import { isRemote } from "./seats.ts";
import type { Subscription } from "./subscription.ts";

/** The server lets a connection have only so many games open. */
export const mostKept = 8;

const stateOf = (subscription: Subscription): State | undefined =>
  subscription.session.value?.state.value;

/** Another person has yet to join, to move, or to answer this player's offer of a rematch. */
function expectsNews(state: State): boolean {
  if (!state.seat || !isRemote(state)) return false;
  return state.status !== "over" || (state.offer?.by === state.seat && !state.next);
}

/** It costs the other person nothing if this player plays elsewhere meanwhile. */
const canWait = (state: State): boolean =>
  state.status === "waiting" || (state.status === "playing" && !state.clock);

function hasLapsed(subscription: Subscription): boolean {
  const state = stateOf(subscription);
  return subscription.missing.value || Boolean(state && (!state.seat || state.next));
}

/**
 * Keeps games with other people open behind the screen, so that reading the rules or pressing Back
 * is not taken for leaving them.
 */
export class OpenGames {
  private readonly behind = signal<Subscription[]>([]);
  private shown: Subscription | undefined;

  /** The games that are open behind the screen, the latest first. */
  readonly kept = computed(() =>
    this.behind.value.flatMap((subscription) => stateOf(subscription) ?? []),
  );

  constructor() {
    effect(() => this.drop(hasLapsed));
  }

  isKept(game: string): boolean {
    return this.behind.peek().some((subscription) => subscription.game === game);
  }

  isOpen(game: string): boolean {
    return this.shown?.game === game || this.isKept(game);
  }

  /** The subscription to `game`, which is coming on screen: the one that was kept, or else a new one. */
  enter(game: string, begin: () => Subscription): Subscription {
    const behind = this.behind.peek();
    const subscription = behind.find((each) => each.game === game) ?? begin();
    this.behind.value = behind.filter((each) => each !== subscription);
    this.shown = subscription;
    return subscription;
  }

  /** `subscription` has gone from the screen. */
  exit(subscription: Subscription): void {
    if (this.shown === subscription) this.shown = undefined;
    const state = stateOf(subscription);
    if (state && expectsNews(state)) this.keep(subscription);
    else subscription.leave();
  }

  keep(subscription: Subscription): void {
    subscription.remark.value = undefined;
    subscription.session.peek()?.lookAt(Infinity);
    this.drop((_, place) => place >= mostKept - 1);
    this.behind.value = [subscription, ...this.behind.peek()];
  }

  /** The player wants a new game, so those that cannot wait for them are left for good. */
  turnAway(): void {
    this.drop((subscription) => {
      const state = stateOf(subscription);
      return Boolean(state && !canWait(state));
    });
  }

  /** Leaves the kept games that are `unwanted`. */
  drop(unwanted: (subscription: Subscription, place: number) => boolean): void {
    const dropped = this.behind.value.filter(unwanted);
    if (!dropped.length) return;
    this.behind.value = this.behind
      .peek()
      .filter((subscription) => !dropped.includes(subscription));
    for (const subscription of dropped) subscription.leave();
  }
}
