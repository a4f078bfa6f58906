import { batch, type ReadonlySignal, signal } from "@preact/signals";
import { BoardModel, type BoardSound } from "../../board/model.ts";
import type { Position } from "../../board/position.ts";
import type { Channel } from "../../net/connection.ts";
import type { Action, Refusal, Route, State, Variant } from "../../net/protocol.ts";
import { MoveHistory } from "./history.ts";
import { bottomColor, nearSeat } from "./seats.ts";

export interface SessionEvents {
  onSound(sound: BoardSound): void;
  onChange(before: State, after: State, session: Session): void;
  onRefused(refusal: Refusal): void;
  /** A move that showed on the board was never played. */
  onMoveLost(): void;
}

/** Gives hints and warnings, where no opponent could mind. */
export interface Adviser {
  /** The hint that stands, in words. */
  readonly tip: ReadonlySignal<string>;
  hint(): void;
  /** Whether the player stands by a move that shows on the board. */
  allows(route: Route): Promise<boolean>;
}

/** The player's move, from the last tap until the server has ruled on it. */
interface PendingMove {
  step: number;
  ply: number;
  path: number[];
  shown: Position;
  /** It waits for the adviser, and must not be sent yet. */
  held: boolean;
}

/** The computer answers at once, which a person cannot follow. */
export const replyPauseMs = 650;

const positionOf = (state: State): Position => ({
  board: state.board,
  bottom: bottomColor(state),
  moves: state.moves,
  last: state.last,
});

/** One open game: keeps its board in step with the server, and sends what the player does. */
export class Session {
  readonly state;
  readonly model: BoardModel;
  readonly history: MoveHistory;
  /** The earlier ply that the viewer is looking at, if any. */
  readonly viewing = signal<number | undefined>(undefined);
  readonly pending = signal<PendingMove | undefined>(undefined);
  readonly adviser = signal<Adviser | undefined>(undefined);
  /** When `state` came, on `performance.now()`'s clock. Its countdowns run from then. */
  receivedAt = performance.now();

  private pause: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly channel: Channel,
    variant: Variant,
    first: State,
    private readonly events: SessionEvents,
  ) {
    this.state = signal(first);
    this.model = new BoardModel(variant, positionOf(first), {
      onMove: (route) => this.move(route),
      onSound: events.onSound,
    });
    this.history = new MoveHistory(channel);
    this.history.follow(first);
  }

  receive(next: State): void {
    const now = this.state.peek();
    clearTimeout(this.pause);
    const isReply = now.mode === "computer" && now.turn === 2 && next.ply === now.ply + 1;
    if (isReply) this.pause = setTimeout(() => this.accept(next), replyPauseMs);
    else this.accept(next);
  }

  /** Resolves to whether the server accepted `action`. */
  async act(action: Action): Promise<boolean> {
    const answer = await this.channel.ask({ ...action, game: this.state.peek().game });
    if (answer.type === "error") this.events.onRefused(answer);
    return answer.type !== "error";
  }

  /** Shows the position after `ply` moves. The latest one returns to the live game. */
  lookAt(ply: number): void {
    const latest = Math.min(this.state.peek().ply, this.history.moves.peek().length);
    batch(() => {
      this.viewing.value = ply < latest && latest > 0 ? Math.max(0, ply) : undefined;
      this.draw();
    });
  }

  /** Sends the pending move. It quotes its step, so the server plays it at most once. */
  async sendPending(): Promise<void> {
    const pending = this.pending.peek();
    if (!pending || pending.held || this.channel.status.peek() !== "online") return;
    const { step, path } = pending;
    const answer = await this.channel.ask({
      type: "move",
      game: this.state.peek().game,
      step,
      path,
    });
    if (answer.type !== "error" || answer.code === "offline") return;
    if (this.pending.peek() !== pending) return;
    this.pending.value = undefined;
    this.draw();
    this.events.onRefused(answer);
  }

  close(): void {
    clearTimeout(this.pause);
    if (this.pending.peek() && this.channel.status.peek() !== "online") this.events.onMoveLost();
  }

  private async move(route: Route): Promise<void> {
    const { step, ply } = this.state.peek();
    const pending = { step, ply, path: route.path, shown: this.model.position.peek(), held: true };
    const adviser = this.adviser.peek();
    this.pending.value = pending;
    const allowed = !adviser || (await adviser.allows(route));
    if (this.pending.peek() !== pending) return;
    this.pending.value = allowed ? { ...pending, held: false } : undefined;
    if (allowed) this.sendPending();
    else this.draw();
  }

  private accept(next: State): void {
    const before = this.state.peek();
    const pending = this.pending.peek();
    const ruledOn = pending && (next.step !== pending.step || !next.moves.length);
    batch(() => {
      this.receivedAt = performance.now();
      this.state.value = next;
      if (ruledOn) this.pending.value = undefined;
      if ((this.viewing.peek() ?? 0) >= next.ply || nearSeat(before) !== nearSeat(next)) {
        this.viewing.value = undefined;
      }
      this.history.follow(next).then((known) => {
        const played = pending && this.history.moves.peek()[pending.ply];
        if (ruledOn && known && played?.path.join() !== pending.path.join()) {
          this.events.onMoveLost();
        }
      });
      this.draw();
    });
    this.events.onChange(before, next, this);
  }

  private draw(): void {
    const live = this.pending.peek()?.shown ?? positionOf(this.state.peek());
    const ply = this.viewing.peek();
    if (ply === undefined) {
      this.model.show(live);
    } else {
      const last = this.history.moves.peek()[ply - 1];
      this.model.show({ board: this.history.boardAt(ply), bottom: live.bottom, moves: [], last });
    }
  }
}
