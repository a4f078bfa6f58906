import { batch, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { BoardModel, type BoardSound, hopMs } from "../../board/model.ts";
import type { Position } from "../../board/position.ts";
import { premovedRoute } from "../../board/premove.ts";
import type { Channel } from "../../net/connection.ts";
import type {
  Action,
  Move,
  NewGame,
  Refusal,
  Route,
  Seat,
  State,
  Variant,
} from "../../net/protocol.ts";
import { MoveHistory } from "./history.ts";
import {
  bottomColor,
  emptySeat,
  isMyTurn,
  nearSeat,
  offersRematch,
  ofSeat,
  seatRequestEnd,
} from "./seats.ts";

export interface SessionEvents {
  onSound(sound: BoardSound): void;
  onChange(before: State, after: State, session: Session): void;
  /** With no `moves`, the takeback only reopened the game. */
  onTakenBack(moves: Move[], session: Session): void;
  onRefused(refusal: Refusal): void;
  /** A move that showed on the board was never played. */
  onMoveLost(): void;
  playsOnlyCapture?(): boolean;
}

/** Gives hints and warnings, where no opponent could mind. */
export interface Adviser {
  /** The hint that stands, in words. */
  readonly tip: ReadonlySignal<string>;
  /** The whole move is being shown, so another hint would add nothing. */
  readonly isSpent: ReadonlySignal<boolean>;
  hint(): void;
  /** Whether the player stands by a move that shows on the board. It waits for nobody else. */
  allows(route: Route): Promise<boolean>;
}

/** A game at another level, which a run of wins or losses has earned. */
export interface NextStep {
  text: string;
  label: string;
  game: NewGame;
}

/** What a later page needs to finish a move on which the server has not ruled. */
export interface SavedMove {
  step: number;
  ply: number;
  path: number[];
}

/** The player's move, from the last tap until the server has ruled on it. */
interface PendingMove extends SavedMove {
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
  outranked: state.outranked,
  awaitsTurn: state.status === "playing" && Boolean(state.seat) && !isMyTurn(state),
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
  readonly nextStep = signal<NextStep | undefined>(undefined);
  /** The seat that a visitor says is theirs, until it is given or refused. */
  readonly wantedSeat = signal<Seat | undefined>(undefined);
  /** The viewer's own request is on its way, so a change may be their doing. */
  acting = false;
  /** When `state` came, on `performance.now()`'s clock. Its countdowns run from then. */
  receivedAt = performance.now();

  private pause: ReturnType<typeof setTimeout> | undefined;
  private capturing: ReturnType<typeof setTimeout> | undefined;
  private closed = false;

  constructor(
    readonly channel: Channel,
    variant: Variant,
    first: State,
    private readonly events: SessionEvents,
    /** Outlives the page. */
    private readonly saved: Signal<SavedMove | undefined> = signal(undefined),
  ) {
    this.state = signal(first);
    this.model = new BoardModel(variant, positionOf(first), {
      onMove: (route) => this.move(route),
      onSound: events.onSound,
    });
    this.history = new MoveHistory(channel);
    this.resume(first);
  }

  receive(next: State): void {
    const now = this.state.peek();
    clearTimeout(this.pause);
    const isReply =
      now.mode === "computer" && now.turn === emptySeat(now) && next.ply === now.ply + 1;
    if (isReply) this.pause = setTimeout(() => this.accept(next), replyPauseMs);
    else this.accept(next);
  }

  /** Resolves to whether the server accepted `action`. */
  async act(action: Action): Promise<boolean> {
    this.acting = true;
    const answer = await this.channel.ask({ ...action, game: this.state.peek().game });
    this.acting = false;
    if (answer.type === "error") this.events.onRefused(answer);
    return answer.type !== "error";
  }

  /** Asks for `seat` if it can be had now. Without one, the visitor only watches again. */
  async wantSeat(seat: Seat | undefined): Promise<void> {
    const { present, seatRequest } = this.state.peek();
    const free = seat && !ofSeat(present, seat) && !seatRequest;
    if (free) await this.act({ type: "ask-seat", seat });
    else if (!seat && seatRequest?.yours) await this.cancelSeatRequest();
    else this.wantedSeat.value = seat;
  }

  /** A player who moves on is no longer there to play the rematch that they offered. */
  async withdrawRematch(): Promise<void> {
    if (!offersRematch(this.state.peek()) || this.channel.status.peek() !== "online") return;
    await this.act({ type: "withdraw", what: "rematch" });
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
    this.setPending(undefined);
    this.draw();
    this.events.onRefused(answer);
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.capturing);
    clearTimeout(this.pause);
    if (!this.pending.peek() || this.channel.status.peek() === "online") return;
    this.setPending(undefined);
    this.events.onMoveLost();
  }

  /** A request ends when its maker closes the game, so this closes it and opens it again. */
  private async cancelSeatRequest(): Promise<void> {
    const { game } = this.state.peek();
    this.channel.tell({ type: "close", game });
    // `close` has no answer, and an `open` on its heels could find the request still standing.
    await this.channel.ask({ type: "ping" });
    // Forgotten first, or the next state would read as news of a dropped request.
    const { seatRequest: _, ...watching } = this.state.peek();
    batch(() => {
      this.state.value = watching;
      this.wantedSeat.value = undefined;
    });
    if (!this.closed) await this.channel.ask({ type: "open", game });
  }

  /** Plays the move that an earlier page left unsent, if the game still waits for it. */
  private resume(first: State): void {
    const saved = this.saved.peek();
    const waits = saved?.step === first.step;
    const route = first.moves.find(({ path }) => waits && path.join() === saved.path.join());
    this.follow(first, route ? undefined : saved);
    if (route) this.model.play(route);
    else this.setPending(undefined);
  }

  private setPending(move: PendingMove | undefined): void {
    this.pending.value = move;
    this.saved.value =
      move && !move.held ? { step: move.step, ply: move.ply, path: move.path } : undefined;
  }

  /** Brings the move list up to `state`, and says so if `ruledOn` is not in it. */
  private async follow(state: State, ruledOn: SavedMove | undefined): Promise<void> {
    if (!(await this.history.follow(state)) || !ruledOn) return;
    const played = this.history.moves.peek()[ruledOn.ply];
    if (played?.path.join() !== ruledOn.path.join()) this.events.onMoveLost();
  }

  private async move(route: Route): Promise<void> {
    const { step, ply } = this.state.peek();
    const pending = { step, ply, path: route.path, shown: this.model.position.peek(), held: true };
    const adviser = this.adviser.peek();
    this.setPending(pending);
    const allowed = !adviser || (await adviser.allows(route));
    if (this.pending.peek() !== pending) return;
    this.setPending(allowed ? { ...pending, held: false } : undefined);
    if (allowed) this.sendPending();
    else this.draw();
  }

  private accept(next: State): void {
    const before = this.state.peek();
    const pending = this.pending.peek();
    const ruledOn = pending && (next.step !== pending.step || !next.moves.length);
    const premove = this.model.premove.peek();
    const undone = this.history.moves.peek().slice(next.ply, before.ply);
    batch(() => {
      this.receivedAt = performance.now();
      this.state.value = next;
      if (ruledOn) this.setPending(undefined);
      if (next.seatRequest?.yours) this.wantedSeat.value = next.seatRequest.seat;
      else if (next.seat || seatRequestEnd(before, next) === "refused")
        this.wantedSeat.value = undefined;
      if ((this.viewing.peek() ?? 0) >= next.ply || nearSeat(before) !== nearSeat(next)) {
        this.viewing.value = undefined;
      }
      this.follow(next, ruledOn ? pending : undefined);
      this.draw();
    });
    if (next.step > before.step && next.ply <= before.ply) this.events.onTakenBack(undone, this);
    this.events.onChange(before, next, this);
    if (next.step === before.step) return;
    clearTimeout(this.capturing);
    this.model.premove.value = [];
    if (next.ply > before.ply && next.moves.length) this.playAhead(before, next, premove);
  }

  /** Plays what the player has asked for in advance, now that a move has made it their turn. */
  private playAhead(before: State, { step, moves, last }: State, premove: number[]): void {
    // The player may have played on elsewhere while this page was out of touch.
    const chosen = step === before.step + 1 && premovedRoute(moves, premove);
    const [only] = moves;
    if (chosen) {
      this.model.play(chosen);
    } else if (moves.length === 1 && only?.takes.length && this.events.playsOnlyCapture?.()) {
      // First the move before it must be seen. The player may get there sooner, or look back.
      const capture = (): unknown => this.model.movable.peek().length && this.model.play(only);
      this.capturing = setTimeout(capture, (last?.path.length ?? 1) * hopMs);
    } else if (premove.length) {
      this.model.rejection.value = { why: "premove" };
    }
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
