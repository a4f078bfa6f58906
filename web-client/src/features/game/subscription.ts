import { type ReadonlySignal, signal } from "@preact/signals";
import type { Channel } from "../../net/connection.ts";
import type { Message, Seat, State } from "../../net/protocol.ts";
import { isRemote } from "./seats.ts";
import type { Session } from "./session.ts";

export interface Remark {
  seat: Seat;
  phrase: string;
}

const reopenMs = 2000;

/** Keeps one game open, through every reconnection, until the viewer leaves it. */
export class Subscription {
  /** There from the game's first state on. */
  readonly session = signal<Session | undefined>(undefined);
  readonly missing = signal(false);
  readonly remark = signal<Remark | undefined>(undefined);

  private readonly stopListening: () => void;
  private readonly stopLooking: () => void;
  /** What the server takes for true. It notifies a player who has the game in view nowhere. */
  private toldInView = true;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private left = false;

  constructor(
    private readonly channel: Channel,
    readonly game: string,
    private readonly startSession: (first: State) => Session,
    private readonly inView: ReadonlySignal<boolean> = signal(true),
  ) {
    this.stopLooking = inView.subscribe(() => this.look());
    this.stopListening = channel.listen((message) => this.receive(message));
    if (channel.status.peek() === "online") this.open();
  }

  receive(message: Message): void {
    if (message.type === "welcome") {
      this.open();
      this.session.peek()?.sendPending();
    } else if (message.type === "error" && message.game === this.game) {
      if (message.code === "no-such-game") this.missing.value = true;
    } else if (message.type === "said" && message.game === this.game) {
      this.remark.value = message;
    } else if (message.type === "state" && message.game === this.game) {
      const session = this.session.peek();
      if (session) session.receive(message);
      else this.session.value = this.startSession(message);
      this.look();
    }
  }

  leave(): void {
    this.left = true;
    clearTimeout(this.retry);
    this.stopListening();
    this.stopLooking();
    this.session.peek()?.close();
    this.channel.tell({ type: "close", game: this.game });
  }

  private look(): void {
    const state = this.session.peek()?.state.peek();
    const inView = this.inView.peek();
    if (this.left || !state?.seat || !isRemote(state) || inView === this.toldInView) return;
    this.toldInView = inView;
    this.channel.tell({ type: "look", game: this.game, inView });
  }

  private async open(): Promise<void> {
    clearTimeout(this.retry);
    const answer = await this.channel.ask({ type: "open", game: this.game });
    // Opening a game puts it in view.
    this.toldInView = true;
    this.look();
    if (answer.type !== "error" || answer.code === "offline" || this.left) return;
    if (answer.code === "no-such-game" || answer.code === "bad-message") this.missing.value = true;
    else this.retry = setTimeout(() => this.open(), reopenMs);
  }
}
