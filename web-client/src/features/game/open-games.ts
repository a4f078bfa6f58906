import { computed, effect, signal } from "@preact/signals";
import type { State } from "../../net/protocol.ts";
import { isRemote, offersRematch } from "./seats.ts";
import type { Subscription } from "./subscription.ts";

/** The server lets a connection have only so many games open. */
export const mostKept = 8;

const stateOf = (subscription: Subscription): State | undefined =>
  subscription.session.value?.state.value;

/** The player has a game to come back to, or waits for an answer about a rematch. */
const isLive = (state: State): boolean =>
  Boolean(state.seat) && (state.status !== "over" || offersRematch(state));

/** Another person waits on a clock, and would rather be able to claim the game. */
export const isTimedMatch = (state: State): boolean =>
  isRemote(state) && state.status === "playing" && Boolean(state.seat && state.clock);

function hasLapsed(subscription: Subscription): boolean {
  const state = stateOf(subscription);
  const unseated = state && !state.seat;
  return subscription.missing.value || Boolean(unseated || state?.next);
}

/** Tests a subscription by its game's state. One that has none yet fails. */
const whose =
  (test: (state: State) => boolean) =>
  (subscription: Subscription): boolean => {
    const state = stateOf(subscription);
    return Boolean(state && test(state));
  };

/**
 * Keeps games open behind the screen, so that reading the rules or pressing Back is not taken for
 * leaving them. Of those that need no other person, it keeps only the latest.
 */
export class OpenGames {
  private readonly behind = signal<Subscription[]>([]);
  private shown: Subscription | undefined;

  /** The games that are open behind the screen, the latest first. */
  readonly kept = computed(() =>
    this.behind.value.flatMap((subscription) => stateOf(subscription) ?? []),
  );

  /** The same, with those whose state has yet to come. */
  readonly keptIds = computed(() => this.behind.value.map(({ game }) => game));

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
    const isLocal = whose((state) => !isRemote(state));
    if (whose(isLive)(subscription)) {
      if (isLocal(subscription)) this.drop(isLocal);
      this.keep(subscription);
    } else {
      subscription.leave();
    }
  }

  keep(subscription: Subscription): void {
    subscription.remark.value = undefined;
    subscription.session.peek()?.lookAt(Infinity);
    this.drop((_, place) => place >= mostKept - 1);
    this.behind.value = [subscription, ...this.behind.peek()];
  }

  /** The player is asking for a new game, and so no longer for a rematch of an old one. */
  leaveFinished(): void {
    for (const { session } of this.behind.peek()) session.peek()?.withdrawRematch();
    this.drop(whose(({ status }) => status === "over"));
  }

  /** The player has chosen a new game over these. */
  leaveTimed(): void {
    this.drop(whose(isTimedMatch));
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
