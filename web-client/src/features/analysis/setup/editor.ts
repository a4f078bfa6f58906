import { batch, signal } from "@preact/signals";
import { fenOf } from "../../../board/fen.ts";
import { BoardModel } from "../../../board/model.ts";
import { Sequencer } from "../../../board/sequencer.ts";
import { allCells, isPlayed, occupantOf, rowOf } from "../../../board/squares.ts";
import type { Channel } from "../../../net/connection.ts";
import type { Color, PositionAnswer, Refusal, Rows, Variant } from "../../../net/protocol.ts";

/** What a tap puts on a square, as a board's rows write it. */
export const brushes = ["b", "B", "w", "W", "."] as const;
export type Brush = (typeof brushes)[number];

/** Quick taps and typing share one request. */
const settleMs = 200;

/** A board on which a tap places a piece. The server rules on each position that results. */
export class Editor extends BoardModel {
  readonly brush;
  readonly turn;
  /** The position in writing: as it was typed, or else as the board has it. */
  readonly text;
  /** The latest ruling. It stands until the next, so that nothing flickers meanwhile. */
  readonly ruling = signal<PositionAnswer | Refusal | undefined>(undefined);

  private readonly sequencer = new Sequencer();
  /** The text that the board shows. It lags behind one that is unanswered or refused. */
  private shown;

  constructor(
    variant: Variant,
    private readonly channel: Channel,
  ) {
    super(variant, { board: variant.board, bottom: variant.first, moves: [] }, { onMove() {} });
    this.brush = signal<Brush>(variant.first === "black" ? "b" : "w");
    this.turn = signal(variant.first);
    this.shown = this.fen;
    this.text = signal(this.shown);
  }

  /** The position on the board. */
  get fen(): string {
    return fenOf(this.position.value.board, this.view, this.turn.value);
  }

  /** Puts the brush's piece on `cell`, or takes it off if it is there already. */
  override tap(cell: number): void {
    if (!isPlayed(cell, this.variant)) return;
    const { board } = this.position.peek();
    const marks = [...board.join("")];
    const piece = this.pieceFor(cell);
    marks[cell] = marks[cell] === piece ? "." : piece;
    const { size } = this.variant;
    this.lay(board.map((_, row) => marks.slice(row * size, (row + 1) * size).join("")));
  }

  lay(board: Rows, turn = this.turn.peek()): Promise<void> {
    this.put(board, turn);
    this.shown = this.fen;
    return this.write(this.fen);
  }

  /** Takes a FEN. The board follows if it is possible, and stays as it is if not. */
  async write(fen: string): Promise<void> {
    const wait = this.sequencer.begin();
    this.text.value = fen;
    if (!(await wait(settleMs))) return;
    const { variant, bottom } = this.view;
    const answer = await this.channel.ask({ type: "position", variant: variant.id, fen, bottom });
    if (!(await wait(0))) return;
    this.ruling.value = answer;
    if (answer.type !== "position") return;
    this.put(answer.board, answer.turn);
    this.shown = fen;
  }

  /**
   * The same work under other rules. The pieces stay on their squares if that board has them all.
   * If not, the text is read anew, and is still there for the way back should it be refused.
   */
  under(variant: Variant): Editor {
    const next = new Editor(variant, this.channel);
    const text = this.text.peek();
    if (text === fenOf(this.variant.board, this.view, this.variant.first)) return next;
    const { board, bottom } = this.position.peek();
    const fits =
      variant.size === board.length &&
      allCells(variant.size).every((cell) => !occupantOf(board, cell) || isPlayed(cell, variant));
    const turnedRound = board.map((row) => [...row].reverse().join("")).reverse();
    if (fits && text === this.shown) {
      next.lay(variant.first === bottom ? board : turnedRound, this.turn.peek());
    } else {
      next.write(text);
    }
    return next;
  }

  /** The brush's piece, crowned if it is a man on the row that crowns it. */
  private pieceFor(cell: number): string {
    const brush = this.brush.peek();
    const { size } = this.variant;
    const farRow = occupantOf([brush], 0)?.color === this.view.bottom ? 0 : size - 1;
    return rowOf(cell, size) === farRow ? brush.toUpperCase() : brush;
  }

  private put(board: Rows, turn: Color): void {
    batch(() => {
      this.turn.value = turn;
      this.show({ board, bottom: this.view.bottom, moves: [] });
    });
  }
}
