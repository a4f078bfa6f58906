import { signal } from "@preact/signals";
import type { Channel } from "../../net/connection.ts";
import type { Message, Refusal, State } from "../../net/protocol.ts";

export interface SearchEvents {
  onPaired(state: State): void;
  onWithdrawn(why: "playing" | "hidden" | "unavailable"): void;
  onRefused(refusal: Refusal): void;
}

export const lonelyMs = 10_000;
export const hiddenMs = 120_000;

/** A Quick match search. It goes on from screen to screen and through reconnections. */
export class Search {
  /** What is being searched for, while a search is on. */
  readonly variant = signal<string | undefined>(undefined);
  /** Nobody has come for a while, so the computer should be offered meanwhile. */
  readonly lonely = signal(false);

  /** A pairing can still arrive. This outlasts a cancel until the server confirms it. */
  private queued = false;
  /** A pairing is the first that the connection hears of a game. */
  private readonly knownGames = new Set<string>();
  private lonelyTimer: ReturnType<typeof setTimeout> | undefined;
  private hiddenTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly channel: Channel,
    private readonly events: SearchEvents,
  ) {
    channel.listen((message) => this.receive(message));
  }

  start(variant: string): void {
    this.stop();
    this.variant.value = variant;
    this.lonelyTimer = setTimeout(() => {
      this.lonely.value = true;
    }, lonelyMs);
    if (this.channel.status.peek() === "online") this.queue(variant);
  }

  cancel(): void {
    this.stop();
    this.channel.tell({ type: "unqueue" });
  }

  /** Nobody should be paired with a player who has wandered off. */
  setHidden(hidden: boolean): void {
    clearTimeout(this.hiddenTimer);
    if (!hidden || !this.variant.peek()) return;
    this.hiddenTimer = setTimeout(() => {
      this.cancel();
      this.events.onWithdrawn("hidden");
    }, hiddenMs);
  }

  private stop(): void {
    clearTimeout(this.lonelyTimer);
    clearTimeout(this.hiddenTimer);
    this.variant.value = undefined;
    this.lonely.value = false;
  }

  private async queue(variant: string): Promise<void> {
    const answer = await this.channel.ask({ type: "queue", variant });
    if (answer.type !== "error" || answer.code === "offline") return;
    this.stop();
    this.events.onRefused(answer);
  }

  private receive(message: Message): void {
    const variant = this.variant.peek();
    if (message.type === "welcome") {
      this.queued = false;
      if (variant) this.queue(variant);
    } else if (message.type === "queued") {
      this.queued = true;
    } else if (message.type === "unqueued") {
      this.queued = false;
      if (message.reason && variant) {
        this.stop();
        this.events.onWithdrawn(message.reason === "playing" ? "playing" : "unavailable");
      }
    } else if (message.type === "state" && message.mode === "quick") {
      const paired = this.queued && message.id === undefined && !this.knownGames.has(message.game);
      this.knownGames.add(message.game);
      if (message.next) this.knownGames.add(message.next);
      if (paired) {
        this.queued = false;
        this.stop();
        this.events.onPaired(message);
      }
    }
  }
}
