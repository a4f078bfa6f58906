import { signal } from "@preact/signals";
import { afterMove } from "../../board/squares.ts";
import type { Channel } from "../../net/connection.ts";
import type { Move, Rows, State } from "../../net/protocol.ts";
import { nearSeat } from "./seats.ts";

/** A game's moves so far. It adds each new one itself, and asks the server only after a gap. */
export class MoveHistory {
  readonly moves = signal<Move[]>([]);

  private start: Rows = [];
  private known: { step: number; near: number } | undefined;

  constructor(private readonly channel: Channel) {}

  /** Catches up with `state`, and says whether it could. */
  async follow(state: State): Promise<boolean> {
    const near = nearSeat(state);
    const behind = this.known?.near === near ? state.step - this.known.step : Infinity;
    if (behind <= 0) return true;
    let { step } = state;
    if (state.ply === 0) {
      this.start = state.board;
      this.moves.value = [];
    } else if (behind === 1 && state.last && state.ply === this.moves.peek().length + 1) {
      this.moves.value = [...this.moves.peek(), state.last];
    } else {
      const history = await this.channel.ask({ type: "history", game: state.game });
      if (history.type === "error") return false;
      step = history.step;
      this.start = history.board;
      this.moves.value = history.moves;
    }
    this.known = { step, near };
    return true;
  }

  boardAt(ply: number): Rows {
    return this.moves.peek().slice(0, ply).reduce(afterMove, this.start);
  }
}
